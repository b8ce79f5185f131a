import { APPROVAL, chart, decision, drawing, flow, plan } from '../../support/fixtures.js';
import { checks, error, warning } from '../check/check.js';

const manyItems = (length) => Array.from({ length }, (_, index) => ({ id: `i${index}`, title: 'An item' }));

checks('items, sections and verdicts', {
  'a plan is fine': [plan()],
  'a decision is fine': [decision()],
  'two items share an id': [
    plan({ 'items/1/id': 'beds' }),
    error('item-ids-unique', '"beds"', 'already called', { pointer: '/items/1/id', related: ['1.json "beds"'] }),
  ],
  'a slip in a sectionId': [
    decision({ 'items/3/sectionId': 'order' }),
    error('sections-resolve', '"order"', 'Did you mean "orders"?'),
  ],
  'a sectionId far from all': [
    decision({ 'items/3/sectionId': 'xyz' }),
    error('sections-resolve', '"xyz"', '"fence", "doubts" or "orders"'),
  ],
  'a sectionId without sections': [
    plan({ 'items/0/sectionId': 'a' }),
    error('sections-resolve', '"a"', 'None is defined'),
  ],
  'two options share a value': [
    plan({ 'verdictSet/options/1/value': 'agree' }),
    error('verdict-values-unique', '"agree"'),
  ],
  'an option is unset': [plan({ 'verdictSet/options/1/value': 'unset' }), error('no-reserved-verdict', '"unset"')],
  'a section has a Mermaid diagram': [
    decision({ 'sections/2/diagram': { kind: 'mermaid', source: 'a-->b' } }),
    error('pictures-are-drawn', '"diagram"'),
  ],
  'a field is not declared': [
    decision({ 'items/1/fields': { costs: 'High' } }),
    error('item-fields-declared', '"costs"', 'Did you mean "cost"?'),
  ],
  'a section id repeats': [
    decision({ 'sections/-': { id: 'orders', label: 'More' } }),
    warning('declared-once', '"orders"'),
  ],
  'a field key repeats': [
    decision({ 'fields/-': { key: 'cost', label: 'Price' } }),
    warning('declared-once', '"cost"'),
  ],
  'added items are forbidden': [plan({ allowAddedItems: false }), warning('add-your-own-disabled', 'false')],
  'an item is in no section': [decision({ 'items/3/sectionId': undefined }), warning('unsectioned-items', '/items/3')],
  '60 items are fine': [plan({ items: manyItems(60) })],
  '61 items are many': [plan({ items: manyItems(61) }), warning('very-long-review', '"items"', '61 items')],
});

checks('choices', {
  'one option': [decision({ 'items/1': undefined }), error('choices-well-formed', '"choose-one"', 'this has 1')],
  'a recommendation outside a choice': [
    decision({ 'sections/0/mode': undefined }),
    error('choices-well-formed', '"recommended"'),
  ],
  'a recommendation of no item': [
    decision({ 'sections/0/recommended/itemId': 'hedg' }),
    error('choices-well-formed', '"hedg"', 'Did you mean "hedge"?'),
  ],
  'a recommendation of an outsider': [
    decision({ 'sections/0/recommended/itemId': 'soil' }),
    error('choices-well-formed', '"soil"'),
  ],
});

const approval = (edits, more) => decision({ 'items/3/approval': { ...APPROVAL, ...edits }, ...more });
const malformed = (at, words) => error('approvals-well-formed', at, words);

checks('approvals', {
  'a blank action': [approval({ action: ' ' }), malformed('" "', '"action" is blank')],
  'a blank scope': [approval({ scope: ' ' }), malformed('" "', '"scope" is blank')],
  'seconds are optional': [approval({ expiresAt: '2030-02-01T00:00Z' }, { createdAt: '2030-01-01T09:00+01:00' })],
  'fractions are allowed': [approval({ expiresAt: '2030-02-01T00:00:00.250Z' })],
  'an end in another zone': [
    approval({ expiresAt: '2030-02-01T02:00+02:00' }),
    malformed('"2030-02-01T02:00+02:00"', 'Write "2030-02-01T00:00:00Z"'),
  ],
  'an end in words': [approval({ expiresAt: 'Friday' }), malformed('"Friday"')],
  'an impossible end': [
    approval({ expiresAt: '2030-02-30T00:00Z' }),
    malformed('"2030-02-30T00:00Z"', 'not a real date'),
  ],
  'an end at the moment of creation': [
    approval({}, { createdAt: APPROVAL.expiresAt }),
    malformed('"2030-02-01T00:00:00Z"', 'before anyone could give it'),
  ],
  'among options': [decision({ 'items/3/sectionId': 'fence' }), malformed('"fence"', 'options of a choice')],
  'among doubts': [decision({ 'items/3/sectionId': 'doubts' }), malformed('"doubts"', 'among doubts')],
  'an end that has passed': [
    approval({ expiresAt: '2030-01-15T11:59Z' }),
    warning('approval-already-expired', '"2030-01-15T11:59Z"'),
  ],
});

const outcome = (edits) =>
  plan({ 'items/0/answers': [{ review: 'before', id: 'proposal-1', outcome: 'drawn', ...edits }] });

checks('answers', {
  'drawn needs no why': [outcome()],
  ...Object.fromEntries(
    ['not-drawn', 'drawn-differently', 'question'].map((name) => [
      `${name} needs a why`,
      [outcome({ outcome: name }), error('answers-well-formed', '/items/0/answers/0', '"why"')],
    ]),
  ),
  'the review is no id': [outcome({ review: 'Round 1' }), error('answers-well-formed', '"Round 1"')],
});

function usage(since, capturedAt) {
  const source = { host: 'An agent', method: 'session-transcript', since, capturedAt };
  return plan({ usage: { status: 'unavailable', reason: 'No log.', scope: 'This review', source } });
}

checks('usage', {
  'ten minutes ahead is clock drift': [usage('2030-01-15T11:00Z', '2030-01-15T12:10Z')],
  'eleven minutes ahead is the future': [
    usage('2030-01-15T11:00Z', '2030-01-15T12:11Z'),
    error('usage-is-honest', '"2030-01-15T12:11Z"'),
  ],
  'counting began after the reading': [
    usage('2030-01-15T11:00Z', '2030-01-15T10:00Z'),
    error('usage-is-honest', '"2030-01-15T11:00Z"'),
  ],
  'zones are taken into account': [usage('2030-01-15T11:00+02:00', '2030-01-15T10:00Z')],
});

const EXAMPLE = { name: 'A park', what: 'It has beds.', source: 'https://example.com/park' };
const highlights = (marked) => ({ brief: { highlights: marked } });
const unmarked = (at) => error('brief-highlights-resolve', at);

checks('the brief', {
  'an example with a source': [plan({ brief: { examples: [EXAMPLE] } })],
  'an example without what': [
    plan({ brief: { examples: [{ ...EXAMPLE, what: undefined }] } }),
    error('examples-are-honest', '/brief/examples/0'),
  ],
  "an item's example with a source that is no web address": [
    plan({ 'items/0/examples': [{ ...EXAMPLE, source: 'a book' }] }),
    error('examples-are-honest', '"a book"'),
  ],
  'an example without a source': [
    plan({ 'items/0/examples': [{ ...EXAMPLE, source: undefined }] }),
    warning('examples-are-unverified', '/items/0/examples/0'),
  ],
  'focus on a diagram': [drawing(chart(), { focus: 'chart' })],
  'focus on the user flow': [flow({ focus: 'user-flow' })],
  'focus on nothing': [drawing(chart(), { focus: 'chat' }), error('focus-resolves', '"chat"', 'Did you mean "chart"?')],
  'focus on a user flow that is not there': [plan({ focus: 'user-flow' }), warning('focus-resolves', '"user-flow"')],
  'highlights of every kind': [
    flow({ diagrams: [chart()], ...highlights({ screens: ['shelf'], nodes: ['grow', 'screen:basket', 'step:pay'] }) }),
  ],
  'a highlighted screen is unknown': [flow(highlights({ screens: ['till'] })), unmarked('"till"')],
  'a highlighted box is unknown': [drawing(chart(), highlights({ nodes: ['weed'] })), unmarked('"weed"')],
  'without a flow any item can be highlighted': [plan(highlights({ nodes: ['step:beds'] }))],
  'with a flow only a step can': [
    flow({ 'items/-': { id: 'aside', title: 'Aside' }, ...highlights({ nodes: ['step:aside'] }) }),
    unmarked('"step:aside"'),
  ],
});

checks('names that JavaScript knows', {
  'are ordinary ids': [
    plan({
      sections: [{ id: 'constructor', label: 'C' }],
      fields: [{ key: 'constructor', label: 'C' }],
      items: [{ id: 'constructor', title: 'C', sectionId: 'constructor', fields: { constructor: 'c' } }],
    }),
  ],
  'are unknown until declared': [
    decision({ 'items/3/sectionId': 'constructor', 'items/3/fields': { constructor: 'c' } }),
    error('sections-resolve', '"constructor"'),
    error('item-fields-declared', '"constructor"'),
  ],
  'are unknown keys': [
    JSON.stringify(plan()).replace('{', '{"__proto__":{"id":1},'),
    error('matches-the-schema', '"__proto__"'),
  ],
});
