import { chmodSync } from 'node:fs';
import { build } from 'esbuild';
import { COMMAND_BUNDLES, fasterParser, finishCommand } from './command-bundle.mjs';
import { copyMermaid } from './copy-mermaid.mjs';
import { loadOnFirstCall } from './load-on-first-call.mjs';
import { packPageScript } from './pack-page.mjs';
import { writeProfileSchema } from './profile-schema.mjs';
import { generateValidators } from './validators.mjs';

const common = {
  bundle: true,
  minify: true,
  outdir: 'dist',
  logLevel: 'warning',
  // jsonc-parser's `main` is a UMD file whose requires cannot be bundled.
  mainFields: ['module', 'main'],
};
const forNode = { ...common, platform: 'node', target: 'node20' };
const forPage = { ...common, target: 'es2022', loader: { '.svg': 'text' } };
const asFunction = { banner: { js: '(function (require, __dirname, module) {' }, footer: { js: '})' } };

await generateValidators();
await Promise.all([
  build({ ...forNode, entryPoints: { cli: 'server/cli/launch.ts' }, banner: { js: '#!/usr/bin/env node' } }),
  build({
    ...forNode,
    ...asFunction,
    entryPoints: COMMAND_BUNDLES,
    plugins: [fasterParser, loadOnFirstCall],
  }),
  build({
    ...forNode,
    entryPoints: {
      extension: 'client/extension.ts',
      server: 'server/lsp/main.ts',
      mcp: 'server/mcp/main.ts',
      'page-server': 'server/open/page-server.ts',
      faults: 'core/faults.ts',
      desk: 'desk/index.ts',
      agents: 'agents/status/index.ts',
    },
    external: ['vscode'],
  }),
  build({
    ...forPage,
    entryPoints: { panel: 'webview/panel.tsx', page: 'webview/offline.tsx', served: 'webview/served.tsx' },
  }),
]);
packPageScript('dist/page.js');
copyMermaid('dist/mermaid.js');
writeProfileSchema();
chmodSync('dist/cli.js', 0o755);
finishCommand();
