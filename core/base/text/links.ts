export function isWebAddress(text: string): boolean {
  return /^https?:\/\/[^\s/]\S*$/i.test(text);
}

export interface CodeRef {
  path: string;
  /** From 1. */
  line: number;
}

/** Reads `path:line`. An agent on Windows may have written the path with backslashes. */
export function parseCodeRef(text: string): CodeRef | undefined {
  const [, path, line] = /^([^:]+):([1-9][0-9]*)$/.exec(text) ?? [];
  return path ? { path: path.replaceAll('\\', '/'), line: Number(line) } : undefined;
}
