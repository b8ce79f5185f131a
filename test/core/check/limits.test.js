import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { LIMITS } from '../../../core/base/limits.ts';
import { checkFile } from '../../../core/features/check/workspace-check.ts';
import { flow, plan, png } from '../../support/fixtures.js';
import { folderWith } from '../../support/folder.js';
import { CLI } from '../../support/lsp.js';
import { memoryWorkspace } from '../../support/memory-host.js';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));

function problemsIn(content) {
  const workspace = memoryWorkspace({ 'a.review.json': content });
  return checkFile(workspace, workspace.get('a.review.json'));
}

it.each([
  ['500,000 values', () => `[${'{},'.repeat(1e7)}{}]`],
  ['500,000 values', () => `[${'"a"'.repeat(1e7)}`],
  ['100 levels', () => '['.repeat(3e7)],
  ['8,000,000 blanks', () => `${' '.repeat(3e7)}{`],
  ['2,000,000 backslashes', () => `"${'\\'.repeat(3e7)}`],
  ['more problems than can be listed', () => JSON.stringify(plan({ items: many(2e5, () => ({})) }))],
])('refuses a file past "%s" under a heap of 512 MB', (limit, make) => {
  const file = folderWith({ 'a.review.json': make() }).path('a.review.json');
  const call = ['--max-old-space-size=512', CLI, 'check', file];
  const { status, stdout } = spawnSync(process.execPath, call, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  expect(status).toBe(1);
  expect(stdout.split('\n').filter((line) => line.includes('within-the-limits'))).toEqual([
    expect.stringContaining(limit),
  ]);
});

it('lists no more errors than the limit, and says that there are more', () => {
  const items = many(LIMITS.problems + 50, (index) => ({ id: `i${index}`, title: 'Lost', sectionId: 'none' }));
  const errors = problemsIn(plan({ items })).filter(({ severity }) => severity === 'error');
  expect(errors).toHaveLength(LIMITS.problems + 1);
  expect(errors[0].code).toBe('within-the-limits');
});

it('lets no number of warnings fail a check, or hide an error that is found later', () => {
  const brief = { examples: many(LIMITS.problems + 50, () => ({ name: 'A farm', what: 'It composts.' })) };
  const codesOf = (review) => problemsIn(review).flatMap(({ severity, code }) => (severity === 'error' ? code : []));
  const image = { src: `data:image/png;base64,${png({ width: 5000 })}`, alt: 'Wide' };
  expect(codesOf(flow({ brief }))).toEqual([]);
  expect(codesOf(flow({ brief, 'flow/screens/2/image': image }))).toEqual(['screens-are-safe-to-show']);
});
