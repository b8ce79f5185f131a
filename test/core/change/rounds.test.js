import { describe, expect, test } from 'vitest';
import { ChangeRounds } from './support.js';

const text = (...lines) => `${lines.join('\n')}\n`;
const CACHE = ['const store = new Map();', '', 'function get(key) {', '  return store.get(key);', '}'];
const TTL = 'const lifetime = 10 * MINUTE;';
const BASE = { 'src/cache.js': text(...CACHE), 'README.md': text('# Shop') };
const FIRST = { 'src/cache.js': text(TTL, ...CACHE), 'README.md': text('# Shop', 'It caches.') };
const ON_TTL = {
  comments: [{ path: 'src/cache.js', from: 1, comment: 'Too long.' }],
  verdicts: { 'cache-js': 'change' },
};
const KEEP_OPEN = { verdicts: { 'added-1': 'change', 'cache-js': 'change' } };
const first = () => new ChangeRounds(BASE).submit(FIRST);

describe('the first round of a change', () => {
  test('has an item for each file, which reads without the kept change', () => {
    const rounds = first();
    expect(rounds.item('cache-js')).toMatchObject({ title: 'src/cache.js', summary: '+1 −0.', ref: 'src/cache.js' });
    expect(rounds.item('cache-js').body).toContain(`\`\`\`diff\n@@ -1,3 +1,4 @@\n+${TTL}\n const store`);
    rounds.host.remove('.verdict/main.diff-1.files');
    expect(rounds.kept).toEqual({ fault: expect.stringContaining('main.diff-1.files') });
  });

  test('keeps a patch under the hash that it names', () => {
    const { host, item } = first();
    const [name, , hash] = item('go-ahead').ref.split(' ');
    expect(host.sha256(host.text(`.verdict/${name}`))).toBe(hash);
  });

  test('is not shown against other files than it was made from', () => {
    const rounds = first();
    rounds.host.write('.verdict/main.diff-1.files', JSON.stringify({ ...rounds.kept, files: [] }));
    expect(rounds.kept.fault).toContain('no longer holds');
  });

  test('masks a secret everywhere, and says so', () => {
    const rounds = new ChangeRounds({}).submit({ '.env': 'DB=postgres://app:hunter2@localhost/app\n' });
    expect(rounds.result.warnings).toEqual([expect.stringMatching(/^\.env holds what looks like a secret/)]);
    expect(rounds.host.files().filter((file) => rounds.host.text(file).includes('hunter2'))).toEqual([]);
  });

  test.each([
    'a b/"c".md',
    '-rf',
    'é/ü.txt',
    'a\nb',
    '`*x*`.md',
    'added-1',
    'go-ahead',
    '日本語',
    `${'deep/'.repeat(80)}x.js`,
  ])('takes a comment in the file %j into the next round', (path) => {
    const rounds = new ChangeRounds({}).submit({ [path]: 'one\ntwo ```\n' });
    rounds.askForChanges({ comments: [{ path, from: 2 }] }).submit({ [path]: 'zero\none\ntwo ```\n' });
    expect(rounds.whereIs('added-1')).toBe(`${path}:3-3 two \`\`\``);
  });

  test('words an item anew when its file changes past what the item shows', () => {
    const long = Array.from({ length: 900 }, (_, index) => `line ${index}`);
    const rounds = new ChangeRounds({}).submit({ 'a.txt': text(...long, 'old') });
    const { body } = rounds.item('a-txt');
    expect(rounds.submit({ 'a.txt': text(...long, 'new') }).result.status).toBe('replaced');
    expect(rounds.item('a-txt').body).not.toBe(body);
  });

  test('titles a comment by its place, since its line may be blank', () => {
    const rounds = first().askForChanges({ comments: [{ path: 'src/cache.js', from: 3 }] });
    rounds.submit({ ...FIRST, 'src/cache.js': text('// a', TTL, ...CACHE) });
    expect([rounds.item('added-1').title, rounds.whereIs('added-1')]).toEqual([
      'Comment on “cache.js:3”',
      'src/cache.js:4-4 ',
    ]);
  });

  test('tells the agent the path, side and lines of a comment', () => {
    const rounds = first().askForChanges({
      comments: [{ path: 'src/cache.js', side: 'old', from: 3, to: 4, suggestion: 'function read(key) {' }],
    });
    expect(rounds.agentText).toContain(
      'It is lines 3 to 4 of the old version of "src/cache.js".\n    | function get(key) {\n    |   return store.get(key);\n    > Why?',
    );
  });
});

describe('a later round of a change', () => {
  test('is none while the code is the same', () => {
    expect(first().submit(FIRST).result.status).toBe('same');
    expect(first().answer().submit(FIRST).result).toMatchObject({
      status: 'same',
      file: '.verdict/main.diff-1.review.json',
    });
  });

  test('asks only about what changed again, and has the way from the last look', () => {
    const rounds = first()
      .answer()
      .submit({ ...FIRST, 'README.md': text('# Shop', 'It caches.', 'Briefly.') });
    expect(rounds.asked).toEqual({ 'readme-md': 'changed' });
    expect(rounds.kept.files.map(({ lastLook }) => lastLook?.edits)).toEqual([[[2, 0, 2, 1]], undefined]);
  });

  test('has no last look at a file that was not judged, and keeps the one before that', () => {
    const readme = (...more) => ({ ...FIRST, 'README.md': text('# Shop', 'It caches.', ...more) });
    expect(first().askForChanges({ rest: null }).submit(readme('a')).kept.files[0].lastLook).toBeUndefined();
    const rounds = first().answer().submit(readme('a')).askForChanges({ rest: null }).submit(readme('a', 'b'));
    expect(rounds.kept.files[0].lastLook.edits).toEqual([[2, 0, 2, 2]]);
  });

  test('shows a file whole when its old side is another, so that undoing upstream’s line is seen', () => {
    const rounds = new ChangeRounds({ 'a.js': text('a') }).submit({ 'a.js': text('a', 'mine') }).askForChanges();
    rounds.base = { 'a.js': text('theirs', 'a') };
    const [file] = rounds.submit({ 'a.js': text('a', 'mine', 'more') }).kept.files;
    expect([file.removed, file.lastLook]).toEqual([1, undefined]);
  });

  test('shows a file whole when a secret in it may have changed', () => {
    const env = (password, ...more) => ({ '.env': text(`DB=postgres://app:${password}@localhost/app`, ...more) });
    const rounds = new ChangeRounds({}).submit(env('one')).answer().submit(env('two', 'PORT=1'));
    expect([rounds.asked, rounds.kept.files[0].lastLook]).toEqual([{ env: 'changed' }, undefined]);
  });

  test('asks about an accepted file that was put back', () => {
    const rounds = first()
      .answer()
      .submit({ ...FIRST, 'README.md': BASE['README.md'] });
    expect(rounds.asked).toEqual({ 'readme-md': 'changed' });
    expect(rounds.layout.at(-1)).toEqual(['No longer in the change', 'README.md']);
  });

  test('shows a comment as not taken up until its file changes or it has a reply', () => {
    const other = { ...FIRST, 'README.md': text('# Store') };
    const rounds = first().askForChanges(ON_TTL).submit(other);
    expect(rounds.asked).toEqual({ 'readme-md': 'changed', 'cache-js': 'not-taken-up', 'added-1': 'not-taken-up' });
    rounds.submit(other, { notes: '## Replies\n\n- added-1: Prices change daily.\n' });
    expect(rounds.asked).toMatchObject({ 'cache-js': 'taken-up', 'added-1': 'taken-up' });
    expect(rounds.item('added-1').reply).toBe('Prices change daily.');
  });

  test('does not move a comment from a deleted line to the neighbour that resembles it', () => {
    const [ttl, size] = ['export const ttl = 60;', 'export const size = 60;'];
    const rounds = new ChangeRounds({}).submit({ 'a.js': text(ttl, size) });
    rounds.askForChanges({ comments: [{ path: 'a.js', from: 1 }] });
    rounds.submit({ 'a.js': text('export const size = 60; // entries') });
    expect(rounds.whereIs('added-1')).toBe(`gone, a.js:1-1 ${ttl}`);
  });

  test('asks again about an edit that a rebase has put amid other lines, and not about one that it has only moved', () => {
    const lines = (word) => [1, 2, 3, 4, 5].map((number) => `${word} ${number}`);
    const files = (far, near, ...own) => ({
      'a.js': text(far, ...lines('a'), ...own),
      'b.js': text(...lines('b'), near, ...own),
    });
    const rounds = new ChangeRounds(files('old', 'old')).submit(files('old', 'old', 'mine')).askForChanges();
    rounds.base = files('theirs', 'theirs');
    expect(rounds.submit(files('theirs', 'theirs', 'mine')).asked).toEqual({ 'b-js': 'changed' });
  });

  test('follows a comment through an insert, an edit, a rename, a rebase and a deletion', () => {
    const rounds = first().askForChanges(ON_TTL);
    const withCache = (path, ...lines) => ({ 'README.md': FIRST['README.md'], [path]: text(...lines) });
    const EDITED = 'const lifetime = 1 * MINUTE;';
    const renames = { 'lib/store.js': 'src/cache.js' };
    const next = (now, options) => rounds.submit(now, options).whereIs('added-1');

    expect(next(withCache('src/cache.js', '// a', '// b', TTL, ...CACHE))).toBe(`src/cache.js:3-3 ${TTL}`);
    rounds.askForChanges(KEEP_OPEN);
    expect(next(withCache('src/cache.js', '// a', 'let other;', EDITED, ...CACHE))).toBe(`src/cache.js:3-3 ${EDITED}`);
    rounds.askForChanges(KEEP_OPEN);
    expect(next(withCache('lib/store.js', EDITED, ...CACHE), { renames })).toBe(`lib/store.js:1-1 ${EDITED}`);
    rounds.askForChanges(KEEP_OPEN).base = { ...BASE, 'src/cache.js': text('// Licence', ...CACHE) };
    expect(next(withCache('lib/store.js', '// Licence', EDITED, ...CACHE), { renames })).toBe(
      `lib/store.js:2-2 ${EDITED}`,
    );
    rounds.askForChanges(KEEP_OPEN);
    expect(next(withCache('lib/store.js', '// Licence', ...CACHE), { renames })).toBe(
      `gone, lib/store.js:2-2 ${EDITED}`,
    );
    rounds.askForChanges(KEEP_OPEN);
    expect(next(withCache('lib/store.js', '// Licence', '// c', ...CACHE), { renames })).toBe(
      `gone, lib/store.js:3-3 ${EDITED}`,
    );
    expect(rounds.item('cache-js').title).toBe('lib/store.js');
  });

  test('follows a new file to another name, which git cannot see', () => {
    const rounds = new ChangeRounds({})
      .submit({ 'a.js': text(TTL, ...CACHE) })
      .askForChanges({ comments: [{ path: 'a.js', from: 1 }] });
    expect(rounds.submit({ 'b.js': text('// b', TTL, ...CACHE) }).whereIs('added-1')).toBe(`b.js:2-2 ${TTL}`);
  });

  test('follows each side of a rewritten file to another name, which git takes for a deletion', () => {
    const rounds = new ChangeRounds({ 'a.js': text('former();') }).submit({ 'a.js': text(TTL, ...CACHE) });
    const comments = ['new', 'old'].map((side) => ({ path: 'a.js', from: 1, side }));
    rounds.askForChanges({ comments }).submit({ 'b.js': text('// b', TTL, ...CACHE) });
    expect(['added-1', 'added-2'].map((id) => rounds.whereIs(id))).toEqual([`b.js:2-2 ${TTL}`, 'a.js:1-1 former();']);
    expect(rounds.item('a-js').title).toBe('b.js');
  });

  test('never moves a comment to a twin of its deleted line', () => {
    const rounds = new ChangeRounds({}).submit({ 'a.js': text('one();', TTL, 'two();', 'three();', TTL, 'four();') });
    rounds
      .askForChanges({ comments: [{ path: 'a.js', from: 2 }] })
      .submit({ 'a.js': text('one();', 'two();', 'three();', TTL, 'four();') });
    expect(rounds.whereIs('added-1')).toMatch(/^gone/);
  });

  test('keeps a comment whose file has left the change', () => {
    const rounds = first()
      .askForChanges(ON_TTL)
      .submit({ ...FIRST, 'src/cache.js': BASE['src/cache.js'] });
    expect(rounds.whereIs('added-1')).toBe(`gone, src/cache.js:1-1 ${TTL}`);
    expect(rounds.asked).toEqual({ 'cache-js': 'taken-up', 'added-1': 'taken-up' });
  });

  test('is a new chain once the accepted change is in the base', () => {
    const rounds = first().answer();
    rounds.base = FIRST;
    rounds.submit({ ...FIRST, 'README.md': text('# Store') });
    expect(rounds.review).toMatchObject({ id: 'main.diff2-1' });
    expect(rounds.askForChanges().submit({ ...FIRST, 'README.md': text('# Stall') }).review.id).toBe('main.diff2-2');
  });

  test('asks about everything again when the kept change is lost', () => {
    const rounds = first().askForChanges(ON_TTL);
    rounds.host.remove('.verdict/main.diff-1.files');
    rounds.submit({ ...FIRST, 'src/cache.js': text('// a', TTL, ...CACHE) });
    expect(Object.keys(rounds.asked)).toEqual(['readme-md', 'cache-js', 'added-1']);
    expect(rounds.whereIs('added-1')).toBe(`src/cache.js:2-2 ${TTL}`);
  });
});

describe('a change with notes', () => {
  const NOW = { ...FIRST, 'test/cache.test.js': 'test();\n', 'stray.js': 'x\n' };
  const NOTES =
    '# Cache prices\n\n## The docs\n\nSee **README.md**.\n\n## The cache\n\nFirst `test/`, then cache.js:1.\n';

  test('has a part for each section, in their order, and lists the other files as unexplained', () => {
    const rounds = new ChangeRounds(BASE).submit(NOW, { notes: NOTES });
    expect(rounds.review.title).toBe('Cache prices');
    expect(rounds.kept.parts.map(({ groupId, paths }) => [groupId, ...paths])).toEqual([
      ['notes', 'README.md'],
      ['notes', 'test/cache.test.js', 'src/cache.js'],
      ['unexplained', 'stray.js'],
    ]);
  });

  test('asks about a section again when one of its files changes', () => {
    const rounds = new ChangeRounds(BASE).submit(NOW, { notes: NOTES }).answer();
    expect(rounds.submit({ ...NOW, 'test/cache.test.js': '' }, { notes: NOTES }).asked).toEqual({
      'the-cache': 'changed',
    });
  });

  test('keeps objections and agreements when the next round has no notes', () => {
    const rounds = new ChangeRounds(BASE).submit(NOW, { notes: NOTES });
    rounds.askForChanges({ verdicts: { 'the-cache': 'change' }, notes: { 'the-cache': 'Too slow.' } });
    rounds.submit({ ...NOW, 'stray.js': 'y\n' });
    expect(Object.keys(rounds.asked).sort()).toEqual(['cache-js', 'cache-test-js', 'stray-js', 'the-cache']);
    expect(rounds.asked['the-cache']).toBe('not-taken-up');
  });

  test('never says that a dropped file is gone while a section has it', () => {
    const drop = { verdicts: { 'stray-js': 'drop' } };
    const notes = '## A helper\n\nSee `stray.js`.\n';
    const rounds = new ChangeRounds(BASE).submit(NOW).askForChanges(drop);
    const standing = () => [rounds.layout.at(-1), rounds.item('stray-js').summary];
    const still = [['Now under other headings', 'stray.js'], expect.stringMatching(/^Still in the change.*stray\.js/)];
    rounds.submit({ ...NOW, 'stray.js': 'y\n' }, { notes });
    expect(standing()).toEqual(still);
    rounds.askForChanges(drop).submit({ ...NOW, 'stray.js': 'z\n' }, { notes });
    expect([standing(), rounds.asked['stray-js']]).toEqual([still, 'taken-up']);
    const { 'stray.js': _, ...without } = NOW;
    rounds.askForChanges(drop).submit(without);
    expect([rounds.layout.at(-1)[0], rounds.asked['stray-js']]).toEqual(['No longer in the change', 'taken-up']);
  });

  test('asks once about an agreed file that has changed and is in a section now', () => {
    const rounds = first().answer();
    rounds.submit({ ...FIRST, 'README.md': text('# Store') }, { notes: '## Docs\n\nSee `README.md`.\n' });
    expect(rounds.asked).toEqual({ docs: 'changed' });
  });

  test('names the file that a former section has lost', () => {
    const { 'test/cache.test.js': _, ...without } = NOW;
    const rounds = new ChangeRounds(BASE).submit(NOW, { notes: NOTES }).answer().submit(without);
    expect(rounds.item('the-cache').summary).toContain('src/cache.js. No longer in it: test/cache.test.js.');
  });
});
