import { basename, dirname, join } from 'node:path';
import { quietly } from '../../core/index.ts';
import { disk } from './disk.ts';

const folded = (name: string) => name.normalize().toLowerCase();

/**
 * An absolute path as its folders list it. Some disks open a file under any case of its name. Under another name
 * than the listed one, a review would pass for a second one, which no feedback answers.
 */
export function spelledAsOnDisk(file: string): string {
  if (dirname(file) === file) return file;
  const [folder, name] = [spelledAsOnDisk(dirname(file)), basename(file)];
  const names = quietly(() => disk.list(folder).map((entry) => entry.name)) ?? [];
  if (names.includes(name) || !disk.stat(file)) return join(folder, name);
  return join(folder, names.find((listed) => folded(listed) === folded(name)) ?? name);
}
