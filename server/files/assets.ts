import { join } from 'node:path';
import type { Assets } from '../../core/features/page/export.ts';
import { readText } from './read.ts';

/** The offline page's script and styles, which are built beside the running bundle. */
export function pageAssets(): Assets {
  return { script: readText(join(__dirname, 'page.js')), styles: readText(join(__dirname, 'page.css')) };
}
