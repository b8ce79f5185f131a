import { chmodSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { generateValidators } from './validators.mjs';

const common = {
  bundle: true,
  minify: true,
  keepNames: false,
  logLevel: 'warning',
  // jsonc-parser's `main` is a UMD file whose requires cannot be bundled.
  mainFields: ['module', 'main'],
};
const forNode = { ...common, platform: 'node', target: 'node20' };

rmSync('dist', { recursive: true, force: true });
await generateValidators();
await Promise.all([
  build({
    ...forNode,
    entryPoints: { cli: 'server/cli/main.ts' },
    outdir: 'dist',
    banner: { js: '#!/usr/bin/env node' },
  }),
]);
chmodSync('dist/cli.js', 0o755);
