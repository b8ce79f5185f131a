// Work is counted here, and never timed.
import { describe, expect, it } from 'vitest';
import { tallyOf } from '../../../core/index.ts';
import { feedback, flow, plan, png } from '../../support/fixtures.js';
import { MemoryHost } from '../../support/memory-host.js';
import { ASSETS, draftOn, inboxOf, REVIEW } from './support.js';

const range = (length, make) => Array.from({ length }, (_, index) => make(index));
const filesFrom = (length, make) => Object.assign({}, ...range(length, make));
const items = (length, more) => range(length, (index) => ({ id: `item-${index}`, title: `Item ${index}`, ...more }));
const byItem = (review, value) => Object.fromEntries(review.items.map(({ id }) => [id, value]));

/** Every look at a file asks for its folder, so those calls stand for the work of finding files. */
function watched(host) {
  const work = { looks: 0, reads: [] };
  const [{ dirname }, read] = [host.path, host.read.bind(host)];
  host.path.dirname = (path) => {
    work.looks += 1;
    return dirname(path);
  };
  host.read = (file, part) => {
    if (!part) work.reads.push(file);
    return read(file, part);
  };
  return work;
}

it.each([
  [
    'answered reviews in one folder',
    (index) => {
      const review = plan({ id: `review-${index}` });
      return { [`${index}.review.json`]: review, [`${index}.feedback.json`]: feedback(review) };
    },
  ],
  ['copies of one feedback file', (index) => ({ [REVIEW]: plan(), [`${index}.feedback.json`]: feedback(plan()) })],
  ['copies of one folder', (index) => ({ [`${index}/${REVIEW}`]: plan(), [`${index}/f.json`]: feedback(plan()) })],
  [
    'reviews with empty feedback',
    (index) => ({ [`${index}.review.json`]: plan({ id: `review-${index}` }), [`${index}.feedback.json`]: '' }),
  ],
])('checks ten times the %s with at most twelve times the looks', (_, filesAt) => {
  const [few, many] = [8, 80].map((size) => {
    const host = new MemoryHost(filesFrom(size, filesAt));
    const work = watched(host);
    expect(host.service.check(['.']).files).toBe(host.files().length);
    return work.looks;
  });
  expect(many).toBeLessThanOrEqual(12 * few);
});

describe('a plan among many', () => {
  const textOf = (name) =>
    `# ${name}\n\n## One\n\nThe first step of ${name}.\n\n## Two\n\nThe second step of ${name}.\n`;
  const submit = (host, file, text = textOf(file)) => host.service.plan({ text, file, folder: '.verdict', root: '.' });
  const ROUND = '.verdict/p3-1.review.json';

  /** Twenty plans whose Markdown files are gone, and whose listings are stored. */
  function grown() {
    const host = new MemoryHost();
    for (let index = 0; index < 20; index++) submit(host, `p${index}.md`);
    host.time += 5000;
    submit(host, 'last.md');
    expect(host.files()).toContain('.verdict/.index');
    return host;
  }

  const changesAsked = (host) => feedback(host.json(ROUND), { verdicts: { one: 'change' } });
  const revised = `${textOf('p3.md')}\n## Three\n\nOne more.\n`;

  it('reads the rounds of its own chain, and those that are new', () => {
    const host = grown();
    const { reads } = watched(host);
    expect(submit(host, 'p3.md')).toMatchObject({ file: ROUND, status: 'same' });
    expect(reads.filter((file) => file.endsWith('.json')).sort()).toEqual(['.verdict/last-1.review.json', ROUND]);
  });

  it('finds the chain of a renamed plan without reading the others', () => {
    const host = grown();
    const { reads } = watched(host);
    expect(submit(host, 'moved.md', textOf('p3.md'))).toMatchObject({ file: ROUND, status: 'replaced' });
    expect(reads).not.toContain('.verdict/p4-1.review.json');
  });

  it('finds answers that came under any name since the listings were stored', () => {
    const host = grown();
    host.write('.verdict/download.json', changesAsked(host));
    expect(submit(host, 'p3.md', revised).file).toBe('.verdict/p3-2.review.json');
  });

  it('finds answers in a file that was stored as something else', () => {
    const host = grown();
    host.write('.verdict/p7-1.review.json', changesAsked(host));
    expect(submit(host, 'p3.md', revised).file).toBe('.verdict/p3-2.review.json');
  });

  it('finds a round that was renamed, and forgets one that was removed', () => {
    const host = grown();
    host.rename(ROUND, '.verdict/other.json');
    host.remove('.verdict/p4-1.review.json');
    expect(submit(host, 'p3.md')).toMatchObject({ file: '.verdict/other.json', status: 'same' });
    expect(submit(host, 'p4.md')).toMatchObject({ file: '.verdict/p4-1.review.json', status: 'written' });
  });

  it.each([
    ['cut off', (text) => text.slice(0, 900)],
    ['edited', (text) => text.replaceAll('"p3-1"', '"q3-1"').replaceAll('"p3.md"', '"q3.md"')],
    ['empty', () => ''],
  ])('does without listings that are %s', (_, damage) => {
    const host = grown();
    host.write('.verdict/.index', damage(host.text('.verdict/.index')));
    expect(submit(host, 'p3.md')).toMatchObject({ file: ROUND, status: 'same' });
  });

  it('stores nothing of a file that could still change within the same tick of the clock', () => {
    const host = new MemoryHost();
    for (let index = 0; index < 20; index++) submit(host, `p${index}.md`);
    expect(host.files()).not.toContain('.verdict/.index');
  });
});

it('counts the places to fill in past the most problems that are listed, and says when a count is of a cut list', () => {
  const review = plan({ items: items(1300) });
  const host = new MemoryHost({ [REVIEW]: review });
  const said = { verdicts: byItem(review, 'disagree'), requests: byItem(review, { example: '' }) };
  host.service.send(REVIEW, draftOn(review, said));
  const { text, file } = host.service.nextRound(REVIEW);
  expect(host.text(file).match(/\[\[fill in:/g)).toHaveLength(5201);
  expect(text).toContain('1,300 open points and 5,201 places to fill in');
  expect(tallyOf(host.service.check([file]).problems).errors).toBe('at least 5,000 errors');
  expect(inboxOf(host, file)).toMatchObject([{ state: 'agent', detail: 'at least 5,000 placeholders to fill in' }]);
});

describe('a page that is too large', () => {
  const exporting = (review, script) => () =>
    new MemoryHost({ [REVIEW]: review }).service.exportPage(REVIEW, { ...ASSETS, script });

  it('is blamed on its text when it has no picture', () => {
    const review = plan({ items: items(50, { summary: 'Long.', body: 'word '.repeat(790) }) });
    expect(exporting(review, ' '.repeat(24 * 1024 * 1024))).toThrow(
      /0\.2 MiB of it is the review's text\. Split the review\.$/,
    );
  });

  it('is blamed on its screenshots when they take the most room', () => {
    const image = { src: `data:image/png;base64,${png({ padding: 100_000 })}`, alt: 'The cart' };
    const review = flow({ 'flow/screens/0/image': image });
    expect(exporting(review, ' '.repeat(24 * 1024 * 1024))).toThrow(/of it is screenshots\. Use fewer or smaller/);
  });
});
