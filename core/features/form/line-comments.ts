// A round that is not answered yet is replaced when the code changes. A comment in the draft then follows its lines.

import { byId } from '../../base/collections.ts';
import type { AddedAnswer } from '../../meaning/answers/answers.ts';
import type { Draft } from '../../meaning/answers/draft.ts';
import { type LineTarget, lineTarget, locateLines } from '../../meaning/answers/line-targets.ts';
import { passageCommentIn } from '../../meaning/answers/passages.ts';
import { describePlace, type Place, placeAsNamedIn, subjectOf } from '../../meaning/answers/places.ts';
import { type KeptChange, linesOf, type ReviewedFile } from '../../meaning/change.ts';
import type { Review } from '../../schema/types.ts';

/** Each comment on lines names them as `change` has them, or says that they are gone. The same draft if none has moved. */
export function withLinesFollowed(draft: Draft, review: Review, change: KeptChange): Draft {
  const added = draft.answers.added.map((item): AddedAnswer => {
    const place = passageCommentIn(item)?.place;
    if (!place?.target?.lines) return item;
    const body = describePlace(placeAsNamedIn(review, presentPlaceOf(place, change)));
    return body === item.body ? item : { ...item, body };
  });
  const hasMoved = added.some((item, index) => item !== draft.answers.added[index]);
  return hasMoved ? { ...draft, answers: { ...draft.answers, added }, unsent: true } : draft;
}

function presentPlaceOf(place: Place, change: KeptChange): Place {
  const target = place.target as LineTarget;
  const partOf = ({ path }: ReviewedFile) => change.parts.find(({ paths }) => paths.includes(path));
  const placeIn = (file: ReviewedFile, there: LineTarget): Place => {
    const part = partOf(file);
    const lines = { ...there.lines, path: file.path };
    return { subject: part ? subjectOf(part) : place.subject, target: { ...there, lines } };
  };
  const files = filesThatMayHold(place, change);
  for (const file of files) {
    const text = linesOf((target.lines.side === 'old' ? file.before : file.after)?.text);
    const lines = locateLines(target, text);
    if (lines) return placeIn(file, lineTarget(lines, text));
  }
  const gone: LineTarget = { ...target, isGone: true };
  return files[0] ? placeIn(files[0], gone) : { ...place, target: gone };
}

/** Git knows of no rename for a file that the change adds, but its part keeps its id. */
function filesThatMayHold({ subject, target }: Place, { files, parts }: KeptChange): ReviewedFile[] {
  const path = target?.lines?.path;
  const part = subject.on === 'item' ? byId(parts).get(subject.id) : undefined;
  return [
    ...files.filter((file) => file.path === path),
    ...files.filter((file) => file.formerPath === path),
    ...files.filter((file) => part?.kind === 'file' && part.paths.includes(file.path)),
  ];
}
