import { defineConfig } from 'vitest/config';

const IN_BROWSER = ['test/webview/**/*.test.js', 'test/release/browser.test.js'];
const IN_EDITOR = ['test/editor/**/*.test.js', 'test/release/editor.test.js'];
const INSTALLING = ['test/install/**/*.test.js'];

// The groups run one after another. A browser keeps two cores busy, and an editor more.
const groups = [
  {
    name: 'node',
    include: ['test/**/*.test.js'],
    exclude: [...IN_BROWSER, ...IN_EDITOR, ...INSTALLING],
    maxWorkers: '100%',
  },
  { name: 'install', include: INSTALLING, testTimeout: 600_000 },
  { name: 'browser', include: IN_BROWSER, maxWorkers: '50%', testTimeout: 60_000 },
  { name: 'editor', include: IN_EDITOR, maxWorkers: 1, testTimeout: 180_000, hookTimeout: 240_000, poll: 60_000 },
];

const LONG_SEARCH = { env: { VERDICT_RUNS: process.env.VERDICT_RUNS ?? '500' }, testTimeout: 0 };

export default defineConfig(({ mode }) => ({
  test: {
    projects: groups.map(({ poll = 15_000, ...group }, groupOrder) => ({
      test: {
        testTimeout: 30_000,
        hookTimeout: 60_000,
        expect: { poll: { timeout: poll, interval: 100 } },
        sequence: { groupOrder },
        ...group,
        ...(mode === 'fuzz' && LONG_SEARCH),
      },
    })),
  },
}));
