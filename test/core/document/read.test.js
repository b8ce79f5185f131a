import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../core/document/read.ts';
import { isOurs } from '../../../core/document/recognize.ts';
import { isIntact, isSound, isWhole } from '../../../core/document/refusals.ts';
import { feedback, flow, plan, png } from '../../support/fixtures.js';
import { textOf } from '../../support/memory-host.js';
import { check, checks, error, mode, warning } from '../check/check.js';

const retyped = (from, to, edits) => textOf(plan(edits)).replace(from, to);
const syntax = (at, words) => error('json-syntax', at, words);
const shape = (at, words) => error('matches-the-schema', at, words);
const TITLE = '"A garden"';

checks('syntax', {
  'an empty file': ['', syntax('', 'empty')],
  'a line comment': [retyped(`${TITLE},`, `${TITLE}, // mine`), syntax('// mine', 'comment')],
  'a block comment is marked on its first line': [retyped('{', '{ /* a\nb */'), syntax('/* a')],
  'a trailing comma': [retyped('"A rain barrel"', '"A rain barrel",'), syntax(',', 'after the last entry')],
  'a missing comma': [retyped(`${TITLE},`, TITLE), syntax(TITLE, 'comma is missing')],
  'a missing colon': [retyped('"title":', '"title"'), syntax('"title"', 'colon')],
  'a missing value': [retyped(TITLE, ''), syntax(',', 'value is missing')],
  'a missing value at the end of its line': [retyped(`${TITLE},`, ''), syntax(':', 'value is missing after')],
  'a key in the place of a value': [retyped(TITLE, `"name": ${TITLE}`), syntax('"name"', '"{" or a value')],
  'a key without quotes': [retyped('"title"', 'title'), syntax('title', 'double quotes')],
  'single quotes': [retyped(TITLE, "'Garden'"), syntax("'Garden'", 'straight double quotes')],
  'curly quotes': [retyped(TITLE, '“Garden”'), syntax('“Garden”', 'straight double quotes')],
  'a quote inside text': [retyped(TITLE, '"A "big" garden"'), syntax('big', '\\"')],
  'an unclosed text': [retyped(TITLE, '"A garden'), syntax('"A garden,', 'no closing quote')],
  'a Windows path': [retyped(TITLE, '"C:\\garden"'), syntax('"C:\\garden"', 'backslash')],
  'a tab in text': [retyped(TITLE, '"A\tgarden"'), syntax('"A\tgarden"', 'tab')],
  'a Markdown fence': [`\`\`\`json\n${textOf(plan())}\n\`\`\``, syntax('```json', 'code fence')],
  'a file that is cut off': [textOf(plan()).slice(0, -2), syntax(']', 'line 1 is missing')],
  'a file that is cut off after a comma': ['{"items": [\n{"id": 1,', syntax(',', '"}" for the bracket on line 2')],
  'text after the end': [`${textOf(plan())}\n{}`, syntax('{', 'already complete')],
  'a comment hides no other fault': [
    retyped('{', '{ // mine', { focus: 'x' }),
    syntax('// mine'),
    error('focus-resolves', '"x"'),
  ],
  'a text in doubt gets no guesses': [retyped(TITLE, '', { focus: 'x' }), syntax(',')],
  'nesting without end': ['['.repeat(100_000), { code: 'within-the-limits', range: { start: { character: 100 } } }],
  'a key that is written twice': [
    retyped('"title"', '"title": "Old", "title"'),
    warning('declared-once', '"title"', 'only the last'),
  ],
});

checks('shape', {
  'a list is no review': ['[]', shape('[]', 'not a review')],
  'null is none': ['null', shape('null')],
  'a foreign object gets one problem': [{ hello: 'Hallo', bye: 'Tschüss' }, shape('{', 'not a review')],
  'an unknown key': [plan({ colour: 'green' }), shape('"colour"', 'Remove it')],
  'a missing key': [plan({ 'items/1/title': undefined }), shape('/items/1', 'has no "title"')],
  'a missing key of an object under a key': [
    plan({ 'verdictSet/id': undefined }),
    shape('"verdictSet"', 'has no "id"'),
  ],
  'a button without a label': [
    flow({ 'flow/screens/0/blocks/0/label': undefined }),
    shape('/flow/screens/0/blocks/0', '"label"'),
  ],
  'a quoted boolean': [plan({ allowAddedItems: 'true' }), shape('"true"', 'Remove the quotes')],
  'an impossible date': [plan({ createdAt: '2030-04-31T10:00Z' }), shape('"2030-04-31T10:00Z"')],
  'no items': [plan({ items: [] }), shape('"items"', 'at least 1')],
  'an emoji is one character': [plan({ title: '🌱'.repeat(200) })],
  'a title that is too long': [plan({ title: 'a'.repeat(203) }), shape(`"${'a'.repeat(203)}"`, 'Cut 3')],
});

const run = (length) => 'A'.repeat(length);
const SECRETS = {
  'an AWS key': `AKIA${run(16)}`,
  'a private key': ['-----BEGIN RSA', 'PRIVATE KEY-----'].join(' '),
  'an API key': `sk-${run(20)}`,
  'a GitHub token': `ghp_${run(36)}`,
  'a Slack token': `xoxb-${run(10)}`,
  'a web token': `eyJ${run(7)}.${run(10)}.${run(10)}`,
};

describe('secrets', () => {
  it.each(Object.entries(SECRETS))('%s is marked, and never echoed', (_, secret) => {
    const review = plan({ intro: `Use ${secret}`, focus: secret.slice(0, 64) });
    const { problems } = mode('review', review).run();
    expect(problems.map(({ code }) => code)).toEqual(['no-secrets', 'focus-resolves', 'no-secrets']);
    expect(JSON.stringify(problems)).not.toContain(secret);
    check(plan({ intro: `Use ${secret}` }), [error('no-secrets', secret)]);
  });
});

checks('secrets', {
  'a password in a URL': [plan({ intro: 'postgres://me:hunter2@db/x' }), error('no-secrets', 'me:hunter2')],
  'a port is no password': [plan({ intro: 'https://example.com:8080/a@b' })],
  'one character short': [plan({ intro: `AKIA${run(15)} sk-${run(19)} ghp_${run(35)} xoxb-${run(9)}` })],
  'within a word': [plan({ intro: 'a task-that-has-a-very-long-name-indeed' })],
  'across two strings': [plan({ intro: 'https://me:pass', ask: 'word@example.com' })],
  'in image data': [
    flow({
      'flow/screens/2/image': {
        alt: 'A',
        src: `data:image/png;base64,${png({ padding: 30 }).replace(run(20), `AKIA${run(16)}`)}`,
      },
    }),
  ],
  'in feedback it is a warning': [
    mode('feedback', feedback(plan(), {}, { 'responses/0/note': `sk-${run(20)}` })),
    warning('no-secrets', `sk-${run(20)}`),
  ],
  "a placeholder in feedback is the reviewer's text": [
    mode('feedback', feedback(plan(), {}, { 'responses/0/note': 'You left a [[fill in: x]].' })),
  ],
});

describe('a range is right', () => {
  const review = plan({ title: '🌱 “Garden” 🌱', focus: 'nothing' });
  const texts = {
    'with CRLF': textOf(review).replaceAll('\n', '\r\n'),
    'with CR': textOf(review).replaceAll('\n', '\r'),
    'with tabs': JSON.stringify(review, null, '\t'),
    'on one line, after emoji': JSON.stringify(review),
    'under an escaped key': textOf(review).replace('"focus"', '"f\\u006fcus"'),
  };
  it.each(Object.entries(texts))('%s', (_, text) => check(text, [error('focus-resolves', '"nothing"')]));
});

it('keeps the index of every entry when one is refused', () => {
  const { value } = readDocument('a.json', textOf(plan({ 'items/0': null, ask: 7 })), 'review');
  expect(value.items.map(({ id }) => id)).toEqual(['', 'water']);
  expect(value.items.map((item) => isSound(item, 'id'))).toEqual([false, true]);
  expect(value).not.toHaveProperty('ask');
});

describe('a copy of a refused value', () => {
  const read = (edits) => readDocument('a.json', textOf(plan(edits)), 'review').value;

  it('is refused in the same keys', () => {
    const [damaged, sound] = read({ 'items/0/title': 7 }).items.map((item) => ({ ...item }));
    expect([isSound(damaged, 'title'), isSound(damaged, 'id'), isIntact(damaged)]).toEqual([false, true, false]);
    expect([isSound(sound, 'title'), isIntact(sound)]).toEqual([true, true]);
  });

  it('is still a stand-in, also with a key taken out', () => {
    const { title: _title, ...rest } = read({ 'items/0': null }).items[0];
    expect(isSound(rest, 'id')).toBe(false);
  });

  it('still knows of a fault further down', () => {
    const review = read({ 'items/0/id': 7 });
    const copy = { ...review, items: review.items.map((item) => ({ ...item })) };
    expect([isIntact(copy), isWhole(copy, 'items', 'id')]).toEqual([false, false]);
  });

  it('shows no mark in its keys or its JSON', () => {
    const copy = { ...read({ 'items/0': null }).items[0] };
    expect(Object.keys(copy)).toEqual(['id', 'title']);
    expect(JSON.stringify(copy)).toBe('{"id":"","title":""}');
  });
});

it.each([
  ['a.review.json', '{}', true],
  ['a.feedback.json', '', true],
  ['review.json', ' \n', true],
  ['review.json', '{"title": "Bewertung"}', false],
  ['any.json', '{"protocol": "letmeshowyousomething/review", "id', true],
  ['any.json', '{"kept": {"protocol": "letmeshowyousomething/review"}}', false],
])('%s with %j is ours: %s', (file, text, expected) => {
  expect(isOurs(file, text)).toBe(expected);
});

it('counts nesting past brackets of the wrong kind', () => {
  const { problems } = readDocument('a.review.json', '[},'.repeat(20_000));
  expect(problems).toMatchObject([{ code: 'within-the-limits', message: expect.stringContaining('nested') }]);
});
