import { byId, own } from '../../core/base/collections.ts';
import type { Origin } from '../../core/features/page/export.ts';
import { answerKeysIn } from '../../core/meaning/answers/answer-keys.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import type { Draft } from '../../core/meaning/answers/draft.ts';
import { confirmed, DRAFT_VERSION, isUnsent } from '../../core/meaning/answers/draft.ts';
import type { DraftChange } from '../../core/meaning/answers/draft-change.ts';
import { applyChange } from '../../core/meaning/answers/draft-change.ts';
import { isStoredDraft, migrateDraft } from '../../core/meaning/answers/draft-migration.ts';
import type { DraftOffer, StoredAnswers } from '../../core/meaning/answers/draft-offer.ts';
import { offerOf } from '../../core/meaning/answers/draft-offer.ts';
import type { Review } from '../../core/schema/types.ts';

type Pictures = Answers['pictures'];

const PICTURES = ':pictures';
const NO_STORAGE = "This browser's storage is full or turned off.";

/** One page's draft in this browser. Pictures are kept apart, so that the words are safe when they do not fit. */
export class DraftStorage {
  private readonly prefix: string;
  private readonly key: string;
  private readonly keyOfVersion1: string;
  private draft?: Draft;
  private savedPictures?: Pictures;
  /** What the browser had no room for. It lasts while the page is open. */
  private unstored: { words: boolean; pictures: Pictures } = { words: false, pictures: [] };

  constructor(
    private readonly review: Review,
    private readonly origin: Origin,
  ) {
    this.prefix = `verdict:${DRAFT_VERSION}:${review.id}:`;
    this.key = this.prefix + origin.id;
    this.keyOfVersion1 = `verdict:1:${review.id}`;
  }

  /** Whether a storage event is about this page's draft. */
  isOwn(key: string | null): boolean {
    return key === this.key || key === this.key + PICTURES;
  }

  load(): StoredAnswers {
    const stored = this.read(this.key)?.draft ?? this.fittingDraftOfVersion1();
    if (stored && !this.unstored.words) {
      const pictures = [...byId([...stored.answers.pictures, ...this.unstored.pictures]).values()];
      this.draft = { ...stored, answers: { ...stored.answers, pictures } };
    }
    const offers = this.offers().filter(({ id }) => own(this.draft?.offersSeen, id) === undefined);
    return { draft: this.draft, offers };
  }

  /** Returns why it failed, if it did. */
  save(change: DraftChange): string | undefined {
    this.draft = applyChange(this.draft, change);
    const { answers } = this.draft;
    const words = { ...this.draft, answers: { ...answers, pictures: [] }, from: this.origin.name };
    const wordsFit = write(this.key, words);
    if (answers.pictures !== this.savedPictures) this.savePictures(answers.pictures);
    // A picture that was just removed may have made room.
    this.unstored.words = !wordsFit && !write(this.key, words);
    if (this.unstored.words) return NO_STORAGE;
    const { length } = this.unstored.pictures;
    return length > 0 ? `This browser has no room for ${length} of your pictures.` : undefined;
  }

  /** Why nothing can be stored, known before anything is typed. */
  probe(): string | undefined {
    return write('verdict:probe', 0) ? undefined : NO_STORAGE;
  }

  /** A draft of version 1 does not say where it is from. It is this page's if any answer fits the review. */
  private fittingDraftOfVersion1(): Draft | undefined {
    const { draft } = this.read(this.keyOfVersion1) ?? {};
    const fits = draft && answerKeysIn(confirmed(draft, this.review).answers).some((key) => !key.startsWith('added:'));
    return fits ? draft : undefined;
  }

  /** Stores as many as fit, oldest first. A write that fails leaves what was there. */
  private savePictures(pictures: Pictures): void {
    // An earlier release's page may still need its copy of a picture, and there is seldom room for two.
    const earlier = this.picturesOfVersion1();
    const entries = pictures.map((one) => (earlier.get(one.id)?.data === one.data ? { ...one, data: undefined } : one));
    let fitting = pictures.length;
    while (!write(this.key + PICTURES, entries.slice(0, fitting)) && fitting > 0) fitting -= 1;
    this.unstored.pictures = pictures.slice(fitting);
    this.savedPictures = pictures;
  }

  private picturesOfVersion1() {
    return byId<Pictures[number]>(parse(this.keyOfVersion1 + PICTURES) ?? []);
  }

  /** The unsent drafts of other pages whose review has the same id. */
  private offers(): DraftOffer[] {
    const keys = orNothing(() => Object.keys(localStorage)) ?? [];
    const others = keys.filter((key) => key.startsWith(this.prefix) && key !== this.key && !key.endsWith(PICTURES));
    if (!this.fittingDraftOfVersion1()) others.push(this.keyOfVersion1);
    const found = others.flatMap((key) => this.read(key) ?? []);
    return found.filter(({ draft }) => isUnsent(draft)).map(({ from, draft }) => offerOf(from, draft));
  }

  private read(key: string): { draft: Draft; from: string } | undefined {
    const { from = 'an earlier page', ...stored } = parse(key) ?? {};
    if (!isStoredDraft(stored)) return undefined;
    const earlier = this.picturesOfVersion1();
    const entries: Pictures = parse(key + PICTURES) ?? [];
    const answers = {
      ...stored.answers,
      pictures: entries.flatMap((one) => (one.data ? one : (earlier.get(one.id) ?? []))),
    };
    return { from, draft: migrateDraft({ ...stored, answers }, this.review) };
  }
}

function parse(key: string) {
  return orNothing(() => JSON.parse(localStorage.getItem(key) ?? 'null'));
}

function write(key: string, value: unknown): boolean {
  const written = orNothing(() => {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  });
  return written ?? false;
}

/** Storage throws when it is full or turned off. */
function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
