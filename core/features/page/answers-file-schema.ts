import { type Static, type TProperties, type TSchema, Type } from '@sinclair/typebox';

const text = Type.Optional(Type.String());
const whole = Type.Optional(Type.Integer());
const flag = Type.Optional(Type.Boolean());
const record = <P extends TProperties>(members: P) => Type.Object(members, { additionalProperties: false });
const byId = <T extends TSchema>(value: T) => Type.Optional(Type.Record(Type.String(), value));
const list = <T extends TSchema>(entry: T) => Type.Optional(Type.Array(entry));

/** The answers in an answered page, or in an answers file. Only types are checked here: the feedback's own checks follow. */
export const AnswersFile = record({
  verdicts: byId(Type.String()),
  notes: byId(Type.String()),
  choices: byId(Type.String()),
  // `notes` is ours, and is written only where the two requests have different words.
  requests: byId(record({ example: flag, explain: flag, note: text, notes: byId(Type.String()) })),
  layerVerdicts: byId(record({ verdict: text, note: text })),
  added: list(record({ id: text, title: text, body: text, sectionLabel: text, verdict: text, note: text })),
  comments: list(
    record({
      id: text,
      diagram: Type.String(),
      node: text,
      edge: Type.Optional(record({ from: Type.String(), to: Type.String(), nth: whole })),
      label: text,
      note: text,
    }),
  ),
  proposals: list(
    record({
      id: text,
      diagram: Type.String(),
      op: Type.String(),
      node: text,
      from: text,
      to: text,
      nth: whole,
      text,
      label: text,
      why: text,
      comment: text,
    }),
  ),
  pictures: list(
    record({
      id: text,
      on: Type.String(),
      onTitle: text,
      screen: text,
      type: Type.String(),
      width: Type.Integer(),
      height: Type.Integer(),
      data: Type.String(),
    }),
  ),
  respondent: Type.Optional(record({ name: text, role: text })),
  exportedAt: text,
});

export type AnswersFile = Static<typeof AnswersFile>;
