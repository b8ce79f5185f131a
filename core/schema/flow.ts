import type { Static } from '@sinclair/typebox';
import { Block } from './blocks.ts';
import { choice, flag, id, list, number, optional, patterned, reference, shape, text, words } from './builders.ts';

const CODE_REF = /^[^:\s]+:[1-9][0-9]*$/;

const device = (description: string) =>
  choice('device', description, {
    phone: 'A phone. This is the default.',
    desktop: 'An application window on a computer.',
    website: 'A web page in a browser.',
  });

const claim = {
  status: optional(
    choice('status', 'How real this is.', {
      proposed: 'Designed, and not built yet.',
      exists: 'In the product today. This needs a "basis".',
      suggested: 'Nobody asked for it; the agent thinks it is missing.',
    }),
  ),
  basis: optional(
    shape('basis', 'How the agent knows.', {
      kind: choice('kind of basis', 'Where the knowledge comes from.', {
        assumption: 'The agent assumed it. Say why in "note".',
        code: 'The code. Give path:line in "ref".',
        prd: 'A requirements document. Name it in "ref".',
        docs: 'Documentation. Name it in "ref".',
        conversation: 'Something that was said. Put it in "note".',
      }),
      ref: optional(text('Where to look it up.', 300)),
      note: optional(text('What was said or assumed.', 600)),
    }),
  ),
};

const entryId = id('The name under which this entry can be judged. Unique within its step.');

const entryProof = {
  status: choice('status', 'Whether the code does this today.', {
    proposed: "The agent's design.",
    exists: 'The code does it today. This needs a "ref".',
  }),
  ref: optional(
    patterned(
      'The line of code that shows it, from the project folder.',
      CODE_REF,
      'a path and a line number with no spaces, such as "src/cart.ts:12"',
    ),
  ),
};

const SystemEntry = shape('system entry', 'Something that runs for this outcome.', {
  id: entryId,
  kind: choice('kind of entry', 'What it is.', {
    component: 'Our own code.',
    external: "Someone else's service.",
    guard: 'A check that must pass.',
  }),
  name: words('What it is called.', 160),
  ...entryProof,
});

const DataField = shape('changed field', 'One value that changes.', {
  name: words('The name of the field.', 120),
  before: optional(text('Its value before.', 300)),
  after: optional(text('Its value afterwards.', 300)),
});

const DataEntry = shape('data entry', 'A record that this outcome changes.', {
  id: entryId,
  entity: words('The table or kind of record.', 120),
  change: choice('change', 'What happens to the record.', {
    update: 'It is changed.',
    insert: 'It is created.',
    delete: 'It is removed.',
  }),
  ...entryProof,
  fields: optional(list('The values that change.', DataField)),
});

const Outcome = shape('outcome', 'One way that a step can turn out.', {
  label: optional(words('When it turns out this way. Required where a step has several outcomes.', 120)),
  effect: words('What happens.', 300),
  to: reference(id('The screen that it leads to.')),
  because: optional(text('Why it turned out this way.', 300)),
  canNow: optional(text('What the person can do next.', 300)),
  system: optional(list('What runs behind it.', SystemEntry)),
  data: optional(list('What is stored or removed.', DataEntry)),
});

export const Step = shape('step', 'Makes this item a move in the flow: a tap, and what comes of it.', {
  goal: optional(words('What the person wants: "to pay less".', 200)),
  part: optional(reference(id('The part of the flow that this step belongs to.'))),
  ...claim,
  from: reference(id('The screen that it starts on.')),
  on: reference(id('The element of that screen that is tapped.')),
  outcomes: list('The ways it can turn out. The reviewer picks one.', Outcome, { minItems: 1 }),
});

const percent = (description: string) => number(`${description}, in percent.`, { minimum: 0, maximum: 100 });

const Hotspot = shape('hotspot', 'An area of the screenshot that can be tapped.', {
  id: id('The name that a step\'s "on" uses for this area.'),
  x: percent('Its distance from the left edge'),
  y: percent('Its distance from the top edge'),
  w: percent('Its width'),
  h: percent('Its height'),
});

const Screen = shape('screen', 'What the person sees at one moment.', {
  id: id('The name that steps use for this screen.'),
  title: words('What the screen is called.', 120),
  device: optional(device("The frame for this screen, where it differs from the flow's.")),
  end: optional(flag('True where the flow may stop. A screen that no step leaves needs this.')),
  blocks: optional(list('What is on the screen, from top to bottom.', Block)),
  image: optional(
    shape('screenshot', 'A picture of the real screen.', {
      src: patterned(
        'The picture itself, inline. At most 2 MiB and 4096 px a side.',
        /^data:image\/(png|jpeg|webp);base64,/,
        'an inline PNG, JPEG or WebP, starting like "data:image/png;base64,"',
      ),
      alt: words('What the picture shows.', 200),
    }),
  ),
  hotspots: optional(list('The areas of the screenshot that steps start from.', Hotspot)),
});

const Part = shape('part', 'A named stretch of the flow.', {
  id: id('The name that steps and other parts use for this part.'),
  title: words('What the part is called.', 120),
  parent: optional(reference(id('The part that holds this one.'))),
  ...claim,
});

const Layer = choice('layer', 'One kind of detail.', {
  ui: 'The screens.',
  flow: 'What each step does, and why.',
  system: 'What runs.',
  data: 'What is stored.',
});

export const Flow = shape('flow', 'Screens that the reviewer clicks through. Items with a "step" link them.', {
  start: reference(id('The first screen.')),
  device: optional(device('The frame around every screen.')),
  layers: optional(
    shape('layer setting', 'Which details are shown.', {
      default: optional(list('The layers that are on at first.', Layer, { uniqueItems: true })),
    }),
  ),
  screens: list('Every screen of the flow.', Screen, { minItems: 1 }),
  parts: optional(list('Named stretches of the flow. With parts, every step must name its own.', Part)),
});

export type SystemEntry = Static<typeof SystemEntry>;
export type DataEntry = Static<typeof DataEntry>;
export type Outcome = Static<typeof Outcome>;
export type Step = Static<typeof Step>;
export type Hotspot = Static<typeof Hotspot>;
export type Screen = Static<typeof Screen>;
export type Part = Static<typeof Part>;
export type Layer = Static<typeof Layer>;
export type Flow = Static<typeof Flow>;
export type Device = NonNullable<Flow['device']>;
export type Claim = Pick<Step, 'status' | 'basis'>;
