// The shape of a profile. From it come its types, its checks, and the help in the user's settings.
import { type Static, type TProperties, type TSchema, Type } from '@sinclair/typebox';
import { choice, flag, list, optional, patterned, shape, text, whole, words } from '../../core/toolkit.ts';

const regex = (description: string) => words(`A regular expression. ${description}`);
const flags = (usual: string) =>
  optional(patterned(`The expression's flags; ${usual} by default.`, /^[gimsuy]*$/, 'letters out of "gimsuy"'));
const note = optional(text('A note for people. It has no effect.'));
const lines = (description: string, usual: number) => optional(whole(`${description} ${usual} by default.`, 1, 200));
const some = <T extends TSchema>(description: string, items: T) => list(description, items, { minItems: 1 });

function primitive<P extends TProperties>(title: string, description: string, properties: P) {
  return optional(shape(title, description, { $schema: note, ...properties }));
}

function pattern<P extends TProperties>(description: string, usualFlags: string, more: P) {
  const properties = { regex: regex('It is tried on each line.'), flags: flags(usualFlags) };
  return shape('pattern', description, { ...properties, label: note, description: note, ...more });
}

function marker(description: string) {
  const asPattern = pattern(description, 'none', {});
  return Type.Unsafe<string | Static<typeof asPattern>>({ ...asPattern, type: ['string', 'object'], minLength: 1 });
}

/** A primitive is named briefly, or by its published id. */
function primitiveName(description: string, meanings: Record<string, string>) {
  const ids = Object.entries(meanings).map(([name, meaning]) => [`adhdev:tui/${name}@1`, meaning]);
  return choice<string>('primitive', description, { ...meanings, ...Object.fromEntries(ids) });
}

const Modal = primitive('modal', 'A question with answers to pick from: the agent waits for approval.', {
  questionPattern: regex('It matches a line of the question.'),
  questionFlags: flags('"i"'),
  questionVariants: optional(list('Other questions, tried in order.', pattern('A question.', '"i"', {}))),
  buttonPattern: regex('It matches the line of one answer, and captures its label.'),
  buttonLabelGroup: optional(whole('The group that captures the label. 1 by default.', 1)),
  buttonFlags: flags('none'),
  selectedPattern: optional(regex('One answer must match it. It tells a menu from a numbered list in prose.')),
  inlineButtonPattern: optional(regex('It captures each label where the answers share a line.')),
  inlineButtonFlags: flags('"i"'),
  scope: optional(
    choice('scope', 'Where the question and its answers must both be.', {
      'between-last-two-separators': 'Below the last rule across the screen, or between the last two. The default.',
      'window-around-question': 'The answers are within "scopeWindowLines" below the question.',
      'whole-screen': 'Anywhere.',
    }),
  ),
  scopeWindowLines: lines('How far below the question its answers may be.', 16),
  contextHeader: optional(
    pattern('What is being approved. Its first group, or else all of it, joins the question.', '"i"', {}),
  ),
  continuationLines: optional(flag('Whether an indented line goes on with the answer above it.')),
  historyPattern: optional(regex('It matches a line of the conversation. No question is looked for at or above it.')),
  keyHints: optional(
    pattern('The line below a menu that names its keys. While it ends the screen, a menu is open.', '"i"', {
      overlayWidth: optional(whole('The width of a dialog that is centred over the conversation, in columns.', 1, 400)),
    }),
  ),
  minButtons: optional(whole('The fewest answers that make a modal. 2 by default.', 1)),
});

function compact<P extends TProperties>(title: string, description: string, more: P) {
  return shape(title, description, {
    compact: words('Text in small letters and digits only, such as "1yes2no".'),
    kind: optional(
      choice('kind', 'How "compact" is read.', {
        substring: 'As text. The default.',
        regex: 'As a regular expression.',
      }),
    ),
    ...more,
  });
}

const ApprovalSquash = primitive(
  'squashed approval',
  'A modal, found by its letters and digits alone, however it was wrapped.',
  {
    cues: some(
      'One of these must be there.',
      compact('cue', 'A sign of a modal.', {
        label: note,
        messageWhenMatched: optional(words('The question to show.')),
      }),
    ),
    footers: optional(
      list('If there are any, one of these must be there too.', compact('footer', "A modal's last words.", {})),
    ),
    buttonRules: optional(
      list(
        'The first that matches gives the answers.',
        compact('button rule', 'A run of answers.', { labels: some('The answers, in order.', words('An answer.')) }),
      ),
    ),
    scope: optional(
      choice('scope', 'Where to look.', {
        'tail-window': 'In the last lines. The default.',
        'whole-screen': 'Anywhere.',
      }),
    ),
    tailWindowLines: lines('How many lines.', 24),
  },
);

const Spinner = primitive('spinner', 'A line that shows only while the agent works.', {
  patterns: some('Any of these.', pattern('A sign of work.', '"i"', {})),
  windowLines: lines('How many of the last lines to search, blank ones and chrome aside.', 8),
});

const SettledPrompt = primitive('prompt', 'The line where the user types. On a quiet screen it means idle.', {
  regex: regex("It matches the prompt's line."),
  flags: flags('none'),
  lineAbove: optional(regex('The line above must match it. It tells the prompt from earlier messages.')),
  windowLines: lines('How many of the last lines to search, blank ones and chrome aside.', 8),
});

const FooterChrome = primitive('footer', 'Hints and badges, which are never taken for a spinner or a prompt.', {
  regions: some(
    'The parts of the footer.',
    shape('region', 'Each line that matches, with its neighbours.', {
      name: note,
      sentinel: shape('sentinel', 'The line to find.', {
        pattern: regex('It is tried on each line.'),
        flags: flags('none'),
      }),
      spanLinesBefore: optional(whole('How many lines above belong to it.', 0, 200)),
      spanLinesAfter: optional(whole('How many lines below belong to it.', 0, 200)),
      anchor: optional(
        choice('anchor', 'Where it may be.', { bottom: 'In the last lines. The default.', any: 'Anywhere.' }),
      ),
      bottomLookbackLines: lines('How many lines.', 12),
    }),
  ),
});

const IndexFinder = primitive('index finder', 'Which line counts when a spinner or a prompt matches several.', {
  strategy: choice('strategy', 'Which match counts.', {
    'last-match': 'The lowest. The default.',
    'first-match': 'The highest.',
    'tail-window-only': 'The lowest, if it is within "tailWindowLines" of the end.',
  }),
  tailWindowLines: lines('How many lines.', 12),
  ignoreInsideRegions: optional(
    list(
      'Lines to pass over, besides the footer.',
      primitiveName('A region.', {
        'footer-chrome': 'The footer.',
        modal: 'The modal.',
        'assistant-block': "The agent's last words.",
      }),
    ),
  ),
});

const OrderedCue = shape('cue', 'Something on the screen.', {
  primitive: primitiveName('What it is.', {
    modal: 'The last line of the modal, squashed or not.',
    spinner: 'The spinner.',
    'settled-prompt': 'The prompt.',
    'footer-chrome': 'The last line of the footer.',
    'assistant-block': "The first line of the agent's last words.",
  }),
  position: choice('position', 'Where it is, seen from the next cue.', {
    above: 'Above it.',
    below: 'Below it.',
    'same-line': 'On its line.',
    any: 'Anywhere. Use this for the last cue.',
  }),
});

const CueOrdering = primitive('cue ordering', 'What it means when cues are in a certain order.', {
  rules: some(
    'Tried in order.',
    shape('rule', 'It applies when all its cues are there, in their positions.', {
      name: words('A name for people.'),
      cues: list('Two or more.', OrderedCue, { minItems: 2 }),
      verdict: choice('verdict', 'What follows.', {
        generating: 'The agent is working.',
        idle: 'It is idle.',
        approval: 'It waits for approval.',
        ignore: 'The first cue is stale, and does not count.',
      }),
    }),
  ),
});

const DispatchOrder = primitive('dispatch order', 'In what order to look. The first group that matches decides.', {
  order: list(
    'By default: modal, cue-ordering, spinner, error-detection, settled-prompt.',
    choice('group', 'What to look for.', {
      modal: '"modal", then "approvalSquash".',
      'approval-stitching': '"approvalSquash" alone.',
      'cue-ordering': 'The rules of "cueOrdering".',
      spinner: '"spinner", then "generatingPattern".',
      'error-detection': '"errorPatterns".',
      'settled-prompt': '"settledPrompt", then "idlePattern".',
    }),
    { minItems: 1, uniqueItems: true },
  ),
  onNoMatch: optional(
    choice('fallback', 'The state when nothing matches.', {
      unknown: 'Unknown. The default.',
      idle: 'Idle, once the screen is quiet.',
      'preserve-last': 'The state before.',
    }),
  ),
});

const AssistantBlock = primitive('assistant block', "The agent's messages. The last one is shown as its last words.", {
  startMarker: marker('The text, or a pattern, on the line that starts a message.'),
  endMarker: optional(
    marker('"next-user-prompt" (the default), "next-start-marker", or the text or pattern of the first line after it.'),
  ),
  skipKinds: optional(
    list(
      'Blocks that are no message. Tools by default.',
      choice('kind', 'A kind of block.', { tool: 'A tool call.', thinking: 'Reasoning.', system: 'A notice.' }),
    ),
  ),
  kindPatterns: optional(
    shape('set of patterns', 'How to know each kind, by the text of the block.', {
      tool: optional(regex('By default: it starts like "Name(", or has a line that starts with ⎿ or └.')),
      thinking: optional(regex('By default: it starts with "Thinking" or "Thought for".')),
      system: optional(regex('By default: it starts with ⚠ or ■.')),
    }),
  ),
  headerLines: optional(whole('How many lines after the marker to leave out.', 0)),
  trimEmptyLeading: optional(flag('Whether to drop blank lines at the start. On by default.')),
  trimEmptyTrailing: optional(flag('Whether to drop blank lines at the end. On by default.')),
  kind: note,
  minLength: optional(whole('Shorter blocks are passed over.', 1)),
});

const SessionProtocol = primitive(
  'set of line patterns',
  'For an agent that prints plain lines. The last line that matches decides.',
  {
    idlePattern: optional(pattern('A line that ends a turn.', '"i"', {})),
    generatingPattern: optional(pattern('A line printed while working.', '"i"', {})),
    errorPatterns: optional(
      list(
        'Tried in order, before the other two.',
        pattern('A line that sets the state.', '"i"', {
          verdict: choice('verdict', 'The state.', {
            idle: 'Idle.',
            generating: 'Working.',
            waiting_approval: 'Waiting for approval; the line is the question.',
          }),
        }),
      ),
    ),
    promptStyle: note,
  },
);

export const Profile = shape('profile', "How to read one agent's screen.", {
  label: optional(words("The name to show. By default the profile's own.", 40)),
  commands: optional(
    some(
      "The programs that start this agent. By default the profile's name.",
      words('A name, without folder or extension.'),
    ),
  ),
  modal: Modal,
  approvalSquash: ApprovalSquash,
  spinner: Spinner,
  settledPrompt: SettledPrompt,
  footerChrome: FooterChrome,
  indexFinder: IndexFinder,
  cueOrdering: CueOrdering,
  dispatchOrder: DispatchOrder,
  assistantBlock: AssistantBlock,
  sessionProtocol: SessionProtocol,
});

export type Profile = Static<typeof Profile>;
export type Primitive<Key extends keyof Profile> = NonNullable<Profile[Key]>;
