import type { Static, TProperties } from '@sinclair/typebox';
import {
  choice,
  constant,
  flag,
  id,
  list,
  number,
  optional,
  reference,
  shape,
  text,
  variants,
  words,
} from './builders.ts';
import { tone } from './common.ts';

const elementId = id('The name that a step\'s "on" uses for this element. Unique on its screen.');
const label = (maxLength: number) => words('The words beside or on the control.', maxLength);
const placeholder = optional(text('The grey hint shown while it is empty.', 120));

const Action = shape('action', 'Something to tap.', { id: elementId, label: words('Its words.', 120) });
const actions = list('Its buttons.', Action);
const active = reference(id('The id of the entry that is shown as current.'));

const range = {
  id: elementId,
  label: label(120),
  value: number('The current number, from "min" to "max".'),
  min: number('The lowest number.'),
  max: number('The highest number.'),
};

function block<const T extends string, P extends TProperties>(type: T, description: string, properties: P) {
  return shape(`${type} block`, description, { type: constant(description, type), ...properties });
}

export const Block = variants('block', 'One part of a drawn screen.', 'type', [
  block('text', 'A paragraph.', { text: words('What it says.', 600) }),
  block('heading', 'A large line of text.', { text: words('What it says.', 200) }),
  block('button', 'A button.', { id: elementId, label: label(120) }),
  block('input', 'A field to type in.', {
    id: elementId,
    label: label(120),
    value: optional(text('What has been typed.', 300)),
    placeholder,
  }),
  block('list', 'Rows of plain text.', { items: list('The rows; at least one.', words('One row.', 200)) }),
  block('header', 'The bar at the top of a screen.', {
    title: words('The name in the bar.', 120),
    back: optional(shape('back arrow', 'Adds a back arrow.', { id: elementId })),
    actions: optional(actions),
  }),
  block('tab-bar', 'The main navigation, at the bottom of a screen.', {
    items: list('Two to five destinations.', Action),
    active,
  }),
  block('tabs', 'Tabs within a screen.', { items: list('Two or more tabs.', Action), active }),
  block('side-menu', 'A menu at the side.', {
    items: list('Its entries.', Action),
    active: optional(active),
    open: flag('Whether the menu is spread out.'),
  }),
  block('breadcrumb', 'The path to this screen.', {
    items: list('Two or more places, outermost first.', words('One place.', 120)),
  }),
  block('checkbox', 'A box to tick.', { id: elementId, label: label(200), checked: flag('Whether it is ticked.') }),
  block('radio-group', 'A few options, of which one is taken.', {
    id: elementId,
    label: label(200),
    options: list('Two or more options.', Action),
    selected: optional(reference(id('The id of the option that is taken.'))),
  }),
  block('switch', 'An on/off switch.', { id: elementId, label: label(200), on: flag('Whether it is on.') }),
  block('select', 'A drop-down list.', {
    id: elementId,
    label: label(200),
    options: list('What it offers; at least one.', words('One option.', 120)),
    value: optional(text('The option that is taken.', 120)),
  }),
  block('date-time', 'A date or time picker.', {
    id: elementId,
    label: label(120),
    mode: choice('mode', 'What it picks.', {
      date: 'A day: 2030-01-31.',
      time: 'A 24-hour time: 17:00.',
      'date-time': 'A moment in UTC: 2030-01-31T17:00:00Z.',
    }),
    value: optional(text('What is picked, in the form that "mode" names.', 40)),
  }),
  block('search', 'A search field.', { id: elementId, placeholder, value: optional(text('The search words.', 200)) }),
  block('stepper', 'A number with minus and plus.', {
    ...range,
    step: optional(number('How much one tap changes it.', { exclusiveMinimum: 0 })),
  }),
  block('slider', 'A number on a track.', range),
  block('card', 'A framed group.', {
    id: optional(elementId),
    title: words('Its heading.', 160),
    text: optional(text('The text under the heading.', 600)),
    actions: optional(actions),
  }),
  block('chip', 'A small status label.', { text: words('What it says.', 60), tone: optional(tone('Its colour.')) }),
  block('image', 'The place of a picture.', {
    alt: words('What the picture shows.', 200),
    caption: optional(text('The line under it.', 200)),
  }),
  block('table', 'Rows and columns.', {
    columns: list('The column headings.', words('One heading.', 80), { minItems: 1 }),
    rows: list('The rows.', list('One cell for each column.', text('One cell.', 200))),
  }),
  block('avatar', "A person's initials and name.", { name: words('The name.', 80) }),
  block('dialog', 'A question over the screen.', {
    id: optional(elementId),
    title: words('The question.', 160),
    text: optional(text('What else to know.', 600)),
    actions: list('Its buttons; at least one.', Action),
  }),
  block('toast', 'A short, passing message.', { text: words('What it says.', 200) }),
  block('banner', 'A message that stays.', {
    tone: tone('What kind of news it is.'),
    text: words('What happened.', 300),
    because: optional(text('Why it happened.', 300)),
    canNow: optional(text('What the person can do about it.', 300)),
  }),
  block('empty-state', 'What shows when there is nothing yet.', {
    text: words('What it says.', 300),
    action: optional(Action),
  }),
  block('progress', 'A progress bar.', {
    label: optional(text('What is under way.', 120)),
    value: optional(number('How far it is, from 0 to 100. Leave it out when that is not known.')),
  }),
]);

export type Action = Static<typeof Action>;
export type Block = Static<typeof Block>;
export type BlockOf<T extends Block['type']> = Extract<Block, { type: T }>;
