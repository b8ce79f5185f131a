import { chmodSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openExamplePlan } from '../../client/commands/open-example.ts';
import { folderWith } from '../support/folder.js';

vi.mock('vscode', () => ({ Uri: { file: (path) => path } }));

it('copies an example to a folder that takes answers, though the extension is read-only', async () => {
  const extension = folderWith({ 'examples/plan/prices-2.review.json': '{}' });
  chmodSync(extension.path('examples/plan'), 0o555);
  const show = vi.fn();
  await openExamplePlan({ preview: { show }, shipped: extension.path });
  chmodSync(extension.path('examples/plan'), 0o755);
  const folder = dirname(show.mock.calls[0][0]);
  onTestFinished(() => rmSync(dirname(folder), { recursive: true }));
  expect(statSync(folder).mode & 0o200).toBe(0o200);
});
