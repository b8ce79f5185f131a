// Files find each other by id, never by name: in the same folder first, then in the workspace folder.
import type { AnyDocument, FeedbackDocument, ReviewDocument } from '../document/document.ts';
import type { Host } from '../host.ts';
import { feedbackFileFor } from '../protocol.ts';

function nearestOf<T extends AnyDocument>(
  host: Host,
  from: string,
  wanted: (document: AnyDocument) => document is T,
): T[] {
  const beside = host.beside(from).filter(wanted);
  return beside.length > 0 ? beside : host.around(from).filter(wanted);
}

export function reviewsWithId(host: Host, from: string, id: string): ReviewDocument[] {
  return id
    ? nearestOf(host, from, (other): other is ReviewDocument => other.kind === 'review' && other.value.id === id)
    : [];
}

export function feedbackWithId(host: Host, from: string, id: string): FeedbackDocument[] {
  return id
    ? nearestOf(
        host,
        from,
        (other): other is FeedbackDocument => other.kind === 'feedback' && other.value.review.id === id,
      )
    : [];
}

/** The reviews that feedback answers. More than one is a fault, unless the file's name tells which. */
export function reviewsAnsweredBy(host: Host, feedback: FeedbackDocument): ReviewDocument[] {
  const reviews = reviewsWithId(host, feedback.file, feedback.value.review.id);
  const named = reviews.filter((review) => feedbackFileFor(review.file) === feedback.file);
  return named.length > 0 ? named : reviews;
}

/**
 * A review's feedback, with the file of the usual name first. Feedback that sits nearer to
 * another review of the same id, as in a copied folder, is that review's.
 */
export function feedbackOn(host: Host, review: ReviewDocument): FeedbackDocument[] {
  const isOwn = (other: AnyDocument): other is FeedbackDocument =>
    other.kind === 'feedback' &&
    other.value.review.id === review.value.id &&
    reviewsAnsweredBy(host, other).some(({ file }) => file === review.file);
  const hasUsualName = ({ file }: FeedbackDocument) => Number(file === feedbackFileFor(review.file));
  return nearestOf(host, review.file, isOwn).sort((a, b) => hasUsualName(b) - hasUsualName(a));
}

export function reviewsBefore(host: Host, review: ReviewDocument): ReviewDocument[] {
  const isBefore = (other: AnyDocument): other is ReviewDocument =>
    other.kind === 'review' && other.value.id === review.value.continues && other.file !== review.file;
  return nearestOf(host, review.file, isBefore);
}

export function reviewsAfter(host: Host, review: ReviewDocument): ReviewDocument[] {
  const isAfter = (other: AnyDocument): other is ReviewDocument =>
    other.kind === 'review' &&
    other.value.continues === review.value.id &&
    reviewsBefore(host, other).some(({ file }) => file === review.file);
  return nearestOf(host, review.file, isAfter);
}

/** Other reviews in the same folder with the same id. Farther away, a twin matters only to a file that must choose. */
export function twinsOf(host: Host, review: ReviewDocument): ReviewDocument[] {
  return reviewsWithId(host, review.file, review.value.id).filter(({ file }) => file !== review.file);
}
