import { sameJson } from '../../base/collections.ts';
import { nameOf } from '../../base/file-names.ts';
import { UNSET } from '../../base/protocol.ts';
import { quote } from '../../base/text/words.ts';
import type { FeedbackDocument } from '../../document/document.ts';
import { at, keyAt, type Place } from '../../document/place.ts';
import { isIntact } from '../../document/refusals.ts';
import type { Statement } from '../../meaning/answers/statements.ts';
import { statementsOf } from '../../meaning/answers/statements.ts';
import { error, type Finding, related, warning } from '../findings.ts';

interface Fact {
  /** What it is about, as the subject of a sentence. */
  subject: string;
  place: Place;
  words: string;
  /** What is compared. */
  value: unknown;
}

/** What two copies must agree on. Who answered, when and how is not part of it. */
function factsOf({ kind, said, id }: Statement): Fact[] {
  const name = quote(id, 140);
  const fact = (subject: string, place: Place, words: string, value: unknown) => [{ subject, place, words, value }];
  const judged = (answer: { verdict: string; note?: string | null }) => {
    const { verdict } = answer;
    const note = answer.note?.trim();
    return [
      ...(verdict === UNSET ? [] : fact(`The verdict on ${name}`, at(answer, 'verdict'), quote(verdict), verdict)),
      ...(note ? fact(`The note on ${name}`, at(answer, 'note'), quote(note, 120), note) : []),
    ];
  };
  switch (kind) {
    case 'item':
    case 'layer':
      return judged(said);
    case 'added':
    case 'passage': {
      const { title, body = '', sectionLabel } = said;
      const words = quote(`${title} ${body}`.trim(), 120);
      return [...fact(`The added item ${name}`, at(said, 'id'), words, [title, body, sectionLabel]), ...judged(said)];
    }
    case 'choice':
      return said.itemId === null
        ? []
        : fact(`The pick in ${name}`, at(said, 'itemId'), quote(said.itemId), said.itemId);
    case 'request': {
      const note = said.note?.trim() ?? '';
      return fact(`The "${said.kind}" request on ${name}`, at(said, 'kind'), note ? quote(note, 120) : 'present', note);
    }
    case 'comment':
      return fact(`The comment ${name}`, at(said, 'id'), `${quote(said.note, 120)} on ${quote(said.label)}`, said);
    case 'proposal': {
      const { op, label, text, why } = said;
      const words = [`${op} ${quote(label)}`, text && `as ${quote(text)}`, why && `because ${quote(why)}`];
      return fact(`The proposal ${name}`, at(said, 'id'), words.filter(Boolean).join(' '), said);
    }
    case 'picture': {
      const words = `${said.width} × ${said.height} px on ${name}`;
      return fact(`The picture ${quote(said.id)}`, at(said, 'id'), words, [said.on, said.screen, said.data]);
    }
    default:
      return kind satisfies never;
  }
}

function factsIn({ value }: FeedbackDocument): Map<string, Fact> {
  const facts = statementsOf(value).flatMap(factsOf);
  return new Map(facts.map((fact) => [fact.subject, fact]));
}

/** How `copy` differs from `first`, said on `copy`. */
export function* differences(first: FeedbackDocument, copy: FeedbackDocument): Iterable<Finding> {
  const [theirs, ours] = [factsIn(first), factsIn(copy)];
  const other = quote(nameOf(first.file) === nameOf(copy.file) ? first.file : nameOf(first.file), 300);
  let agree = true;
  for (const subject of new Set([...theirs.keys(), ...ours.keys()])) {
    const [there, here] = [theirs.get(subject), ours.get(subject)];
    if (sameJson(there?.value, here?.value)) continue;
    if ([there, here].some((fact) => fact && !isIntact(fact.place.owner))) return;
    agree = false;
    const message = `${subject} is ${here?.words ?? 'absent'} here, but ${there?.words ?? 'absent'} in ${other}, which answers the same review. Ask the reviewer which holds, and keep one file.`;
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
