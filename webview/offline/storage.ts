import { DRAFT_VERSION, type Draft } from '../../core/meaning/answers/draft.ts';
import type { StoredDraft } from '../../core/meaning/answers/draft-migration.ts';
import { isStoredDraft, migrateDraft } from '../../core/meaning/answers/draft-migration.ts';
import type { Review } from '../../core/schema/types.ts';

/** One review's draft in this browser. Pictures are kept apart, so that the text is saved even if they do not fit. */
export class DraftStorage {
  readonly key: string;
  private picturesFailure?: string;

  constructor(private readonly review: Review) {
    this.key = `verdict:${DRAFT_VERSION}:${review.id}`;
  }

  load(): Draft | undefined {
    const stored = read(this.key) ?? read(`verdict:1:${this.review.id}`);
    return stored && migrateDraft(stored, this.review);
  }

  /** Returns why it failed, if it did. */
  save(draft: Draft, samePictures: boolean): string | undefined {
    const { pictures } = draft.answers;
    const picturesKey = `${this.key}:pictures`;
    if (!samePictures)
      this.picturesFailure = write(picturesKey, pictures) && 'This browser has no room for your pictures.';
    // Clears the pictures of an earlier save, or those removed since would return on a reload.
    if (this.picturesFailure) write(picturesKey, []);
    return write(this.key, { ...draft, answers: { ...draft.answers, pictures: [] } }) ?? this.picturesFailure;
  }

  /** Tries a write, so that the page can warn before anything is typed. Returns why it failed, if it did. */
  probe(): string | undefined {
    return write('verdict:probe', 0);
  }
}

function write(key: string, value: unknown): string | undefined {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return undefined;
  } catch {
    return "This browser's storage is full or turned off.";
  }
}

function read(key: string): StoredDraft | undefined {
  try {
    const draft: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    const pictures = JSON.parse(localStorage.getItem(`${key}:pictures`) ?? '[]');
    return isStoredDraft(draft) ? { ...draft, answers: { ...draft.answers, pictures } } : undefined;
  } catch {
    return undefined;
  }
}
