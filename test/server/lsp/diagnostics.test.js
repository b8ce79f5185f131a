import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { URI } from 'vscode-uri';
import { ENTRY, feedback, flow, nextPlan, plan } from '../../support/fixtures.js';
import { asText, startServer, textIn } from '../../support/lsp.js';

const [ERROR, WARNING] = [1, 2];
const FILE = 'now.review.json';
const REFUSED = feedback(plan(), { verdicts: { beds: 'disagree' } });
const AGREED = feedback(plan());

let server;
async function start(options) {
  server = await startServer(options);
  onTestFinished(() => server.stop());
}

/** Waits until a file has exactly these problems, and returns them. */
const having = (name, ...codes) =>
  server.diagnostics(name, (found) => String(found.map(({ code }) => code)) === String(codes));
const under = (name, { range }) => textIn(server.text(name), range);
const referring = (ref) => flow({ 'items/0/step/outcomes/0/system': [{ ...ENTRY, status: 'exists', ref }] });

describe('in one file', () => {
  it('follow each keystroke, and go when it is closed', async () => {
    await start();
    await server.open(FILE, flow({ 'flow/start': 'shel' }));
    const [problem] = await having(FILE, 'flow-resolves');
    expect(problem).toMatchObject({ severity: ERROR, message: 'There is no screen "shel". Did you mean "shelf"?' });
    const end = { ...problem.range.end, character: problem.range.end.character - 1 };
    await server.type(FILE, end, 'f');
    expect(await server.diagnostics(FILE)).toEqual([]);
    await server.type(FILE, end, '"');
    await having(FILE, 'json-syntax');
    await server.close(FILE);
    expect(await server.diagnostics(FILE)).toEqual([]);
  });

  it('are on the right text after emoji, CRLF and a byte order mark', async () => {
    await start();
    const review = flow({ title: '🌱👩‍🌾', 'flow/start': 'shelv' });
    for (const text of [`\uFEFF${JSON.stringify(review)}`, asText(review).replaceAll('\n', '\r\n')]) {
      await server.open(FILE, text);
      expect((await server.diagnostics(FILE)).map((problem) => under(FILE, problem))).toEqual(['"shelv"']);
    }
  });

  it('lead to their entry in the manual', async () => {
    await start();
    await server.open(FILE, flow({ 'flow/start': 'shelv' }));
    const { fsPath, fragment } = URI.parse((await having(FILE, 'flow-resolves'))[0].codeDescription.href);
    expect(readFileSync(fsPath, 'utf8').split(/\r?\n/)[fragment.slice(1) - 1]).toBe('### flow-resolves');
  });
});

describe('across files', () => {
  async function startDropping(folder = '.', options = {}) {
    await start({ files: { [`${folder}/first.json`]: plan(), [`${folder}/answers.json`]: REFUSED }, ...options });
    await server.open(FILE, nextPlan());
    return (await having(FILE, 'gaps-carried'))[0];
  }

  it('show what a round dropped, with a link to the earlier answer', async () => {
    const problem = await startDropping('earlier/deep');
    const [{ location }] = problem.relatedInformation;
    expect(under(FILE, problem)).toBe('"items"');
    expect(location.uri).toBe(server.uri('earlier/deep/answers.json'));
    expect(under('earlier/deep/answers.json', location)).toBe('"beds"');
  });

  it('follow unsaved text in the other file, until it is closed', async () => {
    await startDropping();
    await server.open('answers.json', AGREED);
    await having(FILE);
    await server.change('answers.json', feedback(plan(), { verdicts: { water: 'later' } }));
    await having(FILE, 'open-answers-carried');
    await server.close('answers.json');
    expect((await having(FILE, 'gaps-carried'))[0].message).toContain('Three raised beds');
  });

  it.each(['.', 'earlier'])('follow a file in %s that is replaced by a rename, or removed', async (folder) => {
    await startDropping(folder);
    await server.write(`${folder}/answers.json`, AGREED);
    await having(FILE);
    await server.remove(`${folder}/answers.json`);
    expect((await having(FILE, 'each-round-continues-the-one-before'))[0].message).toContain('feedback');
  });

  it('follow a folder that is removed, with one event', async () => {
    await startDropping('earlier');
    await server.remove('earlier');
    expect((await server.diagnostics(FILE, ([one]) => one?.code !== 'gaps-carried'))[0].message).toContain('"garden"');
  });

  it('find the rounds beside a file when no folder is open, and ask to watch them', async () => {
    await startDropping('.', { folders: [] });
    const registered = server.received.filter(({ method }) => method === 'client/registerCapability');
    expect(registered.flatMap(({ params }) => params.registrations[0].registerOptions.watchers)).toContainEqual({
      globPattern: { baseUri: server.uri('.'), pattern: '*.json' },
    });
  });

  it('reach feedback when its review changes', async () => {
    await start({ files: { 'first.json': plan() } });
    await server.open('answers.json', AGREED);
    await having('answers.json');
    await server.open('first.json', plan({ 'items/0/title': 'Nine beds' }));
    const [problem] = await having('answers.json', 'echoes-the-review');
    expect(under('first.json', problem.relatedInformation[0].location)).toBe('"Nine beds"');
  });
});

describe('a path:line ref', () => {
  it('is proven against the workspace folder, and again when the code changes', async () => {
    await start({ files: { 'src/seeds.js': 'one\ntwo\n' } });
    await server.open(`docs/${FILE}`, referring('src/seeds.js:2'));
    expect(await server.diagnostics(`docs/${FILE}`)).toEqual([]);
    await server.write('src/seeds.js', 'one\n');
    const [problem] = await having(`docs/${FILE}`, 'references-resolve');
    expect([under(`docs/${FILE}`, problem), problem.severity]).toEqual(['"src/seeds.js:2"', ERROR]);
  });

  it('may not leave that folder', async () => {
    await start({ files: { 'seeds.js': 'one\n', 'app/x.js': '' }, folders: ['app'] });
    await server.open(`app/${FILE}`, referring('../seeds.js:1'));
    expect((await having(`app/${FILE}`, 'references-resolve'))[0].message).toContain('leads out');
  });

  it('is unproven without a folder', async () => {
    await start({ folders: [] });
    await server.open(FILE, referring('src/seeds.js:1'));
    expect(await server.diagnostics(FILE)).toMatchObject([{ code: 'references-not-verified', severity: WARNING }]);
  });
});

describe('settings', () => {
  const CLOSED = plan({ allowAddedItems: false });
  const OFF = { disabledWarnings: ['add-your-own-disabled'] };

  it('turn a warning off by its code, and on again', async () => {
    await start({ settings: OFF });
    await server.open(FILE, CLOSED);
    expect(await server.diagnostics(FILE)).toEqual([]);
    await server.configure({});
    await having(FILE, 'add-your-own-disabled');
  });

  it('offer no quick fix for a warning that is turned off', async () => {
    await start();
    await server.open(FILE, CLOSED);
    const [{ range }] = await having(FILE, 'add-your-own-disabled');
    const fixes = () => server.ask('codeAction', FILE, { range, context: { diagnostics: [] } });
    expect(await fixes()).toHaveLength(1);
    await server.configure(OFF);
    await having(FILE);
    expect(await fixes()).toEqual([]);
  });

  it('keep a warning that is turned off out of what "Check rounds" says', async () => {
    await start();
    await server.open(FILE, CLOSED);
    await having(FILE, 'add-your-own-disabled');
    const checkRounds = () => server.request('verdict/checkRounds', { uri: server.uri(FILE) });
    expect(await checkRounds()).toMatchObject({ severity: 'warning', text: expect.stringContaining('1 warning') });
    await server.configure(OFF);
    await having(FILE);
    expect(await checkRounds()).toEqual({ severity: 'none', text: expect.not.stringContaining('warning') });
  });

  it('never hide an error', async () => {
    await start({ settings: { disabledWarnings: ['flow-resolves'] } });
    await server.open(FILE, flow({ 'flow/start': 'shelv' }));
    expect(await server.diagnostics(FILE)).toMatchObject([{ code: 'flow-resolves' }]);
  });

  it('are taken from an editor that cannot be asked', async () => {
    await start({ capabilities: {} });
    await server.open(FILE, CLOSED);
    await having(FILE, 'add-your-own-disabled');
    await server.configure(OFF);
    expect(await having(FILE)).toEqual([]);
  });

  it('are those of the workspace folder', async () => {
    await start({ folders: ['a', 'b'], settings: (folder) => (folder?.endsWith('/a') ? OFF : {}) });
    for (const folder of ['a', 'b']) await server.open(`${folder}/${FILE}`, CLOSED);
    expect(await server.diagnostics(`a/${FILE}`)).toEqual([]);
    expect(await server.diagnostics(`b/${FILE}`)).toHaveLength(1);
  });
});
