import { join } from 'node:path';
import type { Assets } from '../../core/index.ts';
import { readText } from '../../core/index.ts';
import { disk } from './disk.ts';

/** The offline page's script and styles, which are built beside the running bundle. */
export function pageAssets(): Assets {
  return { script: readText(disk, join(__dirname, 'page.js')), styles: readText(disk, join(__dirname, 'page.css')) };
}
