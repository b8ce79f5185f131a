import { describe, expect, test } from 'vitest';
import { blockTokensOf, shownText } from '../../../core/features/plan/parser.ts';
import { BEDS, GARDEN, PlanRounds, planWith, WATER, withReplies } from './support.js';

const numbered = (length, line) => Array.from({ length }, (_, n) => line(n));
const titlesOf = (text) => new PlanRounds(text).plan.parts.map(({ title }) => title);
const piecesOf = (rounds, id) => rounds.plan.parts.find((part) => part.id === id).items.map(({ body }) => body);

describe('the parts of a plan', () => {
  test('are its sections, under its title and before the decision', () => {
    const { review } = new PlanRounds(GARDEN);
    expect([review.title, review.subtitle]).toEqual(['Garden', 'plan.md']);
    expect(review.items.map(({ id }) => id)).toEqual(['beds', 'water', 'seeds', 'go-ahead']);
    expect(review.items[1]).toEqual({
      id: 'water',
      title: 'Water',
      body: WATER[1],
      ref: '.verdict/plan-1.plan.md:7-9',
    });
  });

  test.each([
    ['text before the first heading', '# T\n\nWhy.\n\n## A\n\nx', ['Introduction', 'A']],
    ['a heading without text of its own', '# T\n\n## A\n\n### B\n\nx\n\n### C\n\ny', ['B', 'C']],
    ['several first-level headings', '# A\n\nx\n\n# B\n\ny', ['A', 'B']],
    ['underlined headings', 'T\n===\n\nA\n---\n\nx\n\nB\n---\n\ny', ['A', 'B']],
    ['a title alone', '# T', ['T']],
    ['a title and replies alone', '# T\n\n## Replies\n\n- a: b', ['T']],
    ['steps', 'Why.\n\n1. Dig. Go deep.\n   - a detail\n2. **Sow** it all', ['Introduction', 'Dig', 'Sow']],
    ['a task list', '- [ ] Dig\n- [x] Sow', ['Dig', 'Sow']],
    [
      'tasks before an appendix',
      '# T\n\n- [ ] 1. Dig\n- [ ] 2. Sow\n\n## A\n\n- [ ] x\n- [ ] y',
      ['1. Dig', '2. Sow', 'A'],
    ],
    ['nested fences', '## A\n\n````md\n```sh\n# no\n```\n## nor\n````\n\n## B\n\nx', ['A', 'B']],
    ['a fence that is left open', '## A\n\n```\n## no', ['A']],
    ['a heading in a quote or a list', '## A\n\n> ## no\n\n- ## nor', ['A']],
    ['front matter', '---\nowner: me\n---\n# T\n\n## A\n\nx', ['Front matter', 'A']],
    ['two rules, which are no front matter', '---\n\nWhy.\n\n---\n\n## A\n\nx', ['Introduction', 'A']],
  ])('with %s', (_, text, titles) => {
    expect(titlesOf(text)).toEqual(titles);
  });

  test('keep the number of a step that is written as "1."', () => {
    expect(new PlanRounds('1. Dig\n1. Sow\n').item('sow').body).toBe('2. Sow');
  });

  test('show front matter as code', () => {
    expect(new PlanRounds(`---\nowner: me\n---\n${GARDEN}`).item('front-matter').body).toBe('```yaml\nowner: me\n```');
  });

  test('each have the addresses of their reference links', () => {
    const rounds = new PlanRounds(planWith(['Beds', 'See [the map][Map].'], ['Links', '[map]: https://example.org/m']));
    for (const markdown of [rounds.item('beds').body, rounds.partView('beds').markdown]) {
      expect(markdown).toContain('[Map]: <https://example.org/m>');
      expect(shownText(markdown)).toContain('See the map.');
    }
  });
});

describe('an id', () => {
  test.each([
    [
      ['Step 2: Größere Beete', '3.1 Café au lait'],
      ['grossere-beete', 'cafe-au-lait'],
    ],
    [
      ['Tests', 'Tests', 'Tests 2'],
      ['tests', 'tests-2', 'tests-2-2'],
    ],
    [
      ['Go ahead', 'Added', 'Step 4'],
      ['go-ahead-2', 'part-added', 'step-4'],
    ],
    [
      ['種をまく', 'Грядка', 'ماء'],
      ['part', 'part-2', 'part-3'],
    ],
    [
      ['Use SK learn for the whole pipeline', 'xoxb token rotation'],
      ['use-sk.learn-for-the-whole-pipeline', 'xoxb.token-rotation'],
    ],
  ])('of %j is %j', (headings, ids) => {
    const rounds = new PlanRounds(planWith(...headings.map((heading) => [heading, 'x'])));
    expect(rounds.ids).toEqual(ids);
    expect(rounds.plan.parts.map(({ title }) => title)).toEqual(headings);
  });
});

describe('what is too long for one item', () => {
  const cut = (text) => {
    const rounds = new PlanRounds(planWith(['Long', text], BEDS));
    expect(rounds.partView('long').markdown).toBe(`## Long\n\n${text}`);
    const pieces = piecesOf(rounds, 'long');
    expect(pieces.length).toBeGreaterThan(2);
    return pieces;
  };

  test('is cut between blocks, and is one text on the page', () => {
    const text = numbered(200, (n) => `Paragraph ${n} has a line,\nand another one below it.`).join('\n\n');
    expect(cut(text).join('\n\n')).toBe(text);
  });

  test.each([
    ['on its own', '', ''],
    ['in a step', '1. Run:\n\n', '   '],
    ['in a quote', '', '> '],
  ])('is cut between the lines of code %s, with each piece fenced', (_, opening, margin) => {
    const code = numbered(900, (n) => (n % 50 ? `  sow(${n});` : '```'));
    const pieces = cut(opening + ['````js', ...code, '````'].map((line) => margin + line).join('\n'));
    const fences = pieces.flatMap((piece) => blockTokensOf(piece).filter(({ type }) => type === 'fence'));
    expect(new Set(fences.map(({ info }) => info))).toEqual(new Set(['js']));
    expect(fences.map(({ content }) => content).join('')).toBe(`${code.join('\n')}\n`);
  });

  test('is cut between the rows of a table, with its head on each piece', () => {
    const [head, rows] = ['| Bed | Crop |\n| --- | --- |\n', numbered(700, (n) => `| ${n} | beans |`)];
    const pieces = cut(head + rows.join('\n'));
    expect(pieces.filter((piece) => !piece.startsWith(head))).toEqual([]);
    expect(pieces.flatMap((piece) => piece.slice(head.length).split('\n'))).toEqual(rows);
  });

  test('is never cut inside a character', () => {
    const text = `a${'🌱'.repeat(6000)}`;
    const pieces = cut(text);
    expect(pieces.join('')).toBe(text);
    expect(pieces.every((piece) => piece.isWellFormed())).toBe(true);
  });
});

describe('a file as it is saved', () => {
  const PLAN = `---\nowner: me\n---\n${planWith(BEDS, ['Code', '```\nsow();\n```'])}`;

  test.each([
    ['a byte order mark', `\uFEFF${PLAN}`],
    ['CRLF', PLAN.replaceAll('\n', '\r\n')],
    ['no-break spaces in its headings', PLAN.replaceAll('# ', '#\u00a0')],
    ['CR', PLAN.replaceAll('\n', '\r')],
    ['no last line end', PLAN.trimEnd()],
    ['empty lines at its end', `${PLAN}\n\n`],
  ])('with %s gives the same review', (_, saved) => {
    expect(new PlanRounds(saved).review).toEqual(new PlanRounds(PLAN).review);
    expect(new PlanRounds(PLAN).submit(saved).result.status).toBe('same');
  });

  test.each([
    ['', 'plan.md is empty'],
    ['\uFEFF \r\n\t\n', 'plan.md is empty'],
    ['PK\x03\x04\0\0', 'it holds binary data'],
    [withReplies('', 'beds: Done.'), 'plan.md holds replies, but no plan'],
  ])('that is %j is refused, and no round is written', (saved, message) => {
    const rounds = new PlanRounds();
    expect(() => rounds.submit(saved)).toThrow(message);
    expect(rounds.host.files()).toEqual(['plan.md']);
  });
});

describe('a secret', () => {
  test('is masked, with a warning that names its line', () => {
    const rounds = new PlanRounds(planWith(BEDS, ['Data', 'Use postgres://app:app@localhost/db here.']));
    expect(rounds.item('data').body).toBe('Use postgres://(hidden)@localhost/db here.');
    expect(JSON.stringify(rounds.view)).not.toContain('app:app');
    expect(rounds.result.warnings).toEqual([
      expect.stringMatching(/^Line 9 holds what looks like a password in a URL/),
    ]);
  });

  test('that only begins like a private key hides nothing after it', () => {
    const rounds = new PlanRounds(planWith(['Keys', 'One starts with `-----BEGIN PRIVATE KEY-----`.'], BEDS));
    expect(rounds.item('beds').body).toBe(BEDS[1]);
  });
});

test('a plan of many parts raises no warning, before or after it is agreed', () => {
  const rounds = new PlanRounds(planWith(...numbered(130, (n) => [`Bed ${n}`, 'Dig it.'])));
  expect(rounds.review.items).toHaveLength(131);
  expect(rounds.answer().problems()).toEqual([]);
});
