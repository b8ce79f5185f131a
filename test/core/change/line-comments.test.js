import { expect, test } from 'vitest';
import { withLinesFollowed } from '../../../core/features/form/line-comments.ts';
import { noAnswers } from '../../../core/meaning/answers/answers.ts';
import { lineTarget } from '../../../core/meaning/answers/line-targets.ts';
import { withPassageComment } from '../../../core/meaning/answers/passages.ts';
import { placeIn, subjectOf } from '../../../core/meaning/answers/places.ts';
import { linesOf } from '../../../core/meaning/change.ts';
import { draftOn } from '../service/support.js';
import { ChangeRounds } from './support.js';

const TEXT = 'open(door);\n\n\tenter(the, room);\r\nclose(door);\n';

/** A comment on a line of `a.js`, and then each of these changes in the place of its round. */
function followedIn(text, line, ...changes) {
  const rounds = new ChangeRounds({}).submit({ 'a.js': text, 'z.js': 'z\n' });
  const target = lineTarget({ path: 'a.js', side: 'new', from: line, to: line }, linesOf(text));
  const place = { subject: subjectOf(rounds.kept.parts[0]), target };
  const first = draftOn(rounds.review, withPassageComment(noAnswers(), 'added-1', place, { comment: 'Why?' }));
  const follow = (draft, now) => withLinesFollowed(draft, rounds.submit(now).review, rounds.kept);
  const draft = changes.reduce(follow, first);
  const { lines, isGone } = placeIn(draft.answers.added[0].body).target;
  return { rounds, first, draft, where: `${lines.path}:${lines.from}${isGone ? ' gone' : ''}` };
}

const followed = (...args) => followedIn(TEXT, ...args);

test.each([1, 2, 3, 4])('leaves the draft alone while line %i stays', (line) => {
  const { draft, first } = followed(line, { 'a.js': TEXT });
  expect(draft).toBe(first);
});

test.each([
  ['lines above', [{ 'a.js': `knock();\n${TEXT}` }], 'a.js:4'],
  ['the rename of a new file', [{ 'b.js': TEXT }], 'b.js:3'],
  ['the loss of its line', [{ 'a.js': 'open(door);\n\nleave();\n' }], 'a.js:3 gone'],
  ['the loss of its file', [{ 'z.js': 'z\n' }], 'a.js:3 gone'],
  ['the return of its line', [{ 'a.js': 'other();\n' }, { 'a.js': `knock();\n${TEXT}` }], 'a.js:4'],
])('a comment names its place after %s', (_, changes, where) => {
  expect(followed(3, ...changes).where).toBe(where);
});

const getter = (name) => `function ${name}(key) {\n  return cache.get(key);\n}\n`;

test.each([
  ['goes with its line', getter('cost'), 'a.js:2 gone'],
  ['stays when the twin goes', `// a\n${getter('price')}`, 'a.js:3'],
  ['follows when they change places', getter('cost') + getter('price'), 'a.js:5'],
])('a comment on a line with a twin %s', (_, now, where) => {
  expect(followedIn(getter('price') + getter('cost'), 2, { 'a.js': now }).where).toBe(where);
});

test('a comment follows a line whose twin has the same neighbours', () => {
  const twice = 'if (a) {\n  stop();\n}\n'.repeat(2);
  expect(followedIn(twice, 5, { 'a.js': `1;\n2;\n3;\n${twice}` }).where).toBe('a.js:8');
});

test('tells the agent that the lines are gone, and the next round carries the comment', () => {
  const { rounds, draft } = followed(3, { 'a.js': 'open(door);\n\nleave();\n' });
  const answers = { ...draft.answers, verdicts: { 'go-ahead': 'change' } };
  rounds.host.service.send(rounds.file, draftOn(rounds.review, answers));
  expect(rounds.agentText).toContain('It is no longer there');
  expect(rounds.submit({ 'a.js': 'leave();\n' }).whereIs('added-1')).toMatch(/^gone, a\.js.*enter\(the, room\);$/);
});
