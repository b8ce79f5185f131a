import { chmodSync } from 'node:fs';
import { build } from 'esbuild';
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

await generateValidators();
await Promise.all([
  build({ ...forNode, entryPoints: { cli: 'server/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } }),
  build({ ...forNode, entryPoints: { server: 'server/lsp/main.ts' } }),
  build({ ...forNode, entryPoints: { mcp: 'server/mcp/main.ts' } }),
  build({ ...forNode, entryPoints: { desk: 'core/desk/index.ts' } }),
  build({ ...forNode, entryPoints: { extension: 'client/extension.ts' }, external: ['vscode'] }),
  build({ ...forNode, entryPoints: { agents: 'core/agents/status/index.ts' } }),
  build({ ...forPage, entryPoints: { panel: 'webview/panel.tsx', page: 'webview/offline.tsx' } }),
]);
writeProfileSchema();
chmodSync('dist/cli.js', 0o755);
