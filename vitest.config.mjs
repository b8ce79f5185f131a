import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const UNIT = ['test/{agents,client,core,desk,syntaxes}/**/*.test.js'];
const IN_BROWSER = ['test/webview/**/*.test.js', 'test/release/browser.test.js'];
const IN_EDITOR = ['test/editor/**/*.test.js', 'test/release/editor.test.js'];
const INSTALLING = ['test/install/**/*.test.js'];
const WITH_AGENTS = ['test/real-agents/**/*.test.js'];

/** The files that hold a property test, which is what makes a unit test slow. */
function propertyTests() {
  const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
  return readdirSync(new URL('test', import.meta.url), { recursive: true })
    .map((name) => `test/${name.replaceAll('\\', '/')}`)
    .filter((name) => name.endsWith('.test.js') && read(name).includes("from 'fast-check'"));
}

// Without isolation a worker imports a module once, not once for each file.
const groupsFor = (mode) => [
  { name: 'unit', include: UNIT, exclude: mode === 'quick' ? propertyTests() : [], isolate: false },
  {
    name: 'programs',
    include: ['test/**/*.test.js'],
    exclude: [...UNIT, ...IN_BROWSER, ...IN_EDITOR, ...INSTALLING, ...WITH_AGENTS],
  },
  { name: 'install', include: INSTALLING, testTimeout: 600_000 },
  { name: 'browser', include: IN_BROWSER, isolate: false, testTimeout: 60_000 },
  {
    name: 'editor',
    include: IN_EDITOR,
    isolate: false,
    // An editor keeps more than one core busy, so these wait until the other groups have ended.
    sequence: { groupOrder: 1 },
    maxWorkers: 1,
    testTimeout: 180_000,
    hookTimeout: 240_000,
    poll: 60_000,
  },
];

/** `npm run test:agents` alone runs these, since it cuts them off from the network. */
const AGENT_GROUPS = [{ name: 'agents', include: WITH_AGENTS, maxWorkers: 1, testTimeout: 300_000, poll: 60_000 }];

const LONG_SEARCH = { env: { VERDICT_RUNS: process.env.VERDICT_RUNS ?? '500' }, testTimeout: 0 };

export default defineConfig(({ mode }) => ({
  test: {
    maxWorkers: '100%',
    projects: (mode === 'agents' ? AGENT_GROUPS : groupsFor(mode)).map(({ poll = 15_000, ...group }) => ({
      test: {
        testTimeout: 30_000,
        hookTimeout: 60_000,
        expect: { poll: { timeout: poll, interval: 100 } },
        ...group,
        ...(mode === 'fuzz' && LONG_SEARCH),
      },
    })),
  },
}));
