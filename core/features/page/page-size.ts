// How large an exported page may be, and what to do about one that is larger.

import { Failure } from '../../base/failure.ts';
import { LIMITS, MIB } from '../../base/limits.ts';
import type { Feedback, Review } from '../../schema/types.ts';

/** The room that a page must leave for pictures and notes, so that it can still be read once answered. */
const ROOM_FOR_ANSWERS = 8 * MIB;

const bytesOf = (text: string) => new TextEncoder().encode(text).length;
const sizeOf = (value: unknown) => bytesOf(JSON.stringify(value) ?? '');

export const hasRoomForAnswers = (html: string) => bytesOf(html) + ROOM_FOR_ANSWERS <= LIMITS.fileBytes;

interface Contents {
  review: Review;
  history: { review: Review; feedback?: Feedback }[];
  plan?: object;
  change?: object;
  code?: object;
}

function screenshotsIn(reviews: Review[]): number {
  const screens = reviews.flatMap(({ flow }) => flow?.screens ?? []);
  return screens.reduce((sum, { image }) => sum + (image?.src.length ?? 0), 0);
}

/** Its advice is about what takes the most room. */
export function tooLarge({ review, history, plan, change, code }: Contents): Failure {
  const [own, earlier] = [screenshotsIn([review]), screenshotsIn(history.map((round) => round.review))];
  const subject = change ? 'change' : plan ? 'plan' : 'review';
  const parts = [
    {
      name: `the ${subject}'s text`,
      size: sizeOf(review) - own + sizeOf(plan) + sizeOf(change),
      advice: change ? 'Review the change in smaller parts' : `Split the ${subject}`,
    },
    { name: 'screenshots', size: own + earlier, advice: 'Use fewer or smaller screenshots' },
    {
      name: 'the earlier rounds',
      size: sizeOf(history) - earlier,
      advice: 'Start a new chain, or answer this round with verdict open or in the editor',
    },
    { name: 'the code under its refs', size: sizeOf(code), advice: 'Leave out the code' },
  ];
  const { name, size, advice } = parts.reduce((largest, part) => (part.size > largest.size ? part : largest));
  const excess = `With its answers, this page could pass the ${LIMITS.fileBytes / MIB} MiB that can be read back.`;
  return new Failure('content', `${excess} ${(size / MIB).toFixed(1)} MiB of it is ${name}. ${advice}.`);
}
