// Whatever a reviewer could say in the form, for property tests.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { proposalObstacles } from '../../core/features/form/obstacles.ts';
import { noAnswers } from '../../core/meaning/answers/answers.ts';
import { hasExpired } from '../../core/meaning/answers/approvals.ts';
import { freeId, withComment, withJudgement, withPick, withRequest } from '../../core/meaning/answers/edits.ts';
import { withChanges } from '../../core/meaning/answers/proposed.ts';
import { echoed, proposalLabel, targetLabel } from '../../core/meaning/answers/wording.ts';
import { diagramsOf } from '../../core/meaning/diagrams/user-flow.ts';
import { choiceSections, entriesOf, itemsIn } from '../../core/meaning/review.ts';
import { EXAMPLES } from '../../scripts/editor/profile.mjs';
import { png } from './fixtures.js';
import { NOW } from './memory-host.js';
import { sharedFiles } from './shared.js';

const AWKWARD = [
  '</script><!--',
  'a\nb\r\nc',
  '"quoted" \\ `code`',
  '🙂 日本語 \u2028 مرحبا',
  '[[not a placeholder]]',
  'constructor',
];
const WORDS = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.lorem({ maxCount: 8 }),
  fc.constant('Long. '.repeat(600).trim()),
);
const LABELS = fc.oneof(fc.constantFrom('</b> & 🙂', 'x'), fc.lorem({ maxCount: 3 }));

/** Every example and sample review, as `{ name, review, files }`, with the files of its folder. */
export function sampleReviews() {
  const examples = readdirSync(EXAMPLES, { recursive: true }).map((name) => join(EXAMPLES, name));
  const paths = [...examples, ...sharedFiles()].filter((path) => path.endsWith('.json'));
  const nameOf = (path) => path.split(/[\\/]/).slice(-2).join('/');
  const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
  return paths
    .filter((path) => read(path).protocol?.endsWith('/review'))
    .map((path) => {
      const beside = paths.filter((other) => dirname(other) === dirname(path));
      return {
        name: nameOf(path),
        review: read(path),
        files: Object.fromEntries(beside.map((file) => [nameOf(file), read(file)])),
      };
    });
}

/** `draw` is the value of `fc.gen()`. The answers have no obstacle, and no text that sending would trim. */
export function anyAnswers(review, draw, now = NOW) {
  const take = (arbitrary) => draw(() => arbitrary);
  const oneOf = (values) => values[draw(fc.nat, values.length - 1)];
  const sometimes = (make, inEvery = 3) => (draw(fc.nat, inEvery - 1) === inEvery - 1 ? make() : undefined);
  const times = (most) => Array.from({ length: draw(fc.nat, most) });
  const words = () => take(WORDS);
  const verdicts = review.verdictSet.options.map(({ value }) => value);
  let answers = noAnswers();

  for (const { id, approval, step } of review.items) {
    const allowed = approval ? ['decline', ...(hasExpired(approval, now) ? [] : ['approve'])] : verdicts;
    answers = withJudgement(answers, `item:${id}`, { verdict: oneOf([...allowed, undefined]), note: sometimes(words) });
    for (const kind of ['example', 'explain']) {
      answers = withRequest(
        answers,
        id,
        kind,
        sometimes(() => sometimes(words, 2) ?? '', 8),
      );
    }
    for (const { entry } of step ? entriesOf(step) : []) {
      const judgement = sometimes(() => ({ verdict: oneOf(verdicts), note: sometimes(words) }), 5);
      if (judgement) answers = withJudgement(answers, `layer:${id}/${entry.id}`, judgement);
    }
  }
  for (const section of choiceSections(review)) {
    answers = withPick(answers, section.id, oneOf([...itemsIn(review, section), undefined])?.id);
  }
  for (const _ of times(2)) {
    const item = {
      id: freeId(review, answers, 'added'),
      title: take(LABELS),
      body: sometimes(words),
      note: sometimes(words),
    };
    answers.added = [...answers.added, { ...item, verdict: oneOf([...verdicts, undefined]) }];
  }

  const diagrams = diagramsOf(review);
  for (const _ of diagrams.length > 0 ? times(2) : []) {
    const diagram = oneOf(diagrams);
    const edge = oneOf([...(diagram.edges ?? []), undefined]);
    const target = sometimes(() => edge, 2)
      ? { edge: withChanges(diagram, []).targetOf(edge) }
      : { node: oneOf(diagram.nodes).id };
    const comment = { id: freeId(review, answers, 'comment'), diagram: diagram.id, ...target };
    answers = withComment(answers, { ...comment, label: echoed(targetLabel(review, comment)), note: words() });
  }
  for (const _ of diagrams.length > 0 ? times(5) : []) {
    const { id } = oneOf(diagrams);
    const earlier = answers.proposals.filter(({ diagram }) => diagram === id);
    const changed = withChanges(
      diagrams.find((diagram) => diagram.id === id),
      earlier,
    );
    const { nodes, edges } = changed.diagram;
    const [box, other, arrow, text] = [
      oneOf(nodes).id,
      oneOf(nodes).id,
      edges.length > 0 && changed.targetOf(oneOf(edges)),
      take(LABELS),
    ];
    const change = oneOf([
      { op: 'rename', node: box, text },
      { op: 'remove-node', node: box },
      { op: 'add-node', from: box, text },
      { op: 'add-edge', from: box, to: other, text: sometimes(() => text, 2) },
      { op: 'remove-edge', ...arrow },
      { op: 'relabel-edge', ...arrow, text },
    ]);
    const proposal = { id: freeId(review, answers, 'proposal'), diagram: id, ...change, why: sometimes(words) };
    const proposals = [...answers.proposals, { ...proposal, label: echoed(proposalLabel(review, proposal)) }];
    if ([...proposalObstacles(review, { proposals })].length === 0) answers.proposals = proposals;
  }

  for (const _ of times(2)) {
    const on = oneOf([...review.items, ...answers.added, ...answers.comments]).id;
    const screen = review.flow && sometimes(() => oneOf(review.flow.screens).id);
    const picture = {
      id: freeId(review, answers, 'picture'),
      on,
      screen,
      type: 'image/png',
      width: 1,
      height: 1,
      data: png(),
    };
    answers.pictures = [...answers.pictures, picture];
  }
  return { ...answers, respondent: { name: sometimes(() => take(LABELS)), role: sometimes(() => 'Tester') } };
}
