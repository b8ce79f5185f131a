// Which way imports may point. docs/architecture.md says what each layer holds.
import { posix } from 'node:path';

/** The parts of a folder, lowest first. A part imports only from those before it. */
const LAYERS = {
  core: [
    'base',
    'schema',
    'document',
    'meaning',
    'rules',
    'features',
    'service',
    'messages',
    'index',
    'language',
    'toolkit',
    'faults',
  ],
  'core/meaning': [
    'verdict-sets',
    'review',
    'plan',
    'change',
    'line-edits',
    'diagrams',
    'layout',
    'answers',
    'chains',
    'symbols',
  ],
  'core/features': [
    'check',
    'form',
    'starters',
    'next-round',
    'plan',
    'change',
    'navigation',
    'fixes',
    'completion',
    'view',
    'page',
    'status',
    'report',
  ],
  server: ['files', 'problem-text', 'agents', 'plans', 'changes', 'setup', 'lsp', 'open', 'mcp', 'hooks', 'cli'],
  webview: [
    'styles',
    'ui',
    'screen',
    'diagram',
    'position',
    'host',
    'mermaid-script',
    'code-requests',
    'state',
    'text',
    'common',
    'form',
    'rounds',
    'item',
    'comments',
    'flow',
    'board',
    'cards',
    'page',
    'plan',
    'change',
    'App',
    'offline',
    'served',
    'panel',
  ],
};

const CORE_ENTRIES = ['core/index.ts', 'core/messages.ts', 'core/language.ts', 'core/toolkit.ts'];

/** What each top folder may import from the others: a file, or all that is in a folder. */
const REACH = {
  core: [],
  desk: CORE_ENTRIES,
  agents: CORE_ENTRIES,
  server: [...CORE_ENTRIES, 'desk/', 'agents/', 'package.json'],
  client: [...CORE_ENTRIES, 'desk/', 'agents/', 'examples/'],
  // The page runs in a browser with no files, so it takes the pure parts and never the service.
  webview: [
    'core/messages.ts',
    'core/base/',
    'core/schema/',
    'core/meaning/',
    'core/features/form/',
    'core/features/view/',
    'core/features/page/',
    'core/features/status/plan-text.ts',
  ],
};

export const SOURCE_FOLDERS = Object.keys(REACH);

const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?'(\.[^']*)'/g;

/** A message for each import in this source file that points the wrong way. Paths are from the top of the project. */
export function* wrongImports(file, text) {
  for (const { 1: specifier, index } of text.matchAll(RELATIVE_IMPORT)) {
    const fault = faultOf(file, posix.join(posix.dirname(file), specifier));
    if (fault) yield `${file}:${text.slice(0, index).split('\n').length}: ${fault}`;
  }
}

function faultOf(file, target) {
  const [from, to] = [file.split('/'), target.split('/')];
  const fork = from.findIndex((name, depth) => name !== to[depth]);
  if (fork === 0) {
    const reach = REACH[from[0]];
    if (reach.some((allowed) => target.startsWith(allowed))) return undefined;
    return `${from[0]}/ may not import ${target}. It may import ${reach.join(', ') || 'no other folder'}.`;
  }

  const folder = from.slice(0, fork).join('/');
  const layers = LAYERS[folder];
  if (!layers) return undefined;
  const [own, other] = [from[fork], to[fork]].map((name) => posix.parse(name).name);
  const unlisted = [own, other].find((name) => !layers.includes(name));
  if (unlisted) return `${folder}/${unlisted} is in no layer. Add it to scripts/lint/layers.mjs.`;
  if (layers.indexOf(other) <= layers.indexOf(own)) return undefined;
  return `${folder}/${own} lies below ${folder}/${other}, so it may not import ${target}.`;
}
