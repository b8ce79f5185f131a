import {
  ADDED,
  COMMENT,
  chart,
  database,
  decision,
  diagram,
  drawing,
  ENTRY,
  feedback,
  flow,
  LAYER_VERDICT,
  PICK,
  plan,
  png,
  proposal,
  request,
} from '../../support/fixtures.js';
import { checks, error, mode, warning } from '../check/check.js';

const alone = (review, said, edits) => mode('feedback', feedback(review, said, edits));
const pair = (review, said, edits) => mode('pair', review, feedback(review, said, edits));
/** The review was changed after it had been answered. */
const changed = (make, edits, said) => mode('feedback', feedback(make(), said), make(edits));
const layered = (edits) => flow({ 'items/0/step/outcomes/0/system': [ENTRY], ...edits });
const charted = drawing(chart());
const layer = (edits) => ({ layerVerdicts: [{ ...LAYER_VERDICT, ...edits }] });

checks('verdicts', {
  'true feedback is fine': [pair(decision(), { choices: [PICK], addedItems: [ADDED] })],
  'a verdict outside the set': [
    alone(plan(), {}, { 'responses/0/verdict': 'agre' }),
    error('verdicts-in-vocabulary', '"agre"', 'Did you mean "agree"?'),
  ],
  "an added item's too": [
    alone(plan(), { addedItems: [{ ...ADDED, verdict: 'yes' }] }),
    error('verdicts-in-vocabulary', '"yes"'),
  ],
  'an approval takes none from the set': [
    alone(decision(), { verdicts: { soil: 'agree' } }),
    error('verdicts-in-vocabulary', '"agree"', 'for an approval'),
  ],
  'only an approval is approved': [
    alone(plan(), { verdicts: { beds: 'approve' } }),
    error('verdicts-in-vocabulary', '"approve"'),
  ],
  'a layer verdict outside the set': [
    alone(layered(), layer({ verdict: 'yes' })),
    error('layer-verdicts-in-vocabulary', '"yes"'),
  ],
  'a layer verdict that is unset': [
    alone(layered(), layer({ verdict: 'unset' })),
    error('layer-verdicts-in-vocabulary', '"unset"'),
  ],
  'two responses share an id': [alone(plan({ 'items/1/id': 'beds' })), error('answer-ids-unique', '"beds"')],
  'a response and an added item do': [
    alone(plan({ 'items/1/id': 'added-1' }), { addedItems: [ADDED] }),
    error('answer-ids-unique', '"added-1"'),
  ],
  'a response and a comment do': [
    alone(plan({ 'items/1/id': 'comment-1' }), { comments: [COMMENT] }),
    error('answer-ids-unique', '"comment-1"'),
  ],
  'nothing is answered': [
    alone(plan(), { verdicts: { beds: 'unset', water: 'unset' } }),
    warning('nothing-answered', '"responses"'),
  ],
  'a pick is an answer': [
    alone(decision(), { verdicts: { hedge: 'unset', wall: 'unset', shade: 'unset', soil: 'unset' }, choices: [PICK] }),
  ],
  'four responses without a note': [
    alone(decision(), {}, Object.fromEntries([0, 1, 2, 3].map((index) => [`responses/${index}/note`, null]))),
    warning('no-notes', '"responses"'),
  ],
  'two without are fine': [alone(plan(), {}, { 'responses/0/note': null, 'responses/1/note': null })],
});

const untrue = (at, words) => error('summary-is-true', at, words);
const withGaps = (review, said, gaps) => alone(review, said, { gaps });

checks('derived fields', {
  ...Object.fromEntries(
    ['total', 'answered', 'unset', 'added', 'byVerdict/agree'].map((key) => [
      `a wrong ${key}`,
      [alone(plan(), {}, { [`summary/${key}`]: 7 }), untrue('7')],
    ]),
  ),
  'several wrong counts are one fault': [
    alone(plan(), {}, { 'responses/0/verdict': 'partly' }),
    untrue('2', '"agree" is 1, not 2 and "partly" is 1, not 0'),
  ],
  'a missing count is 0, and an extra one ignored': [
    alone(plan(), {}, { 'summary/byVerdict': { agree: 2, other: 9 } }),
  ],
  'a missing count that is not 0': [alone(plan(), {}, { 'summary/byVerdict': {} }), untrue('"byVerdict"')],
  'unset and negative are gaps, in any order': [
    withGaps(plan(), { verdicts: { beds: 'unset', water: 'disagree' } }, ['water', 'beds']),
  ],
  'caution and neutral are none': [withGaps(plan(), { verdicts: { beds: 'partly', water: 'later' } }, [])],
  'added items and layer verdicts can be': [
    withGaps(layered(), { addedItems: [{ ...ADDED, verdict: 'unset' }], ...layer({ verdict: 'disagree' }) }, [
      'added-1',
      'pick/stock',
    ]),
  ],
  'a pick closes its options, and an agreed doubt is a gap': [
    withGaps(decision(), { verdicts: { hedge: 'unset', wall: 'unset' }, choices: [PICK] }, ['shade']),
  ],
  'a refused doubt and a declined approval are none': [
    withGaps(decision(), { verdicts: { shade: 'disagree', soil: 'decline' } }, []),
  ],
  'a gap is left out': [
    withGaps(plan(), { verdicts: { beds: 'disagree' } }, []),
    error('gaps-are-derived', '"gaps"', 'add "beds"'),
  ],
  'a gap is made up': [withGaps(plan(), {}, ['beds']), error('gaps-are-derived', '"beds"', 'remove "beds"')],
  'a recommendation was not followed after all': [
    alone(decision(), { choices: [{ ...PICK, itemId: 'wall', title: 'A wall' }] }),
    error('choices-are-derived', 'true', 'must be false'),
  ],
  'without a pick it is null': [
    alone(decision(), { choices: [{ ...PICK, itemId: null, title: null }] }),
    error('choices-are-derived', 'true', 'must be null'),
  ],
});

const MARCH = { now: Date.parse('2030-03-01T00:00Z') };
const lapsed = (severity) => severity('approvals-still-valid', '"approve"', 'no longer a yes');
const expired = warning('approval-already-expired', '"2030-02-01T00:00:00Z"');

checks('approvals', {
  'without a time of answering': [
    alone(decision(), {}, { respondedAt: undefined }),
    error('approvals-still-valid', '{', '"respondedAt"'),
  ],
  'given too late': [
    alone(decision(), { respondedAt: '2030-02-01T00:01Z' }),
    error('approvals-still-valid', '"approve"', 'after it ended'),
  ],
  'a late decline is fine': [alone(decision(), { verdicts: { soil: 'decline' }, respondedAt: '2030-02-01T00:01Z' })],
  'lapsed, in the feedback mode': [alone(decision()).with(MARCH), lapsed(error)],
  'lapsed, in the pair mode': [pair(decision()).with(MARCH), expired, lapsed(error)],
  'lapsed, in another mode': [
    mode('copies', decision(), feedback(decision()), feedback(decision(), { verdicts: { soil: 'decline' } })).with(
      MARCH,
    ),
    expired,
    lapsed(warning),
    error('copies-agree', '"decline"'),
  ],
  'the echo differs': [
    changed(decision, { 'items/3/approval/scope': 'Ten tonnes' }),
    error('approvals-echo-the-review', '"Two tonnes"', '"scope"'),
  ],
  'the echo is missing': [
    pair(decision(), {}, { 'responses/3/approval': undefined }),
    error('approvals-echo-the-review', '/responses/3'),
  ],
});

const picture = (edits) => ({
  id: 'picture-1',
  on: 'beds',
  onTitle: 'Beds',
  type: 'image/png',
  width: 1,
  height: 1,
  data: png(),
  ...edits,
});
const badPicture = (at, words) => error('pictures-are-pictures', at, words);
const LARGE = png({ padding: 1024 * 1024 });

checks('remarks and pictures, alone', {
  'a repeated comment id': [
    alone(plan(), { comments: [COMMENT, COMMENT] }),
    error('comments-well-formed', '"comment-1"'),
  ],
  'a blank comment': [alone(plan(), { comments: [{ ...COMMENT, note: ' ' }] }), error('comments-well-formed', '" "')],
  'a blank comment label': [
    alone(plan(), { comments: [{ ...COMMENT, label: ' ' }] }),
    error('comments-well-formed', '" "'),
  ],
  'a repeated proposal id': [
    alone(plan(), { proposals: [proposal({ op: 'rename' }), proposal({ op: 'rename' })] }),
    error('proposals-well-formed', '"proposal-1"'),
  ],
  'a blank proposal label': [
    alone(plan(), { proposals: [proposal({ op: 'rename', label: ' ' })] }),
    error('proposals-well-formed', '" "'),
  ],
  'a blank echoed title': [alone(plan(), {}, { 'responses/0/title': ' ' }), error('self-describing', '" "')],
  'pictures on a response, an added item and a comment': [
    alone(plan(), {
      addedItems: [ADDED],
      comments: [COMMENT],
      pictures: ['beds', 'added-1', 'comment-1'].map((on, index) => picture({ id: `picture-${index + 1}`, on })),
    }),
  ],
  'bytes that are no picture': [alone(plan(), { pictures: [picture({ data: 'aGk=' })] }), badPicture('"aGk="')],
  'another type': [alone(plan(), { pictures: [picture({ type: 'image/webp' })] }), badPicture('"image/webp"')],
  'a repeated picture id': [alone(plan(), { pictures: [picture(), picture()] }), badPicture('"picture-1"')],
  'a picture on nothing': [alone(plan(), { pictures: [picture({ on: 'shed' })] }), badPicture('"shed"')],
  'a picture of an unknown screen': [
    pair(flow(), { pictures: [picture({ on: 'pick', screen: 'shed' })] }),
    badPicture('"shed"'),
  ],
  'a picture over 1 MiB': [alone(plan(), { pictures: [picture({ data: LARGE })] }), badPicture(`"${LARGE}"`, '1 MiB')],
  'over 5 MiB in all': [
    alone(plan(), {
      pictures: [1, 2, 3, 4, 5, 6].map((number) =>
        picture({ id: `picture-${number}`, data: png({ padding: 900_000 }) }),
      ),
    }),
    badPicture('"pictures"', '5 MiB'),
  ],
});

const reworded = (at, words) => error('echoes-the-review', at, words);
const unrecorded = (at, words) => error('every-choice-recorded', at, words);
const badLayer = (edits, at) => [pair(layered(), layer(edits)), error('layer-verdicts-echo-the-review', at)];

checks('feedback with its review', {
  "another review's feedback is one fault": [
    mode('pair', decision({ id: 'yard' }), feedback(plan())),
    error('review-matches', '"garden"'),
  ],
  'an item without a response': [
    changed(plan, { 'items/-': { id: 'shed', title: 'A shed' } }),
    error('every-item-answered', '"responses"', '"shed"', { related: ['2.json "shed"'] }),
  ],
  'a response without an item': [
    changed(plan, { 'items/1': undefined }),
    error('no-unknown-responses', '"water"', 'restore it'),
  ],
  'a response under a wrong id is one fault': [
    pair(plan(), {}, { 'responses/1/itemId': 'barrel' }),
    error('no-unknown-responses', '"barrel"'),
  ],
  'a changed title': [changed(plan, { 'items/0/title': 'Nine beds' }), reworded('"Three raised beds"', '"Nine beds"')],
  'a moved item': [changed(decision, { 'items/2/sectionId': 'orders' }), reworded('"doubts"')],
  'a changed tone': [changed(plan, { 'verdictSet/options/1/tone': 'positive' }), reworded('"caution"')],
  'other options': [changed(plan, { 'verdictSet/options/3': undefined }), reworded('"options"')],
  'an absent echo is no difference': [
    pair(decision(), {}, { 'responses/3/sectionId': undefined, 'responses/3/sectionLabel': undefined }),
  ],
  'except sectionKind': [
    pair(decision(), {}, { 'responses/2/sectionKind': undefined, gaps: [] }),
    reworded('/responses/2', 'opposite'),
  ],
  'a missing choice': [pair(decision(), { choices: [] }), unrecorded('"choices"', '"fence"')],
  'a pick of an outsider': [
    pair(decision(), { choices: [{ ...PICK, itemId: 'soil', followedRecommendation: false }] }),
    unrecorded('"soil"'),
  ],
  'a pick under another title': [pair(decision(), { choices: [{ ...PICK, title: 'A wall' }] }), unrecorded('"A wall"')],
  'a true layer verdict': [pair(layered(), layer())],
  'on an unknown step': badLayer({ stepId: 'dig' }, '"dig"'),
  'on an unknown entry': badLayer({ entryId: 'price' }, '"price"'),
  'with another id': badLayer({ id: 'pay/stock' }, '"pay/stock"'),
  'in another layer': badLayer({ layer: 'data' }, '"data"'),
  'under another outcome': badLayer({ outcome: 'Sold out' }, '"Sold out"'),
  'with another text': badLayer({ entry: 'guard' }, '"guard"'),
  'a request on no item': [
    pair(plan(), { requests: [{ ...request('explain'), itemId: 'shed' }] }),
    error('requests-resolve', '"shed"'),
  ],
  'items added against the review': [
    pair(plan({ allowAddedItems: false }), { addedItems: [ADDED] }),
    warning('add-your-own-disabled', 'false'),
    warning('added-items-not-permitted', '"addedItems"'),
  ],
});

const commented = (review, edits) => pair(review, { comments: [{ ...COMMENT, ...edits }] });
const onArrow = (from, to, label, nth) => ({ node: undefined, edge: { from, to, nth }, label });
const lost = (at, words) => error('comments-resolve', at, words);
const doubled = drawing(chart({ 'edges/-': { from: 'sow', to: 'grow', label: 'again' } }));

checks('comments', {
  'on a box': [commented(charted)],
  'on a box without a label': [commented(drawing(chart({ 'nodes/1/label': undefined })), { label: 'process' })],
  'on the first of two arrows': [commented(doubled, onArrow('sow', 'grow', 'SOW → GROW'))],
  'on the second': [commented(doubled, onArrow('sow', 'grow', 'SOW → GROW (again)', 2))],
  'on a relationship': [
    commented(drawing(database()), onArrow('plants', 'beds', 'Plants.bed (many) → Beds.id (one)', 0)),
  ],
  'on the user flow': [
    commented(flow(), { diagram: 'user-flow', ...onArrow('screen:shelf', 'step:pick', 'Shelf → Step pick') }),
  ],
  'on an unknown diagram': [commented(charted, { diagram: 'map' }), lost('"map"')],
  'on an unknown box': [commented(charted, { node: 'weed' }), lost('"weed"')],
  'on an arrow that is not there': [commented(charted, onArrow('sow', 'eat', 'SOW → EAT')), lost('"edge"')],
  'on the wrong nth': [commented(doubled, onArrow('sow', 'grow', 'SOW → GROW', 1)), lost('1')],
  'under another label': [commented(charted, { label: 'Weed' }), lost('"Weed"', '"GROW"')],
});

const proposed = (review, ...changes) =>
  pair(review, { proposals: changes.map((change, index) => proposal(change, index + 1)) });
const misfit = (at, words) => error('proposals-fit-the-diagram', at, words);
const ADD = { op: 'add-node', from: 'grow', text: 'Water' };

checks('proposals', {
  'a later one may name an added box': [proposed(charted, ADD, { op: 'add-edge', from: 'added-1', to: 'eat' })],
  'a later one may mend what an earlier one broke': [
    proposed(charted, { op: 'remove-node', node: 'grow' }, { op: 'add-edge', from: 'sow', to: 'eat' }),
  ],
  'an unknown box': [proposed(charted, { op: 'rename', node: 'weed', text: 'W' }), misfit('"weed"')],
  'a rename without text': [proposed(charted, { op: 'rename', node: 'grow' }), misfit('/proposals/0', '"text"')],
  'an arrow that is there already': [
    proposed(charted, { op: 'add-edge', from: 'sow', to: 'grow' }),
    misfit('"grow"', 'already'),
  ],
  'a box added to a system': [
    proposed(drawing(diagram('system', 'grow:client s:service', 'grow>s')), ADD),
    misfit('"add-node"'),
  ],
  'an arrow added to a database': [
    proposed(drawing(database()), { op: 'add-edge', from: 'beds', to: 'plants' }),
    misfit('"add-edge"'),
  ],
  'a change that strands a box': [
    proposed(charted, { op: 'remove-edge', from: 'grow', to: 'eat' }),
    misfit('"remove-edge"', 'would break'),
  ],
  'what was broken before is not its fault': [
    mode('feedback', feedback(charted, { proposals: [proposal(ADD)] }), drawing(chart({ 'edges/1': undefined }))),
  ],
});
