import { groupBy } from '../../base/collections.ts';
import { Failure } from '../../base/failure.ts';
import { nameOf } from '../../base/file-names.ts';
import type { DraftStore } from '../../base/host.ts';
import { follow, type Path } from '../../base/json-path.ts';
import { UNSET, USER_FLOW } from '../../base/protocol.ts';
import { article, quote } from '../../base/text/words.ts';
import type { AnyDocument, FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import { readDocument } from '../../document/read.ts';
import type { Workspace } from '../../document/workspace.ts';
import { writtenValue } from '../../document/written-value.ts';
import { filesWith } from '../../meaning/chains/chain.ts';
import { feedbackOn, reviewOf, reviewsWithId } from '../../meaning/chains/find.ts';
import { ROUND_USES } from '../../meaning/symbols/round-uses.ts';
import type { Definition, SymbolKind } from '../../meaning/symbols/scope.ts';
import { schemaAt } from '../../schema/navigate.ts';
import type { Review } from '../../schema/types.ts';
import { assertDraftHolds, assertSentAnswersHold } from './answers-at-stake.ts';
import { declarationsOf, type Mention, type Mentions } from './mentions.ts';
import { namesakeIn } from './namesakes.ts';

const RESERVED: Partial<Record<SymbolKind, string>> = { verdict: UNSET, diagram: USER_FLOW };

interface NewName {
  use: Mention;
  name: string;
}

/** An id that may be renamed, with every place that must change with it. */
export class Renaming {
  readonly id: string;
  readonly uses: Mention[];
  private readonly origin: Mention;
  private readonly kind: SymbolKind;
  private readonly rounds: ReviewDocument[];

  constructor(
    private readonly mentions: Mentions,
    private readonly drafts: DraftStore,
    private readonly start: Mention,
  ) {
    if (start.document.kind === 'feedback') {
      throw new Failure('request', "Feedback is the record of a person's answers, so nothing in it is renamed.");
    }
    const origin = mentions.originOf(start);
    if (!origin?.defines) {
      const why = start.target ? 'is a name that the protocol fixes' : 'is not defined anywhere';
      throw new Failure('request', `${quote(start.name)} ${why}, so it cannot be renamed.`);
    }
    this.origin = origin;
    this.id = origin.name;
    this.kind = origin.defines.kind;
    this.uses = mentions.everywhere(start);
    this.rounds = filesWith(mentions.workspace, start.document).filter((file) => file.kind === 'review');
    this.assertUnanswered();
    const suspects = this.rounds.filter(({ source, isUnread }) => isUnread || source.text.includes(`${this.id}"`));
    for (const document of new Set([...this.uses.map((use) => use.document), ...suspects])) {
      this.assertNoHiddenUses(document);
    }
  }

  /** The new text for each use. */
  to(newId: string): NewName[] {
    if (newId === this.id) return [];
    const { document, place } = this.origin;
    const { pattern = '', expects } = schemaAt(document.kind, document.value, document.pathOf(place)) ?? {};
    if (!new RegExp(pattern).test(newId))
      throw new Failure('request', `${quote(newId)} will not do. It must be ${expects}.`);
    if (RESERVED[this.kind] === newId) throw new Failure('request', `${quote(newId)} is reserved by the protocol.`);
    const conflict = this.conflictFor(newId);
    if (conflict) {
      const file = conflict.definedAt?.document.file;
      const where = file && file !== this.start.document.file ? ` in ${nameOf(file)}` : '';
      throw new Failure(
        'request',
        `${quote(newId)} is taken: ${article(conflict.kind)}${where} already has that name.`,
      );
    }
    const names = this.uses.map((use) => ({ use, name: use.name.slice(0, -this.id.length) + newId }));
    for (const [round, own] of groupBy(names, ({ use }) => use.document)) {
      if (round.kind !== 'review') continue;
      const renamed = withNames(round, own);
      assertSentAnswersHold(this.mentions.workspace, round, renamed);
      assertDraftHolds(this.drafts, round, renamed);
    }
    return names;
  }

  private assertUnanswered(): void {
    const documents = [...new Set(this.uses.map(({ document }) => document))];
    const reviews = documents.filter((document) => document.kind === 'review');
    const unclear = reviews.flatMap((review) => unclearFeedbackOn(this.mentions.workspace, review));
    const feedback =
      documents.find(({ kind }) => kind === 'feedback') ??
      unclear.find(({ source }) => source.text.includes(`${this.id}"`));
    if (!feedback) return;
    throw new Failure(
      'request',
      `${nameOf(feedback.file)} mentions ${quote(this.id)}. Feedback is never rewritten, so a new name would cut the answers off from this ${this.kind}.`,
    );
  }

  /** A fault can hide a use: in what the schema refused, or behind another reference that is broken. */
  private assertNoHiddenUses(document: AnyDocument): void {
    const blockedBy = (what: string) =>
      new Failure('request', `Mend ${what} of ${nameOf(document.file)} first, or a use could be missed.`);
    if (!document.readable) throw blockedBy('the JSON');
    const isOurName = (name: unknown) => typeof name === 'string' && name.split(':').at(-1) === this.id;
    const unresolved = this.mentions.in(document).find(({ name, reference, target }) => {
      const isLocal = reference && !Object.hasOwn(ROUND_USES, reference.use);
      return isLocal && !target && !reference.scope.whole && isOurName(name);
    });
    const hidden = unresolved
      ? document.pathOf(unresolved.place)
      : [...leftOut(writtenValue(document), document.value)].find(({ value }) => isOurName(value))?.path;
    if (!hidden) return;
    const line = document.source.positionAt(document.source.spanAt(hidden).offset).line + 1;
    throw blockedBy(`the error around line ${line}`);
  }

  /** What has the name already, in the same list of any round, or wherever a reference could mean either. */
  private conflictFor(newId: string): Pick<Definition, 'kind' | 'definedAt'> | undefined {
    const { workspace } = this.mentions;
    if (this.kind === 'review') return reviewsWithId(workspace, this.origin.document.file, newId)[0];
    for (const { document, defines, reference } of this.uses) {
      const list = defines && declarationsOf(document).find(({ definitions }) => definitions.includes(defines));
      const prefix = reference?.name.slice(0, -this.id.length);
      const isNew = defines && !this.isMissed(document, defines, newId);
      const inAnyRound = isNew && this.rounds.map((round) => namesakeIn(round, defines, newId)).find(Boolean);
      const conflict = list?.names.get(newId) ?? reference?.scope.names.get(prefix + newId) ?? inAnyRound;
      if (conflict) return conflict;
    }
    const couldMeanOurs = ({ name, reference }: Mention) =>
      name === newId && reference?.scope.names.get(this.id) === this.origin.defines;
    return this.mentions.in(this.origin.document).find(couldMeanOurs)?.target;
  }

  /** Whether references in its own round look for it under that name. It then only gets back the name of other rounds. */
  private isMissed(document: AnyDocument, definition: Definition, id: string): boolean {
    return this.mentions.in(document).some(({ name, reference, target }) => {
      const prefix = name.slice(0, -id.length);
      return !target && name === prefix + id && reference?.scope.names.get(prefix + this.id) === definition;
    });
  }
}

/** The review as it would be after the renaming. */
function withNames(review: ReviewDocument, names: readonly NewName[]): Review {
  const edits = names.map(({ use: { place }, name }) => ({
    ...review.source.spanAt(review.pathOf(place), place.part === 'key' ? 'key' : undefined),
    name,
  }));
  let { text } = review.source;
  for (const { offset, length, name } of edits.sort((a, b) => b.offset - a.offset)) {
    text = text.slice(0, offset) + JSON.stringify(name) + text.slice(offset + length);
  }
  return readDocument(review.file, text, 'review').value;
}

/** Feedback whose references cannot be followed: it is damaged, or two reviews could be its own. */
function unclearFeedbackOn(workspace: Workspace, review: ReviewDocument) {
  const isUnclear = (feedback: FeedbackDocument) =>
    !feedback.readable || feedback.problems.length > 0 || reviewOf(workspace, feedback) !== review;
  return feedbackOn(workspace, review).filter(isUnclear);
}

/** The plain values that are written, but are not in the model. */
function* leftOut(written: unknown, model: unknown, path: Path = []): Iterable<{ value: unknown; path: Path }> {
  if (typeof written !== 'object' || written === null) {
    if (written !== model) yield { value: written, path };
    return;
  }
  for (const [key, child] of Object.entries(written)) yield* leftOut(child, follow(model, [key]), [...path, key]);
}
