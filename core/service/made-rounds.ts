// What plans and changes have in common when a round is written.

import { Failure } from '../base/failure.ts';
import { LIMITS } from '../base/limits.ts';
import type { ReviewDocument } from '../document/document.ts';
import type { Workspace } from '../document/workspace.ts';
import { roundId } from '../features/plan/names.ts';
import type { AnsweredRound } from '../meaning/answers/statements.ts';
import { feedbackOn } from '../meaning/chains/find.ts';
import { answeredRound, wordingFileFor } from '../meaning/chains/wording-record.ts';
import { hasUnsentAnswers } from './drafts.ts';
import { feedbackStateOf } from './feedback.ts';

/** Fails for feedback that cannot be used, since going on without it would lose what it says. */
export function answersTo(workspace: Workspace, review: ReviewDocument): AnsweredRound | undefined {
  const state = feedbackStateOf(workspace, review);
  if (state.kind === 'unreadable') throw state.failure;
  const [feedback] = state.kind === 'answered' ? feedbackOn(workspace, review) : [];
  return feedback && answeredRound(workspace, review, feedback);
}

/** The folder that a plan's or a change's rounds are written to. */
export class RoundFolder {
  constructor(
    private readonly workspace: Workspace,
    private readonly folder: string,
    private readonly subject: 'plan' | 'change',
  ) {}

  fileNamed(name: string): string {
    return this.workspace.host.path.join(this.folder, name);
  }

  /** Sending takes this lock too, so no answer can arrive for a round while it is replaced. */
  withChain<Chain extends { stem: string; rounds: ReviewDocument[] }, Result extends object>(
    find: () => Chain,
    work: (chain: Chain) => Result,
  ): Result {
    const { host } = this.workspace;
    const lockOf = ({ stem, rounds }: Chain) =>
      wordingFileFor(host, this.fileNamed('any'), rounds.at(-1)?.value.id ?? roundId(stem, 1));
    const lock = lockOf(find());
    const result = host.exclusively(lock, () => {
      this.workspace.listAgain(this.folder);
      const chain = find();
      return lockOf(chain) === lock ? work(chain) : undefined;
    });
    this.workspace.index.store(this.folder);
    return result ?? this.withChain(find, work);
  }

  /** Where a round goes. It takes the place of no file but the round that it replaces. */
  fileFor(id: string, replaced: ReviewDocument | undefined): string {
    const { host } = this.workspace;
    const file = replaced?.file ?? this.fileNamed(`${id}.review.json`);
    if (replaced || !host.stat(file)) return file;
    throw new Failure(
      'file',
      `${host.shown(file)} exists, and is no readable round of this ${this.subject}. Mend it, or use --name.`,
    );
  }

  requireUnbroken(replaced: ReviewDocument | undefined, previous: ReviewDocument | undefined): void {
    if (!replaced || replaced.value.continues === previous?.value.id) return;
    throw new Failure(
      'file',
      `The round "${replaced.value.continues}" of this ${this.subject} is missing. Bring it back, or use --name.`,
    );
  }

  requireAnswers(previous: ReviewDocument): AnsweredRound {
    const round = answersTo(this.workspace, previous);
    if (round) return round;
    const name = this.workspace.host.shown(previous.file);
    throw new Failure('file', `The answers to ${name} are missing. Bring them back, or use --name.`);
  }

  requireRoomAfter(rounds: number): void {
    if (rounds <= LIMITS.earlierRounds) return;
    const how = this.subject === 'plan' ? '--name' : '--name, and without --plan';
    throw new Failure(
      'request',
      `This ${this.subject} has had ${rounds} rounds, which is the most. Start anew with ${how}.`,
    );
  }

  warningsOfUnsent(previous: ReviewDocument | undefined): string[] {
    if (!previous || !hasUnsentAnswers(this.workspace, previous)) return [];
    const name = this.workspace.host.shown(previous.file);
    return [`The reviewer has answers to ${name} that are not sent. They are not in this round.`];
  }
}
