import { isRecord } from '../collections.ts';
import { type AnyDocument, Document } from '../document/document.ts';
import { mendModel } from '../document/mend-model.ts';
import { follow, type Key } from '../document/place.ts';
import type { Host } from '../host.ts';
import type { Problem } from '../problem.ts';
import type { Schema } from '../schema/builders.ts';
import { narrow, schemaAt } from '../schema/navigate.ts';
import { schemaFaults } from '../schema/validate.ts';
import { referencesOf } from '../symbols/references.ts';
import type { Reference } from '../symbols/scope.ts';
import type { Slot } from './slot.ts';

/** What the schema and the table of symbols know about a slot. */
export class Site {
  /** The object or list that holds the slot, as written. */
  readonly owner: Record<Key, unknown>;
  readonly ownerSchema: Schema;
  /** The schema of the value in the slot. */
  readonly schema: Schema;
  private model?: AnyDocument;

  constructor(
    readonly host: Host,
    private readonly original: AnyDocument,
    readonly slot: Slot,
  ) {
    const { written, path } = slot;
    const ownerPath = path.slice(0, -1);
    this.owner = (follow(written, ownerPath) ?? {}) as Record<Key, unknown>;
    this.ownerSchema = narrow(schemaAt(original.kind, written, ownerPath) ?? {}, this.owner);
    this.schema = schemaAt(original.kind, written, path) ?? {};
  }

  get file(): string {
    return this.original.file;
  }

  get kind(): AnyDocument['kind'] {
    return this.original.kind;
  }

  /** The tolerant model of what is written. It has no ranges, so it costs no second parse. */
  get document(): AnyDocument {
    if (!this.model) {
      const { kind, file, source } = this.original;
      const value = isRecord(this.slot.written) ? structuredClone(this.slot.written) : {};
      const cause = { severity: 'error', code: 'matches-the-schema', file } as Problem;
      for (const fault of schemaFaults(kind, value)) mendModel(kind, value, fault, cause);
      this.model = new Document(kind, file, source, value as never, [], true) as AnyDocument;
    }
    return this.model;
  }

  /** The reference that is being written, if the slot is one. */
  reference(): Reference | undefined {
    const { path, expects } = this.slot;
    const owner = follow(this.document.value, path.slice(0, -1));
    return referencesOf(this.host, this.document).find(
      ({ place }) =>
        place.owner === owner && place.key === path.at(-1) && (place.part === 'key') === (expects === 'key'),
    );
  }
}
