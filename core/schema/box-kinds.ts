/** Every kind of box but a database's table, with what it stands for. */
export const BOX_KINDS = {
  process: 'A step of any kind.',
  start: 'Where the flow begins.',
  end: 'Where the flow ends well.',
  'end-failed': 'Where the flow ends badly.',
  entry: 'A way in from another flow.',
  exit: 'A way out to another flow.',
  'user-action': 'Something that a person does.',
  'system-action': 'Something that the software does.',
  manual: 'Work done by hand, outside the software.',
  subflow: 'A step that has a diagram of its own.',
  screen: 'A screen that is shown.',
  input: 'Information that comes in.',
  output: 'Information that goes out.',
  document: 'A document.',
  notification: 'A message to a person.',
  decision: 'A question with two or more labelled ways out.',
  'parallel-start': 'Splits into paths that all run.',
  'parallel-join': 'Waits for all paths.',
  merge: 'Brings alternative paths together.',
  'event-choice': 'Follows whichever event comes first.',
  wait: 'A pause.',
  timer: 'Goes on after a set time.',
  deadline: 'The latest time for something.',
  schedule: 'Runs at set times.',
  error: 'Something went wrong.',
  retry: 'Tries again.',
  compensate: 'Undoes earlier work.',
  escalate: 'Passes the matter up.',
  cancel: 'Calls it off.',
  send: 'Sends a message.',
  receive: 'Waits for a message.',
  signal: 'Tells whoever listens.',
  callback: 'Is called back later.',
  data: 'A piece of data.',
  'data-store': 'Where data is kept.',
  loop: 'Repeats.',
  client: 'An app or device that a person uses.',
  service: 'A program that we run.',
  component: 'A part of a program.',
  guard: 'A check that requests pass through.',
  queue: 'Work that waits its turn.',
  external: "Someone else's system.",
  'model-call': 'Asks an AI model.',
  'tool-call': 'The agent uses a tool.',
  retrieval: 'Looks up context.',
  guardrail: 'Checks what the model gets or gives.',
  'human-handoff': 'Hands over to a person.',
  note: 'A remark. It needs no arrows.',
  group: 'A heading for related boxes. It needs no arrows.',
  connector: 'Joins distant places. It needs no arrows.',
  'off-page': 'Goes on elsewhere. It needs no arrows.',
};

export type BoxKind = keyof typeof BOX_KINDS;

type Kinds = ReadonlySet<string>;
const kinds = (...names: BoxKind[]): Kinds => new Set(names);

export const ANNOTATION_KINDS = kinds('note', 'group', 'connector', 'off-page');
export const AI_KINDS = kinds('model-call', 'tool-call', 'retrieval', 'guardrail', 'human-handoff');
const SYSTEM_ONLY_KINDS = kinds('client', 'service', 'component', 'guard', 'queue', 'external');
export const START_KINDS = kinds('start', 'entry');
export const END_KINDS = kinds('end', 'end-failed', 'exit');
/** The boxes at which an agent may stop, and must say why. */
export const STOP_KINDS = kinds('end', 'end-failed', 'exit', 'human-handoff');

/** The boxes that belong in each kind of diagram. */
export const KINDS_OF: Record<'flowchart' | 'system' | 'sequence', Kinds> = {
  flowchart: new Set(Object.keys(BOX_KINDS).filter((kind) => !SYSTEM_ONLY_KINDS.has(kind))),
  system: new Set([...SYSTEM_ONLY_KINDS, 'data-store', ...AI_KINDS, ...ANNOTATION_KINDS]),
  sequence: kinds('client', 'service', 'component', 'queue', 'data-store', 'external', 'note'),
};
