// What makes the `verdict` command start sooner: changes to its bundles, and V8's caches of them.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const COMMAND_BUNDLES = {
  commands: 'server/cli/main.ts',
  check: 'server/cli/plain-check.ts',
  'turn-end': 'server/cli/turn-end.ts',
};

/** A plan is parsed once, before V8 has optimised anything. These depend on the exact text of markdown-it. */
const PARSER_PATCHES = [
  {
    name: 'set the fields of a token plainly',
    from: /(function _defineProperty\(e, r, t\) \{)[^}]*\}[^}]*\}/,
    to: '$1 e[r] = t; }',
  },
  {
    name: 'decode the table of entities when one is met',
    from: /var htmlDecodeTree = (.*);([\s\S]*?const decodeTree = htmlDecodeTree)/,
    to: 'var htmlDecodeTree, decodedTree = () => $1;$2 ??= decodedTree()',
  },
  {
    name: "skip to a line's end",
    from: /\t(if \(ch === 10 \|\| pos === len - 1\) \{)/,
    to: 'if (ch !== 10 && pos < len - 1) { pos = (s.indexOf("\\n", pos) + 1 || len) - 2; continue; } $1',
  },
];

export function patchParser(code) {
  return PARSER_PATCHES.reduce((before, { name, from, to }) => {
    if (!from.test(before)) throw new Error(`The patch "${name}" matches none of markdown-it's code.`);
    return before.replace(from, to);
  }, code);
}

export const fasterParser = {
  name: 'faster-parser',
  setup(build) {
    build.onLoad({ filter: /markdown-it\.cjs\.js$/ }, ({ path }) => ({
      contents: patchParser(readFileSync(path, 'utf8')),
    }));
  },
};

/** One wide character, which esbuild leaves in a pattern, would double the size of the whole text in memory. */
function escapeWideCharacters(code) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return code.replace(/[\u0080-\uffff]/g, escaped);
}

/** A command writes its own cache at its first call, but cannot where it is installed read-only. */
function fillCaches() {
  rmSync('dist/cache', { recursive: true, force: true });
  const verdict = (args) => execFileSync(process.execPath, ['dist/cli.js', ...args]);
  verdict(['check', 'examples/flow', '--root', 'examples']);
  const root = mkdtempSync(join(tmpdir(), 'verdict-'));
  try {
    const plan = join(root, 'plan.md');
    writeFileSync(plan, readFileSync('docs/architecture.md'));
    verdict(['plan', plan, '--no-open', '--root', root]);
  } finally {
    rmSync(root, { recursive: true });
  }
}

export function finishCommand() {
  for (const name of Object.keys(COMMAND_BUNDLES)) {
    const file = `dist/${name}.js`;
    const code = escapeWideCharacters(readFileSync(file, 'utf8'));
    writeFileSync(file, `//${createHash('sha256').update(code).digest('hex').slice(0, 12)}\n${code}`);
  }
  fillCaches();
}
