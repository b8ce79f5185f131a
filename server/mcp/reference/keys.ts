// The keys of a shape in words, straight from the schema, so that the reference cannot differ from the checker.

import { namesThatFit, type Path, type Schema, variantsOf } from '../../../core/toolkit.ts';

/** Describes each shape once, however often it is met. */
export class KeyList {
  readonly lines: string[] = [];
  private readonly described = new Set<string | undefined>();

  /** `example` says which kind of diagram a box is in, and so which kinds it may have. */
  constructor(
    private readonly example: unknown,
    private readonly leftOut: readonly string[],
  ) {}

  add(schema: Schema, path: Path): void {
    if (schema.items) this.add(schema.items, [...path, 0]);
    for (const variant of variantsOf(schema).values()) this.add(variant, path);
    if (!schema.properties || this.described.has(schema.title)) return;
    this.described.add(schema.title);
    const keys = Object.entries(schema.properties);
    const lines = keys.flatMap(([key, value]) => {
      const name = schema.required?.includes(key) ? `${key}*` : key;
      return [`- ${name} (${typeOf(value)})${meaningOf(value, schema)}`, ...this.namesOf(value, [...path, key])];
    });
    this.lines.push('', `${schema.title}: ${schema.description}`, ...lines);
    for (const [key, value] of keys) if (!this.leftOut.includes(key)) this.add(value, [...path, key]);
  }

  private namesOf(schema: Schema, path: Path): string[] {
    const choice = schema.items ?? schema;
    return namesThatFit(this.example, path, choice).map((name) => `  - "${name}": ${choice.meanings?.[name]}`);
  }
}

/** A tag has the description of its shape. */
function meaningOf({ description }: Schema, owner: Schema): string {
  return description === owner.description ? '' : `: ${description}`;
}

function typeOf(schema: Schema): string {
  if ('const' in schema) return JSON.stringify(schema.const);
  if (schema.enum) return 'one of these';
  if (schema.items) return `list, each ${typeOf(schema.items)}`;
  if (schema.type !== 'string') return schema.title ?? [schema.type].flat().join(' or ');
  if (schema.expects?.startsWith('an id')) return 'id';
  return schema.maxLength ? `text, up to ${schema.maxLength}` : 'text';
}
