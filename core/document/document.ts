import type { Key, Path } from '../base/json-path.ts';
import type { Location, Problem } from '../base/problem.ts';
import type { FileKind } from '../base/protocol.ts';
import type { Feedback, Review } from '../schema/types.ts';
import type { Place } from './place.ts';
import type { Source } from './source.ts';

interface Values {
  review: Review;
  feedback: Feedback;
}

export type ReviewDocument = Document<'review'>;
export type FeedbackDocument = Document<'feedback'>;
export type AnyDocument = ReviewDocument | FeedbackDocument;

/** One file, read. It never changes: new text makes a new document. */
export class Document<K extends FileKind> {
  private holders?: Map<object, { owner: object; key: Key }>;

  constructor(
    readonly kind: K,
    readonly file: string,
    readonly source: Source,
    /** Always of the right type, whatever the text. `refusals.ts` tells what is a stand-in. */
    readonly value: Values[K],
    /** What reading alone finds: syntax, shape, placeholders and secrets. */
    readonly problems: readonly Problem[],
    /** False when `value` is a guess: good enough to find the file by id or to complete in, but not to judge. */
    readonly readable: boolean,
  ) {}

  /** Why the file gave no text at all, if it gave none. */
  get readFailure(): string | undefined {
    return this.problems[0]?.code === 'files-can-be-read' ? this.problems[0].message : undefined;
  }

  /** Past a limit, or after a failure, nothing is read, so no position in the file means anything. */
  get isUnread(): boolean {
    return this.problems.at(-1)?.code === 'within-the-limits' || this.readFailure !== undefined;
  }

  pathOf({ owner, key, part }: Place): Path {
    const path = key === undefined || part === 'absent' ? [] : [key];
    if (owner === this.value) return path;
    this.holders ??= holdersIn(this.value);
    for (let holder = this.holders.get(owner); holder; holder = this.holders.get(holder.owner)) {
      path.unshift(holder.key);
    }
    return path;
  }

  locate(place: Place): Location {
    const range = this.source.rangeAt(this.pathOf(place), place.part === 'key' ? 'key' : undefined);
    return { file: this.file, range };
  }
}

function holdersIn(root: object) {
  const holders = new Map<object, { owner: object; key: Key }>();
  const enter = (owner: object) => {
    for (const key of Array.isArray(owner) ? owner.keys() : Object.keys(owner)) {
      const child = (owner as Record<Key, unknown>)[key];
      if (typeof child !== 'object' || child === null) continue;
      holders.set(child, { owner, key });
      enter(child);
    }
  };
  enter(root);
  return holders;
}
