import { relative, sep } from 'node:path';
import picomatch from 'picomatch';
import { isSkippedFolder, VERDICT_FOLDER } from '../../core/index.ts';
import { isRecord } from '../../core/toolkit.ts';

/** Whether a path below `root` is one that the editor's `files.exclude` hides. A pattern with a condition hides none. */
export function excludedBy(root: string, setting: unknown): (path: string) => boolean {
  const entries = Object.entries(isRecord(setting) ? setting : {});
  const patterns = entries.flatMap(([pattern, isOn]) => (isOn === true && pattern.replace(/\/$/, '')) || []);
  const matches = picomatch([...patterns, ...patterns.map((pattern) => `${pattern}/**`)], { dot: true });
  return (path) => {
    // Whoever hides Verdict's own folder from the Explorer still wants their plans in the inbox.
    const steps = relative(root, path).split(sep);
    const own = steps.indexOf(VERDICT_FOLDER);
    return matches((own < 0 ? steps : steps.slice(0, own)).join('/'));
  };
}

/** Whether a path lies in a folder that is never searched, such as node_modules. */
export function isSkipped(root: string, path: string): boolean {
  return relative(root, path).split(sep).some(isSkippedFolder);
}
