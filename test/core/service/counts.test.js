import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sinceLastTime } from '../../../core/features/view/since.ts';
import { questionsOf } from '../../../core/meaning/answers/questions.ts';
import { recapOf } from '../../../core/meaning/answers/recap.ts';
import { anyAnswers } from '../../support/any-answers.js';
import { chart, decision, ENTRY, flow, plan } from '../../support/fixtures.js';
import { Rounds } from './rounds.js';
import { FEEDBACK } from './support.js';

const WAITING = { yours: 'the reviewer', agent: 'the agent', settled: undefined };
const figure = (text, pattern) => Number(pattern.exec(text)?.[1] ?? 0);

/** The figures of the check, once "Check rounds" and the inbox are seen to say the same. */
function standing(rounds) {
  const [line] = rounds.check().chains;
  expect(rounds.host.service.checkRounds(rounds.last).text).toContain(line.replace(/^.*?: /, ''));
  expect(/waiting for (the \w+)/.exec(line)?.[1]).toBe(WAITING[rounds.inbox().state]);
  expect(line).toContain('nothing dropped');
  return { settled: figure(line, /(\d+) settled/), open: figure(line, /(\d+) open/) };
}

function reported(rounds) {
  const [tally] = rounds.report({ pause: true }).outcome;
  return { settled: figure(tally, /(\d+) points? settled/), open: figure(tally, /(\d+) open/) };
}

test.each([
  [
    'a decision',
    decision({
      'items/-': { id: 'rail', sectionId: 'fence', title: 'A rail' },
      diagrams: [chart({ 'nodes/1/step': 'wall' })],
    }),
  ],
  ['a flow', flow({ 'items/0/step/outcomes/0/system': [ENTRY] })],
])('every figure agrees through the rounds of %s', (_, review) => {
  let written = 0;
  const property = fc.property(fc.gen(), (draw) => {
    const rounds = new Rounds(review);
    for (const _ of [1, 2, 3]) {
      const questions = questionsOf(rounds.review).length;
      expect(standing(rounds).open).toBe(questions);
      expect(figure(rounds.inbox().detail, /(\d+) question/)).toBe(questions);

      const { tally } = rounds.answer(anyAnswers(rounds.review, draw)).sent;
      const { settled, open } = standing(rounds);
      expect([figure(tally, /of (\d+) question/), figure(tally, /(\d+) open/)]).toEqual([questions, open]);
      expect(figure(rounds.inbox().detail, /(\d+) open/)).toBe(open);
      expect(reported(rounds)).toEqual({ settled, open });
      if (open === 0) return;

      expect(figure(rounds.start().started.text, /(\d+) open/)).toBe(open);
      expect(rounds.inbox().state).toBe('agent');
      expect(standing(rounds)).toEqual({ settled, open });
      expect(rounds.fill().review.subtitle).toMatch(new RegExp(`: ${settled} points? settled, ${open} still open$`));
      const { earlier, review: next } = rounds.host.service.view(rounds.last).view;
      expect(sinceLastTime(earlier, next)).toMatchObject({ settled: { count: settled }, dropped: { count: 0 } });
      expect(reported(rounds)).toEqual({ settled, open });
      written += 1;
    }
  });
  fc.assert(property, { seed: 4, numRuns: Number(process.env.VERDICT_RUNS ?? 5), endOnFailure: true });
  expect(written).toBeGreaterThan(5);
});

test('a choice is one question, however many options it has', () => {
  const said = { choices: { fence: 'hedge' }, verdicts: { shade: 'disagree', soil: 'approve' } };
  const rounds = new Rounds(decision()).answer(said);
  expect(rounds.sent.tally).toBe('3 of 3 questions answered, 0 open points');
  expect(standing(rounds)).toEqual({ settled: 3, open: 0 });
});

test.each([
  ['an answer with a reservation', { verdicts: { beds: 'partly', water: 'agree' } }],
  [
    'an agreed item with a request',
    { verdicts: { beds: 'agree', water: 'agree' }, requests: { beds: { example: '' } } },
  ],
])('the recap has %s as open, apart from what is settled', (_, said) => {
  const { host } = new Rounds(plan()).answer(said);
  expect(recapOf(host.json(FEEDBACK)).map(({ group }) => group)).toEqual(['open', 'other']);
});
