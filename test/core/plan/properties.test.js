import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { locate } from '../../../core/base/text/anchor.ts';
import { masked } from '../../../core/features/plan/source.ts';
import { placeInMarkdown } from '../../../core/meaning/answers/places.ts';
import { progressOf } from '../../../core/meaning/chains/progress.ts';
import { publishedValidator } from '../../support/published.js';
import { describeWithShared } from '../../support/shared.js';
import { plansOf } from './any-plan.js';
import { PlanRounds, withReplies } from './support.js';

const runs = (usual) => ({ seed: 7, numRuns: Number(process.env.VERDICT_RUNS ?? usual) });

/** Numbers are left out, since a step is shown with the number that it has in its list. */
const lettersOf = (text) => text.match(/[\p{L}\p{Extended_Pictographic}]/gu) ?? [];

/** What is left of `wanted` once as much of it as can be is found in `text`, in its order. */
function missingFrom(text, wanted) {
  const letters = lettersOf(wanted);
  let found = 0;
  for (const letter of lettersOf(text)) if (letter === letters[found]) found++;
  return letters.slice(found, found + 40).join('');
}

describe('any plan', () => {
  test('becomes a review that passes the check, with every word in its order', () => {
    const property = fc.property(plansOf({ hasForbidden: false }).plan, (text) => {
      const { review, view } = new PlanRounds(text);
      const [, front = '', rest] = /^((?:---\nowner|\+\+\+)[\s\S]*?\n(?:---|\+\+\+)\n)?([\s\S]*)$/.exec(text);
      // The title stands above the front matter.
      const wanted = review.title === 'plan.md' ? text : front + rest.replace(/^\s*(?:#.*|.*\n===)\n/, '');
      const inItems = review.items.flatMap(({ summary, title, body }) => [summary, title, body]);
      expect(missingFrom(inItems.join('\n'), wanted)).toBe('');
      expect(missingFrom(view.parts.map(({ markdown }) => markdown).join('\n'), wanted)).toBe('');
    });
    fc.assert(property, runs(40));
  });

  test('passes the check with secrets and placeholders in it, and keeps its lines', () => {
    const property = fc.property(plansOf().plan, (text) => {
      const { review, view } = new PlanRounds(text);
      expect(JSON.stringify([review, view])).not.toContain('app:app');
      expect(masked(text).split('\n')).toHaveLength(text.split('\n').length);
    });
    fc.assert(property, runs(20));
  });
});

const move = fc.record({
  verdicts: fc.array(fc.constantFrom('agree', 'agree', 'change', 'drop', null), { minLength: 1, maxLength: 7 }),
  comments: fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 2 }),
  isAdding: fc.boolean(),
  edits: fc.array(fc.tuple(fc.constantFrom('add', 'remove', 'replace', 'move'), fc.nat(), plansOf().block), {
    maxLength: 3,
  }),
  replies: fc.array(fc.nat(), { maxLength: 2 }),
});
const chains = fc.tuple(
  fc.array(plansOf().block, { minLength: 2, maxLength: 8 }),
  fc.array(move, { maxLength: 4, minLength: 3 }),
);

const pick = (list, number) => list[number % list.length];

function answer(rounds, { verdicts, comments, isAdding }) {
  const { review, view } = rounds;
  const given = Object.fromEntries(review.items.map(({ id }, index) => [id, pick(verdicts, index)]));
  rounds.answer({
    verdicts: { ...given, 'go-ahead': given['go-ahead'] ?? 'change' },
    notes: { [review.items[0].id]: 'Think again.' },
    comments: comments.flatMap(([part, word]) => {
      const { id } = pick(view.parts, part);
      const words = pick(rounds.shownTextOf(id).match(/\S{1,30}(?: \S{1,30})?/gu) ?? [], word);
      return words ? [[id, words, 'Why?']] : [];
    }),
    added: isAdding ? [{ title: 'Add a shed' }] : [],
  });
}

function edit(blocks, [kind, place, block]) {
  const index = place % blocks.length;
  if (kind === 'add') return blocks.toSpliced(index, 0, block);
  if (kind === 'replace') return blocks.with(index, block);
  const rest = blocks.toSpliced(index, 1);
  return kind === 'move' || rest.length === 0 ? [...rest, blocks[index]] : rest;
}

/** Calls `inspect` on each round. Every round is checked as it is handed in. */
function play([first, moves], inspect) {
  let blocks = first;
  const rounds = new PlanRounds(blocks.join('\n\n'));
  for (const [index, one] of moves.entries()) {
    answer(rounds, one);
    blocks = one.edits.reduce(edit, blocks);
    const replies = one.replies.map((number) => `${pick(rounds.review.items, number).id}: Reply ${index}.`);
    rounds.submit(withReplies(`${blocks.join('\n\n')}\n`, ...replies, `nothing: ${index}`));
    expect(rounds.result.status).toBe('written');
    inspect(rounds);
  }
  return rounds;
}

describe('any chain of answers and revisions', () => {
  test('passes the check, drops nothing, keeps comments on their words, and can end in a report', () => {
    const commentsAreFound = (rounds) => {
      for (const { body, summary } of rounds.plan.remarks) {
        const { subject, target } = placeInMarkdown(body) ?? {};
        if (target && !summary) expect(locate(target, rounds.shownTextOf(subject.id))).toBeDefined();
      }
    };
    const property = fc.property(chains, (chain) => {
      const rounds = play(chain, commentsAreFound).answer();
      const read = (ending) =>
        rounds.host
          .files()
          .filter((file) => file.endsWith(ending))
          .map(rounds.host.json);
      const feedback = read('.feedback.json');
      const progress = progressOf(read('.review.json').map((review, index) => ({ review, feedback: feedback[index] })));
      expect([progress.open, progress.dropped]).toEqual([[], []]);
      expect(rounds.report().markdown.match(/^\*\*Final decision:\*\* .*/gm)).toEqual(['**Final decision:** APPROVED']);
    });
    fc.assert(property, runs(15));
  });
});

describeWithShared('the published schema, on plans', () => {
  const faultsIn = (validate, value) => (validate(value) ? [] : validate.errors);

  test('takes the first round of any plan, and every later one', () => {
    const validate = publishedValidator('review');
    const isValid = ({ review }) => expect(faultsIn(validate, review)).toEqual([]);
    fc.assert(
      fc.property(plansOf().plan, (text) => void isValid(new PlanRounds(text))),
      runs(15),
    );
    fc.assert(
      fc.property(chains, (chain) => void play(chain, isValid)),
      runs(4),
    );
  });
});
