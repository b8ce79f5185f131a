import { type Static, type TProperties, type TSchema, type TUnsafe, Type } from '@sinclair/typebox';
import type { Schema } from '../../schema/builders.ts';
import { Feedback } from '../../schema/feedback.ts';
import { typesOf } from '../../schema/navigate.ts';

/** As `T`, but only the keys `Needed` must be there, and none holds null. */
type Loose<T, Needed extends keyof T = never> = { [Key in keyof T]?: NonNullable<T[Key]> } & Pick<T, Needed>;

/** The same keys and types, without limits or patterns. The feedback's own checks follow, and give the messages. */
function typesOnly(schema: Schema, required = schema.required ?? []): TSchema {
  if (!schema.properties) return typesOf(schema)[0] === 'integer' ? Type.Integer() : Type.String();
  const members = Object.entries(schema.properties).map(([key, member]) => [
    key,
    required.includes(key) ? typesOnly(member) : Type.Optional(typesOnly(member)),
  ]);
  return record(Object.fromEntries(members));
}

/** An entry of feedback as an answers file has it: whatever Verdict can fill in may be left out. */
function loose<S extends TSchema, Needed extends keyof Static<S> & string = never>(schema: S, ...needed: Needed[]) {
  return typesOnly(schema as Schema, needed) as TUnsafe<Loose<Static<S>, Needed>>;
}

const text = Type.Optional(Type.String());
const flag = Type.Optional(Type.Boolean());
const record = <P extends TProperties>(members: P) => Type.Object(members, { additionalProperties: false });
const byId = <T extends TSchema>(value: T) => Type.Optional(Type.Record(Type.String(), value));
const list = <T extends TSchema>(entry: T) => Type.Optional(Type.Array(entry));

const { addedItems, layerVerdicts, comments, proposals, pictures, respondent } = Feedback.properties;

/** The answers in an answered page, or in an answers file. */
export const AnswersFile = record({
  verdicts: byId(Type.String()),
  notes: byId(Type.String()),
  choices: byId(Type.String()),
  // `notes` is ours, and is written only where the two requests have different words.
  requests: byId(record({ example: flag, explain: flag, note: text, notes: byId(Type.String()) })),
  layerVerdicts: byId(loose(Type.Pick(layerVerdicts.items, ['verdict', 'note']))),
  added: list(loose(addedItems.items)),
  // Other tools' pages add the `item` that a comment is shown under, which follows from its diagram.
  comments: list(loose(record({ ...comments.items.properties, item: text }), 'diagram')),
  proposals: list(loose(record({ ...proposals.items.properties, comment: text }), 'diagram', 'op')),
  pictures: list(loose(pictures.items, 'on', 'type', 'width', 'height', 'data')),
  respondent: Type.Optional(loose(respondent)),
  exportedAt: text,
});

export type AnswersFile = Static<typeof AnswersFile>;
