// Which files a piece of work has looked at, so that its result can be kept until one of them changes.

import { type Host, quietly } from '../../core/index.ts';

/** The state of each path, as it was before the first look. */
export type Footprint = ReadonlyMap<string, string | undefined>;

/** Of a folder, only that it is one: its version changes with every file that is written in it. */
function stateOf(host: Host, path: string): string | undefined {
  const info = quietly(() => host.stat(path));
  return info?.type === 'file' ? info.version : info?.type;
}

export function isUnchanged(host: Host, footprint: Footprint): boolean {
  return [...footprint].every(([path, state]) => stateOf(host, path) === state);
}

/** It does not cover the listing of folders. */
export class FootprintHost {
  readonly host: Host;
  private footprint?: Map<string, string | undefined>;

  constructor(inner: Host) {
    const noted = (path: string) => {
      if (this.footprint?.has(path) === false) this.footprint.set(path, stateOf(inner, path));
      return path;
    };
    this.host = {
      ...inner,
      stat: (path) => inner.stat(noted(path)),
      realPath: (path) => inner.realPath(noted(path)),
      read: (file, part) => inner.read(noted(file), part),
    };
  }

  track<T>(work: () => T): { result: T; footprint: Footprint } {
    const footprint = new Map();
    this.footprint = footprint;
    try {
      return { result: work(), footprint };
    } finally {
      this.footprint = undefined;
    }
  }
}
