// One of each block with every property filled in, and a screen that holds them all.
import { elementsOf } from '../../core/meaning/review.ts';

const action = (id, label) => ({ id, label });

export const BLOCKS = {
  text: { text: 'Seedlings leave the nursery on Thursdays.' },
  heading: { text: 'Your spring order' },
  button: { id: 'order', label: 'Place the order' },
  input: { id: 'plot', label: 'Plot number', value: 'B-14', placeholder: 'As on your gate' },
  list: { items: ['Tomato, 6 pots', 'Basil, 2 trays', 'Leek, 1 bundle'] },
  header: {
    title: 'AnswersFile swap',
    back: { id: 'back' },
    actions: [action('share', 'Share'), action('help', 'Help')],
  },
  'tab-bar': { items: [action('garden', 'Garden'), action('swap', 'Swap'), action('me', 'Account')], active: 'swap' },
  tabs: { items: [action('herbs', 'Herbs'), action('roots', 'Roots'), action('fruit', 'Fruit')], active: 'roots' },
  'side-menu': { items: [action('beds', 'Beds'), action('harvest', 'Harvest log')], active: 'beds', open: true },
  breadcrumb: { items: ['Nursery', 'Vegetables', 'Tomatoes'] },
  checkbox: { id: 'pots', label: 'I will return the pots', checked: true },
  'radio-group': {
    id: 'handover',
    label: 'Handover',
    options: [action('collect', 'Collect at the shed'), action('deliver', 'Deliver to my plot')],
    selected: 'deliver',
  },
  switch: { id: 'frost', label: 'Warn me of frost', on: true },
  select: { id: 'soil', label: 'Soil', options: ['Clay', 'Loam', 'Sand'], value: 'Loam' },
  'date-time': { id: 'when', label: 'Ready by', mode: 'date-time', value: '2030-04-18T09:30:00Z' },
  search: { id: 'find', placeholder: 'Find a plant', value: 'Runner bean' },
  stepper: { id: 'trays', label: 'Trays', value: 6, min: 2, max: 18, step: 4 },
  slider: { id: 'sun', label: 'Hours of sun', value: 7, min: 4, max: 16 },
  card: {
    id: 'tomato',
    title: 'Cherry tomato',
    text: 'Sweet, early and happy in a pot.',
    actions: [action('reserve', 'Reserve'), action('save', 'Save for later')],
  },
  chip: { text: 'In season', tone: 'positive' },
  image: { alt: 'A tray of seedlings', caption: 'Three weeks after sowing' },
  table: {
    columns: ['Plant', 'Sown', 'Ready'],
    rows: [
      ['Chard', 'March', 'June'],
      ['Squash', 'April', 'September'],
    ],
  },
  avatar: { name: 'Plot Holder' },
  dialog: {
    id: 'confirm',
    title: 'Give up your place?',
    text: 'The next person in line gets it.',
    actions: [action('keep', 'Keep it'), action('release', 'Release')],
  },
  toast: { text: 'Added to your basket' },
  banner: {
    tone: 'caution',
    text: 'Only two are left',
    because: 'A late frost took the rest.',
    canNow: 'Pick another kind.',
  },
  'empty-state': { text: 'Nothing is planted here yet', action: action('plant', 'Plant something') },
  progress: { label: 'Germinating', value: 65 },
};

export const blockOf = (type, changes = {}) => ({ type, ...BLOCKS[type], ...changes });
export const ALL_BLOCKS = Object.keys(BLOCKS).map((type) => blockOf(type));

export const ALL_IDS = ALL_BLOCKS.flatMap(elementsOf).map(({ holder }) => holder.id);
const PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';
export const image = { src: PIXEL, alt: 'The seed catalogue' };
export const hotspots = [
  { id: 'price', x: 20, y: 30, w: 25, h: 10 },
  { id: 'page', x: 10, y: 5, w: 80, h: 90 },
];

export const screenOf = (blocks, more) => ({ id: 'shop', title: 'The shop', blocks, ...more });
export const EVERYTHING = screenOf(ALL_BLOCKS, { image, hotspots });

const NOT_WORDS = new Set(['type', 'id', 'active', 'selected', 'tone', 'mode']);

/** A copy of a block in which `change` has replaced each text and number that is meant to be read. */
export function reworded(block, change) {
  const isRead = (key, value) => !NOT_WORDS.has(key) && ['string', 'number'].includes(typeof value);
  return JSON.parse(JSON.stringify(block), (key, value) => (isRead(key, value) ? change(value) : value));
}

export function wordsOf(block) {
  const words = [];
  reworded(block, (value) => words.push(`${value}`));
  return words;
}
