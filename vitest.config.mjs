import { defineConfig } from 'vitest/config';

const IN_BROWSER = ['test/webview/**/*.test.js'];
const IN_EDITOR = ['test/editor/**/*.test.js'];

// The groups run one after another. A browser keeps two cores busy, and an editor more.
const groups = [
  { name: 'node', include: ['test/**/*.test.js'], exclude: [...IN_BROWSER, ...IN_EDITOR], maxWorkers: '100%' },
  { name: 'browser', include: IN_BROWSER, maxWorkers: '50%', testTimeout: 60_000 },
  { name: 'editor', include: IN_EDITOR, maxWorkers: 1, testTimeout: 180_000, hookTimeout: 240_000, poll: 60_000 },
];

export default defineConfig({
  test: {
    projects: groups.map(({ poll = 15_000, ...group }, groupOrder) => ({
      test: {
        testTimeout: 30_000,
        hookTimeout: 60_000,
        expect: { poll: { timeout: poll, interval: 100 } },
        sequence: { groupOrder },
        ...group,
      },
    })),
  },
});
