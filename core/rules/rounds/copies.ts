import { sameJson } from '../../base/collections.ts';
import { nameOf } from '../../base/file-names.ts';
import { UNSET } from '../../base/protocol.ts';
import { quote } from '../../base/text/words.ts';
import type { FeedbackDocument } from '../../document/document.ts';
import { at, keyAt, type Place } from '../../document/place.ts';
import { isIntact } from '../../document/refusals.ts';
import { error, type Finding, related, warning } from '../findings.ts';

interface Statement {
  place: Place;
  /** What is compared. */
  value: unknown;
  words: string;
}

/** Everything that the reviewer said, by what it is about. Who answered, when and how is no answer. */
function statementsIn({ value: feedback }: FeedbackDocument): Map<string, Statement> {
  const statements = new Map<string, Statement>();
  const say = (topic: string, place: Place, words: string, value: unknown = words) =>
    statements.set(topic, { place, value, words });
  const judged = (name: string, answer: { verdict: string; note?: string | null }) => {
    if (answer.verdict !== UNSET)
      say(`The verdict on ${name}`, at(answer, 'verdict'), quote(answer.verdict), answer.verdict);
    const note = answer.note?.trim();
    if (note) say(`The note on ${name}`, at(answer, 'note'), quote(note, 120), note);
  };

  for (const response of feedback.responses) judged(quote(response.itemId), response);
  for (const layer of feedback.layerVerdicts ?? []) judged(quote(layer.id, 140), layer);
  for (const item of feedback.addedItems ?? []) {
    const { id, title, body = '', sectionLabel } = item;
    say(`The added item ${quote(id)}`, at(item, 'id'), quote(`${title} ${body}`.trim(), 120), [
      title,
      body,
      sectionLabel,
    ]);
    judged(quote(id), item);
  }
  for (const choice of feedback.choices ?? []) {
    if (choice.itemId !== null)
      say(`The pick in ${quote(choice.sectionId)}`, at(choice, 'itemId'), quote(choice.itemId));
  }
  for (const request of feedback.requests ?? []) {
    const note = request.note?.trim() ?? '';
    say(
      `The "${request.kind}" request on ${quote(request.itemId)}`,
      at(request, 'kind'),
      note ? quote(note, 120) : 'present',
      note,
    );
  }
  for (const comment of feedback.comments ?? []) {
    say(
      `The comment ${quote(comment.id)}`,
      at(comment, 'id'),
      `${quote(comment.note, 120)} on ${quote(comment.label)}`,
      comment,
    );
  }
  for (const proposal of feedback.proposals ?? []) {
    const words = [
      `${proposal.op} ${quote(proposal.label)}`,
      proposal.text && `as ${quote(proposal.text)}`,
      proposal.why && `because ${quote(proposal.why)}`,
    ];
    say(`The proposal ${quote(proposal.id)}`, at(proposal, 'id'), words.filter(Boolean).join(' '), proposal);
  }
  for (const picture of feedback.pictures ?? []) {
    const { id, on, screen, data, width, height } = picture;
    say(`The picture ${quote(id)}`, at(picture, 'id'), `${width} × ${height} px on ${quote(on)}`, [on, screen, data]);
  }
  return statements;
}

/** How `copy` differs from `first`, said on `copy`. */
export function* differences(first: FeedbackDocument, copy: FeedbackDocument): Iterable<Finding> {
  const [theirs, ours] = [statementsIn(first), statementsIn(copy)];
  const other = quote(nameOf(first.file) === nameOf(copy.file) ? first.file : nameOf(first.file), 300);
  let agree = true;
  for (const topic of new Set([...theirs.keys(), ...ours.keys()])) {
    const [there, here] = [theirs.get(topic), ours.get(topic)];
    if (sameJson(there?.value, here?.value)) continue;
    if ([there, here].some((statement) => statement && !isIntact(statement.place.owner))) return;
    agree = false;
    const message = `${topic} is ${here?.words ?? 'absent'} here, but ${there?.words ?? 'absent'} in ${other}, which answers the same review. Ask the reviewer which holds, and keep one file.`;
    const extras = { related: [related(first, there?.place ?? at(first.value.review, 'id'), 'In the other file.')] };
    yield error('copies-agree', here?.place ?? keyAt(copy.value, 'review'), message, extras);
  }
  if (agree) {
    const extras = { related: [related(first, at(first.value.review, 'id'), 'The other file.')] };
    yield warning(
      'copies-are-the-same-answers',
      at(copy.value.review, 'id'),
      `${other} has the same answers. Keep one file, so that they cannot drift apart.`,
      extras,
    );
  }
}
