// Which file is which, which folder it belongs to, and which files are ours at all.
import { describe, expect, it, onTestFinished } from 'vitest';
import { ENTRY, feedback, flow, nextPlan, plan } from '../../support/fixtures.js';
import { askEverything, asText, startServer } from '../../support/lsp.js';

const CONTENT_MODIFIED = -32801;

let server;
async function start(options) {
  server = await startServer(options);
  onTestFinished(() => server.stop());
}

const codes = async (name) => (await server.diagnostics(name)).map(({ code }) => code);
const labels = async (name) => (await server.ask('completion', name)).items.map(({ label }) => label);

describe('"D:" and "d%3A"', () => {
  const [PLAIN, ESCAPED] = ['file:///D:/work/a.review.json', 'file:///d%3A/work/a.review.json'];

  it.each([
    [PLAIN, ESCAPED],
    [ESCAPED, PLAIN],
  ])('are one file, which is named as it was opened: %s', async (opened, other) => {
    await start();
    await server.open(opened, flow({ 'flow/start': '‸shelf' }));
    const position = server.cursorIn(opened);
    expect(await codes(opened)).toEqual([]);
    expect(await server.ask('definition', other, { position })).toMatchObject([{ uri: opened }]);
    const { changes } = await server.ask('rename', other, { position, newName: 'door' });
    expect(Object.keys(changes)).toEqual([opened]);
  });

  it('are one folder', async () => {
    await start();
    await server.open(PLAIN, plan());
    await server.open('file:///d%3A/work/a.feedback.json', feedback(plan(), { verdicts: { beds: 'disagree' } }));
    await server.open('file:///d:/work/b.review.json', nextPlan());
    expect(await codes('file:///d:/work/b.review.json')).toEqual(['gaps-carried']);
  });
});

it('takes a name with spaces and accents for one file, however it is escaped', async () => {
  const name = 'my plans/café (1).review.json';
  await start({ files: { [name]: plan() } });
  const spelled = `${server.uri('.')}/my%20plans/café%20(1).review.json`;
  await server.open(spelled, plan({ 'items/1/title': 'A well' }));
  expect(await codes(spelled)).toEqual([]);
  expect(await server.request('workspace/symbol', { query: 'water' })).toMatchObject([{ name: 'A well (water)' }]);
});

describe('several workspace folders', () => {
  const files = {
    'a/old/first.json': plan(),
    'a/old/answers.json': feedback(plan(), { verdicts: { beds: 'disagree' } }),
    'a/seeds.js': 'one\n',
    'ab/old/first.json': plan(),
    'ab/old/answers.json': feedback(plan()),
    'ab/old/yard.json': plan({ id: 'yard' }),
  };
  const REFERRING = flow({ id: 'shop', 'items/0/step/outcomes/0/system': [{ ...ENTRY, ref: 'seeds.js:1' }] });

  it('each have their own rounds, ids and code', async () => {
    await start({ files, folders: ['a', 'ab'] });
    for (const folder of ['a', 'ab']) await server.open(`${folder}/next.json`, nextPlan({ continues: '‸garden' }));
    expect([await codes('a/next.json'), await codes('ab/next.json')]).toEqual([['gaps-carried'], []]);
    expect([await labels('a/next.json'), await labels('ab/next.json')]).toEqual([['garden'], ['garden', 'yard']]);
    expect(await server.ask('definition', 'ab/next.json')).toMatchObject([{ uri: server.uri('ab/old/first.json') }]);
    for (const folder of ['a', 'ab']) await server.open(`${folder}/shop.json`, REFERRING);
    expect([await codes('a/shop.json'), await codes('ab/shop.json')]).toEqual([[], ['references-resolve']]);
  });

  it('give a file to the innermost, also when that is added later', async () => {
    await start({ files });
    await server.open('a/shop.json', REFERRING);
    expect(await codes('a/shop.json')).toEqual(['references-resolve']);
    const event = { added: [{ name: 'a', uri: server.uri('a') }], removed: [] };
    await server.notify('workspace/didChangeWorkspaceFolders', { event });
    expect(await server.diagnostics('a/shop.json', (found) => found.length === 0)).toEqual([]);
  });
});

describe('while a large folder is still being read', () => {
  const crowd = Array.from({ length: 1500 }, (_, index) => [`a${index}/x.json`, '{}']);
  const files = { ...Object.fromEntries(crowd), 'z/old/first.json': plan() };

  it('a definition waits for it, and a rename never takes an old position in new text', async () => {
    await start({ files });
    server.open('next.json', nextPlan({ continues: '‸garden' }));
    const definition = server.ask('definition', 'next.json');
    server.open('shop.json', flow({ id: 'shop', 'flow/start': '‸shelf' }));
    const renaming = server.ask('rename', 'shop.json', { newName: 'door' }).catch(({ code }) => code);
    server.change('shop.json', flow({ id: 'shop', 'flow/start': 'thanks', 'items/0/step/outcomes/0/to': 'thanks' }));
    expect(await definition).toMatchObject([{ uri: server.uri('z/old/first.json') }]);
    // On a fast disk the answer comes before the edit.
    const answer = await renaming;
    expect(answer.changes?.[server.uri('shop.json')].length ?? answer).toBeOneOf([CONTENT_MODIFIED, 3]);
  });
});

describe('a file that is not ours', () => {
  const FOREIGN = { title: '‸Your review', items: [{ id: 'a', stars: 5 }, { id: 'a' }], fields: 3, ref: 'x' };

  it('gets nothing if it is a review.json', async () => {
    await start();
    await server.open('review.json', FOREIGN, 'json');
    const answers = Object.entries(await askEverything(server, 'review.json'));
    expect(answers.filter(([, answer]) => answer !== null && answer.length !== 0)).toEqual([]);
    await server.open('ours.json', plan());
    await server.diagnostics('ours.json');
    expect(server.received.filter(({ params }) => params?.uri === server.uri('review.json'))).toEqual([]);
  });

  it.each([FOREIGN, [1, 2], { ...FOREIGN, protocol: 'other/1' }])(
    'gets one notice under our name: %j',
    async (value) => {
      await start();
      await server.open('film.review.json', value);
      expect(await server.diagnostics('film.review.json')).toMatchObject([
        { message: expect.stringContaining('This file is not a review.') },
      ]);
      expect(await server.ask('codeLens', 'film.review.json')).toEqual([]);
    },
  );

  it('gets one notice also when it has comments', async () => {
    await start();
    await server.open('film.review.json', `// Films\n${asText(FOREIGN).replaceAll(',\n', ', // why\n')}`);
    expect(await server.diagnostics('film.review.json')).toHaveLength(1);
  });
});

describe('a file becomes ours', () => {
  it('by its protocol, and stays so while that is retyped', async () => {
    await start();
    await server.open('notes.json', '{}', 'json');
    await server.change('notes.json', plan({ 'items/1/id': 'beds' }));
    expect(await codes('notes.json')).toEqual(['item-ids-unique']);
    await server.change('notes.json', plan({ protocol: 'let‸' }));
    expect(await labels('notes.json')).toEqual([plan().protocol]);
  });

  it('as an empty review.json', async () => {
    await start();
    await server.open('review.json', '‸', 'json');
    expect(await labels('review.json')).toContain('decision');
  });

  it('by its language, before it is saved', async () => {
    await start();
    await server.open('untitled:Untitled-1', flow({ 'flow/start': '‸' }));
    expect(await labels('untitled:Untitled-1')).toEqual(['shelf', 'basket', 'thanks']);
  });
});
