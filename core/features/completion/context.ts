import { groupBy, isRecord } from '../../base/collections.ts';
import { kindOfName } from '../../base/file-names.ts';
import { follow, type Key, type Path } from '../../base/json-path.ts';
import type { Problem } from '../../base/problem.ts';
import { type FileKind, kindOfProtocol } from '../../base/protocol.ts';
import { type AnyDocument, Document } from '../../document/document.ts';
import { repairModel } from '../../document/repair-model.ts';
import type { Workspace } from '../../document/workspace.ts';
import { referencesOf } from '../../meaning/symbols/references.ts';
import type { Reference } from '../../meaning/symbols/scope.ts';
import type { Schema } from '../../schema/builders.ts';
import { narrow, schemaAt, typesOf } from '../../schema/navigate.ts';
import { schemaFaults } from '../../schema/validate.ts';
import type { Cursor } from './cursor.ts';

/** A file that has not been read. Completion comes before the check of an edit, and does not wait for it. */
export type UnparsedFile = Pick<AnyDocument, 'file' | 'source'>;

/** What the schema and the table of symbols know about the cursor. */
export class CompletionContext {
  /** The object or list that holds the cursor, as written. */
  readonly owner: Record<Key, unknown>;
  readonly ownerSchema: Schema;
  /** The schema of the value at the cursor. */
  readonly schema: Schema;
  readonly kind: FileKind;
  private model?: AnyDocument;

  constructor(
    readonly workspace: Workspace,
    private readonly original: UnparsedFile,
    readonly cursor: Cursor,
  ) {
    const { written, path } = cursor;
    this.kind = kindOfProtocol(follow(written, ['protocol'])) ?? kindOfName(original.file) ?? 'review';
    const ownerPath = path.slice(0, -1);
    this.owner = (follow(written, ownerPath) ?? {}) as Record<Key, unknown>;
    this.ownerSchema = narrow(schemaAt(this.kind, written, ownerPath) ?? {}, this.owner);
    this.schema = schemaAt(this.kind, written, path) ?? {};
  }

  get file(): string {
    return this.original.file;
  }

  /** Whether the schema leaves the text to the author, who may mean an id that is not defined yet. */
  get takesNewText(): boolean {
    if (this.cursor.expects === 'key') return typeof this.ownerSchema.additionalProperties === 'object';
    return typesOf(this.schema).includes('string') && !this.schema.enum && !('const' in this.schema);
  }

  /** The tolerant model of what is written. It has no ranges, so it costs no second parse. */
  get document(): AnyDocument {
    this.model ??= modelOf(this.kind, this.original, isRecord(this.cursor.written) ? this.cursor.written : {});
    return this.model;
  }

  /** The reference that is being written, if the cursor is in one. */
  reference(): Reference | undefined {
    const { path, expects } = this.cursor;
    const owner = follow(this.document.value, path.slice(0, -1));
    for (const reference of referencesOf(this.workspace, this.document)) {
      const { place } = reference;
      const isHere = place.owner === owner && place.key === path.at(-1);
      if (isHere && (place.part === 'key') === (expects === 'key')) return reference;
    }
    return undefined;
  }
}

function modelOf(kind: FileKind, { file, source }: UnparsedFile, written: object): AnyDocument {
  const faults = schemaFaults(kind, written);
  const refused = faults.flatMap(({ refuses = [] }) => refuses);
  const value = copyAlong(written, refused);
  const cause = { severity: 'error', code: 'matches-the-schema', file } as Problem;
  for (const fault of faults) repairModel(kind, value, fault, cause);
  return new Document(kind, file, source, value as never, [], true) as AnyDocument;
}

/** A copy in which these paths can be changed. All else is shared with the original. */
function copyAlong<T extends object>(original: T, paths: readonly Path[]): T {
  const copy = (Array.isArray(original) ? [...original] : { ...original }) as Record<Key, unknown>;
  const deeper = paths.filter((path) => path.length > 1);
  for (const [key, below] of groupBy(deeper, (path) => path[0] as Key)) {
    copy[key] = copyAlong(
      copy[key] as object,
      below.map((path) => path.slice(1)),
    );
  }
  return copy as T;
}
