import { button, ENTRY, flow, plan, png, stepItem } from '../../support/fixtures.js';
import { checks, error, mode, warning } from '../check/check.js';

const STEP = 'items/0/step';
const OUTCOME = `${STEP}/outcomes/0`;
const SHELF = 'flow/screens/0';
const SHED = { id: 'shed', title: 'Shed', end: true };
const unresolved = (at, words) => error('flow-resolves', at, words);
const action = (id) => ({ id, label: id });

checks('steps', {
  'a flow is fine': [flow()],
  'an unknown start': [flow({ 'flow/start': 'shelv' }), unresolved('"shelv"', 'Did you mean "shelf"?')],
  'an unknown from': [flow({ [`${STEP}/from`]: 'shed' }), unresolved('"shed"')],
  'an unknown to': [flow({ [`${OUTCOME}/to`]: 'shed' }), unresolved('"shed"')],
  'an element of another screen': [
    flow({ [`${STEP}/on`]: 'checkout' }),
    unresolved('"checkout"', 'on the screen "shelf"'),
  ],
  'a repeated screen id': [
    flow({ 'flow/screens/-': { ...SHED, id: 'thanks' } }),
    unresolved('"thanks"', 'already called'),
  ],
  'one of two outcomes has no label': [
    flow({ [`${STEP}/outcomes/-`]: { label: 'Free', effect: 'Done.', to: 'thanks' } }),
    unresolved(`/${OUTCOME}`, '"label"'),
  ],
  'two steps may share from and on': [flow({ 'items/-': stepItem('again', 'shelf', 'take', 'thanks') })],
  'a step without a flow': [plan({ 'items/-': stepItem('go', 'a', 'b', 'c') }), warning('flow-resolves', '"step"')],
  'a step without a goal': [flow({ [`${STEP}/goal`]: undefined }), warning('flow-explains-itself', '"step"', '"goal"')],
  'an outcome without canNow': [
    flow({ [`${OUTCOME}/canNow`]: undefined }),
    warning('flow-explains-itself', `/${OUTCOME}`, '"canNow"'),
  ],
  'an end needs no canNow': [flow({ 'items/1/step/outcomes/0/canNow': undefined })],
  'a website is a device': [flow({ 'flow/device': 'website', [`${SHELF}/device`]: 'website' })],
});

const startingFrom = (block) => [flow({ [`${SHELF}/blocks`]: [block] })];

checks('a step can start from', {
  'a back arrow': startingFrom({ type: 'header', title: 'H', back: { id: 'take' } }),
  'one of the actions': startingFrom({ type: 'card', title: 'C', actions: [action('take')] }),
  'the action': startingFrom({ type: 'empty-state', text: 'E', action: action('take') }),
  'one of the items': startingFrom({ type: 'tabs', items: [action('a'), action('take')], active: 'a' }),
  'one of the options': startingFrom({
    type: 'radio-group',
    id: 'r',
    label: 'R',
    options: [action('a'), action('take')],
  }),
});

const notWhole = (at, words) => error('flow-has-no-orphans-or-dead-ends', at, words);

checks('orphans and dead ends', {
  'a screen that nothing reaches': [flow({ 'flow/screens/-': SHED }), notWhole('"shed"', 'No path from the start')],
  'a dead end': [flow({ 'flow/screens/2/end': undefined }), notWhole('"thanks"', '"end": true')],
  'screens behind an orphan are one fault': [
    flow({ [`${OUTCOME}/to`]: 'shelf' }),
    notWhole('"basket"', 'nor the screen behind it'),
  ],
  'alone, a later round gets a warning': [
    flow({ continues: 'before', 'flow/screens/-': SHED }),
    warning('flow-is-whole-only-with-the-rounds-before', '"shed"'),
  ],
});

const withParts = (edits) =>
  flow({
    'flow/parts': [
      { id: 'shop', title: 'Shop' },
      { id: 'till', title: 'Till', parent: 'shop' },
    ],
    [`${STEP}/part`]: 'till',
    'items/1/step/part': 'till',
    ...edits,
  });
const badPart = (at, words) => error('flow-parts-resolve', at, words);

checks('parts', {
  'a part may have its steps below it': [withParts()],
  'a repeated id': [withParts({ 'flow/parts/-': { id: 'till', title: 'Again' } }), badPart('"till"', 'already called')],
  'an unknown parent': [withParts({ 'flow/parts/1/parent': 'shops' }), badPart('"shops"')],
  'an unknown part': [withParts({ [`${STEP}/part`]: 'yard' }), badPart('"yard"')],
  'a step without a part': [withParts({ [`${STEP}/part`]: undefined }), badPart('"step"', '"shop" or "till"')],
  'parents loop': [withParts({ 'flow/parts/0/parent': 'till' }), badPart('"till"', '"shop" in "till" in "shop"')],
  'an empty part': [withParts({ 'flow/parts/-': { id: 'yard', title: 'Yard' } }), badPart('"yard"', 'No step')],
  'an empty part in a later round': [
    withParts({ continues: 'before', 'flow/parts/-': { id: 'yard', title: 'Yard' } }),
    warning('part-settled-earlier', '"yard"'),
  ],
  'without parts, a part is not checked': [flow({ [`${STEP}/part`]: 'yard' })],
});

const source = (options, type = 'png') => `data:image/${type};base64,${png(options)}`;
const AREA = { id: 'take', x: 33.3, y: 0, w: 66.7, h: 10 };
const screenshot = (edits) =>
  flow({
    [SHELF]: { id: 'shelf', title: 'Shelf', image: { src: source(), alt: 'A shelf' }, hotspots: [AREA] },
    ...edits,
  });
const unsafe = (at, words) => error('screens-are-safe-to-show', at, words);
const badImage = (src, words) => [screenshot({ [`${SHELF}/image/src`]: src }), unsafe(`"${src}"`, words)];

checks('screenshots', {
  'a step can start from a hotspot': [screenshot()],
  '4096 px is allowed': [screenshot({ [`${SHELF}/image/src`]: source({ width: 4096, height: 4096 }) })],
  'bytes that are no picture': badImage('data:image/png;base64,aGVsbG8=', 'not the base64 of a PNG'),
  'another type than it claims': badImage(source({}, 'jpeg'), 'the picture is a PNG'),
  'a picture that is cut off': badImage(source().slice(0, 38), 'cannot be read'),
  'over 2 MiB': badImage(source({ padding: 2 * 1024 * 1024 }), 'the limit is 2'),
  'over 4096 px': badImage(source({ height: 4097 }), '1 × 4097 px'),
  'hotspots without an image': [screenshot({ [`${SHELF}/image`]: undefined }), unsafe('"hotspots"')],
  'a hotspot without area': [screenshot({ [`${SHELF}/hotspots/0/h`]: 0 }), unsafe('0', 'no area')],
  'a hotspot over the edge': [screenshot({ [`${SHELF}/hotspots/0/w`]: 70 }), unsafe('70', 'right edge')],
  'a hotspot without a step': [
    screenshot({ [`${SHELF}/hotspots/-`]: { ...AREA, id: 'idle' } }),
    error('every-area-leads-to-a-step', '"idle"'),
  ],
  'the same in a later round': [
    screenshot({ continues: 'before', [`${SHELF}/hotspots/-`]: { ...AREA, id: 'idle' } }),
    warning('every-area-leads-to-a-step', '"idle"'),
  ],
  'a slip in on leaves no idle hotspot': [screenshot({ [`${STEP}/on`]: 'tak' }), unresolved('"tak"')],
  ...Object.fromEntries(
    ['eXIf', 'tEXt', 'iTXt', 'zTXt'].map((chunk) => {
      const src = source({ chunks: [chunk] });
      return [
        `a hidden ${chunk} chunk`,
        [screenshot({ [`${SHELF}/image/src`]: src }), warning('pictures-carry-hidden-details', `"${src}"`)],
      ];
    }),
  ),
});

const showing = (block) => flow({ [`${SHELF}/blocks/-`]: block });
const faulty = (block, at, words) => [showing(block), error('components-are-consistent', at, words)];
const actions = (ids) => [...ids].map(action);
const CONTROL = { id: 'control', label: 'A control' };
const picker = (kind, value) => ({ type: 'date-time', ...CONTROL, mode: kind, value });

checks('components', {
  'a repeated element id': faulty(button('take'), '"take"'),
  'one id on two screens is fine': [showing(button('checkout'))],
  'an empty list': faulty({ type: 'list', items: [] }, '"items"', 'at least 1 entry'),
  'a tab bar of one': faulty({ type: 'tab-bar', items: actions('a'), active: 'a' }, '"items"', '2 to 5'),
  'a tab bar of five': [showing({ type: 'tab-bar', items: actions('abcde'), active: 'a' })],
  'a tab bar of six': faulty({ type: 'tab-bar', items: actions('abcdef'), active: 'a' }, '"items"', 'has 6'),
  'one tab': faulty({ type: 'tabs', items: actions('a'), active: 'a' }, '"items"'),
  'one radio option': faulty({ type: 'radio-group', ...CONTROL, options: actions('a') }, '"options"'),
  'one crumb': faulty({ type: 'breadcrumb', items: ['Home'] }, '"items"'),
  'a select without options': faulty({ type: 'select', ...CONTROL, options: [], value: 'x' }, '"options"'),
  'active names another element': faulty({ type: 'tabs', items: actions('ab'), active: 'take' }, '"take"'),
  'active in a side menu': faulty({ type: 'side-menu', items: actions('a'), active: 'z', open: true }, '"z"'),
  'selected is no option': faulty({ type: 'radio-group', ...CONTROL, options: actions('ab'), selected: 'z' }, '"z"'),
  "a select's value is no option": faulty(
    { type: 'select', ...CONTROL, options: ['Kale'], value: 'kale' },
    '"kale"',
    'Did you mean "Kale"?',
  ),
  'a leap day': [showing(picker('date', '2028-02-29'))],
  'a day that is none': faulty(picker('date', '2030-02-29'), '"2030-02-29"'),
  'a time past 23:59': faulty(picker('time', '24:00'), '"24:00"'),
  'a moment that is not UTC': faulty(picker('date-time', '2030-01-01T10:00+01:00'), '"2030-01-01T10:00+01:00"'),
  'min above max': faulty({ type: 'slider', ...CONTROL, min: 9, max: 1, value: 5 }, '9'),
  'a value outside them': faulty({ type: 'stepper', ...CONTROL, min: 1, max: 3, value: 4 }, '4'),
  'a short row': faulty({ type: 'table', columns: ['A', 'B'], rows: [['a']] }, `/${SHELF}/blocks/1/rows/0`, '1 cell'),
  'a dialog without actions': faulty({ type: 'dialog', title: 'Sure?', actions: [] }, '"actions"'),
  'progress over 100': faulty({ type: 'progress', value: 101 }, '101'),
  'progress under 0': faulty({ type: 'progress', value: -1 }, '-1'),
  'good news needs no way on': [showing({ type: 'banner', tone: 'positive', text: 'Yes' })],
  'a caution does': [
    showing({ type: 'banner', tone: 'caution', text: 'Hm' }),
    warning('components-explain-themselves', `/${SHELF}/blocks/1`),
  ],
  'bad news does': [
    showing({ type: 'banner', tone: 'negative', text: 'No' }),
    warning('components-explain-themselves', `/${SHELF}/blocks/1`),
  ],
  'an empty state does': [
    showing({ type: 'empty-state', text: 'None' }),
    warning('components-explain-themselves', `/${SHELF}/blocks/1`),
  ],
});

const existing = (ref, edits) => flow({ [`${OUTCOME}/system`]: [{ ...ENTRY, status: 'exists', ref }], ...edits });
const based = (basis) => flow({ [`${STEP}/status`]: 'exists', [`${STEP}/basis`]: basis });
const baseless = (at, words) => error('claims-have-a-basis', at, words);
const DATA = { id: 'stock', entity: 'seeds', change: 'update', status: 'proposed' };

checks('claims', {
  'system and data entries share their ids': [
    flow({ [`${OUTCOME}/system`]: [ENTRY], [`${OUTCOME}/data`]: [DATA] }),
    error('layer-entries-honest', '"stock"'),
  ],
  'another step may use the id again': [
    flow({ [`${OUTCOME}/system`]: [ENTRY], 'items/1/step/outcomes/0/data': [DATA] }),
  ],
  'an entry exists without a ref': [existing(undefined), error('layer-entries-honest', `/${OUTCOME}/system/0`)],
  'a step exists without a basis': [based(undefined), baseless('"step"')],
  'a part exists without a basis': [withParts({ 'flow/parts/0/status': 'exists' }), baseless('/flow/parts/0')],
  ...Object.fromEntries(
    Object.entries({ code: 'ref', prd: 'ref', docs: 'ref', conversation: 'note', assumption: 'note' }).map(
      ([kind, key]) => [`a basis of ${kind} needs a ${key}`, [based({ kind }), baseless('"basis"', `"${key}"`)]],
    ),
  ),
  'a suggested step has an entry that exists': [
    existing('src/seeds.js:1', { [`${STEP}/status`]: 'suggested' }),
    error('suggestions-stay-suggestions', '"suggested"'),
  ],
});

const badRef = (ref, words) => [existing(ref), error('references-resolve', `"${ref}"`, words)];

checks('references to code', {
  'the last line': [existing('src/seeds.js:3')],
  'a path with backslashes': [existing('src\\seeds.js:3')],
  'a line past the end': badRef('src/seeds.js:4', 'only 3 lines'),
  'a missing file': badRef('src/weeds.js:1', 'no file "src/weeds.js"'),
  'a place outside': badRef('../seeds.js:1', 'out of the project'),
  'a code basis is proven': [based({ kind: 'code', ref: 'gone.js:1' }), error('references-resolve', '"gone.js:1"')],
  'a code basis without a line cannot be': [
    based({ kind: 'code', ref: 'src/seeds.js' }),
    warning('references-not-verified', '"src/seeds.js"'),
  ],
  'a docs basis is not': [based({ kind: 'docs', ref: 'gone.md:1' })],
  "an item's own ref is not": [plan({ 'items/0/ref': 'gone.js:1' })],
  'no root': [
    mode('review', existing('gone.js:1')).with({ root: false }),
    warning('references-not-verified', '"gone.js:1"', '--root'),
  ],
  'no root, and no refs': [mode('review', flow()).with({ root: false })],
});
