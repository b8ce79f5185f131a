import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Assets } from '../../core/index.ts';
import { readText } from '../../core/index.ts';
import { disk } from './disk.ts';

/** The offline page's scripts and styles, which are built beside the running bundle. */
export function pageAssets(): Assets {
  const built = (name: string) => readText(disk, join(__dirname, name));
  return {
    script: built('page.js'),
    styles: built('page.css'),
    packedMermaid: () => gzipSync(built('mermaid.js')).toString('base64'),
  };
}
