// V8's caches for the `verdict` command. Each holds the functions that have run, so a typical call fills it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const env = { ...process.env, VERDICT_WRITE_CACHE: '1' };
const verdict = (args, input) => execFileSync(process.execPath, ['dist/cli.js', ...args], { env, input });

export function removeCaches() {
  for (const file of ['dist/commands.js.cache', 'dist/commands.js.plan.cache']) rmSync(file, { force: true });
}

export function fillCaches() {
  verdict(['check', 'examples', '--root', 'examples']);
  const root = mkdtempSync(join(tmpdir(), 'verdict-'));
  try {
    verdict(['plan', '-', '--no-open', '--name', 'any', '--root', root], readFileSync('docs/architecture.md'));
  } finally {
    rmSync(root, { recursive: true });
  }
}
