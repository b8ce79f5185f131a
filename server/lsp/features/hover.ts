import { extname } from 'node:path';
import { type Hover, type HoverParams, MarkupKind } from 'vscode-languageserver/node';
import type { FeedbackDocument } from '../../../core/index.ts';
import { Failure, nameOf, quietly, readText, Service } from '../../../core/index.ts';
import { carriersIn, feedbackOn, Mentions, pastOf, recoverValue, summaryOfAnswer } from '../../../core/language.ts';
import { capitalize, excerpt, follow, narrow, own, printable, schemaAt } from '../../../core/toolkit.ts';
import { disk } from '../../files/disk.ts';
import { type Word, wordAt } from '../cursor.ts';
import { asCode, asProse } from '../markdown.ts';
import type { Subject } from './feature.ts';

const MOST_MEANINGS = 8;
const DETAIL_KEYS = ['summary', 'description', 'hint', 'why'];

export function hover(subject: Subject, { position }: HoverParams): Hover | null {
  const word = wordAt(subject.document, position);
  if (!word) return null;
  const parts = [aboutTarget, aboutLastRound, aboutCode, aboutShape].map((about) => about(subject, word));
  const value = parts
    .filter((paragraphs) => paragraphs.length > 0)
    .map((paragraphs) => paragraphs.join('\n\n'))
    .join('\n\n---\n\n');
  const range = subject.document.source.firstLineOf(word.node);
  return value ? { contents: { kind: MarkupKind.Markdown, value }, range } : null;
}

/** What a key means, or a value that the schema spells out. */
function aboutShape({ document }: Subject, { node, path, part }: Word): string[] {
  // As written, since the model has dropped what it refused.
  const written = document.problems.length > 0 ? recoverValue(document.source.tree) : document.value;
  const schema = schemaAt(document.kind, written, path);
  if (!schema?.description) return [];
  if (part !== 'key') {
    const meaning = own(schema.meanings, String(node.value));
    return meaning ? [`**${asProse(node.value)}**: ${asProse(meaning)}`] : [];
  }
  const ownerPath = path.slice(0, -1);
  const owner = narrow(schemaAt(document.kind, written, ownerPath) ?? {}, follow(written, ownerPath));
  const need = owner.required?.includes(node.value) ? ' (required)' : '';
  const meanings = Object.entries(schema.meanings ?? {}).map(([name, meaning]) => `- \`${name}\`: ${asProse(meaning)}`);
  const choices = meanings.length > 0 && meanings.length <= MOST_MEANINGS ? [meanings.join('\n')] : [];
  return [`**${asProse(node.value)}**${need}: ${asProse(schema.description)}`, ...choices];
}

function aboutTarget({ workspace, document }: Subject, { path, part }: Word): string[] {
  const { target, reference } = new Mentions(workspace).at(document, path, part) ?? {};
  if (!target || reference?.use === 'item.id') return [];
  const { kind, id, title, definedAt } = target;
  const elsewhere =
    definedAt && definedAt.document !== document ? ` in ${asProse(nameOf(definedAt.document.file))}` : '';
  const details = DETAIL_KEYS.map((key) => follow(definedAt?.place.owner, [key])).filter(
    (text) => typeof text === 'string',
  );
  const said =
    kind === 'answer' && definedAt?.document.kind === 'feedback'
      ? answerLines(definedAt.document, id, workspace.now())
      : [];
  const heading = `${capitalize(kind)} \`${printable(id)}\`${elsewhere}`;
  return [title ? `${heading}: **${asProse(title)}**` : heading, ...details.map(asProse), ...said].filter(Boolean);
}

function aboutLastRound({ workspace, document }: Subject, { path, part }: Word): string[] {
  const [list, index, key] = path;
  if (document.kind !== 'review' || part || list !== 'items' || path.length !== 3) return [];
  const item = document.value.items[Number(index)];
  const before = pastOf(workspace, document).rounds.at(-1)?.review;
  if (!item || !before || !['id', 'title', 'reply'].includes(String(key))) return [];
  return feedbackOn(workspace, before).flatMap((feedback) => {
    const carried = [...carriersIn(document.value, feedback.value)].filter(([, items]) => items.includes(item));
    const said = carried.flatMap(([id]) => answerLines(feedback, id, workspace.now()));
    return said.length > 0 ? [`Last round, in ${asProse(nameOf(feedback.file))}:`, ...said] : [];
  });
}

function answerLines(feedback: FeedbackDocument, id: string, now: number): string[] {
  return summaryOfAnswer(feedback.value, id, now).flatMap(({ what, note }) => [
    `**${asProse(what)}**`,
    ...(note ? [`> ${asProse(note)}`] : []),
  ]);
}

function aboutCode({ workspace, document }: Subject, { node, path, part }: Word): string[] {
  const isRef = !part && path.at(-1) === 'ref' && node.type === 'string';
  const target = isRef ? quietly(() => new Service(workspace).resolveRef(document.file, node.value)) : undefined;
  if (!target?.line) return [];
  try {
    const line = readText(disk, target.file).split('\n', target.line)[target.line - 1];
    if (!line?.trim()) return [];
    return [asCode(excerpt(line, 200), extname(target.file).slice(1)), asProse(node.value)];
  } catch (cause) {
    if (cause instanceof Failure) return [asProse(cause.message)];
    throw cause;
  }
}
