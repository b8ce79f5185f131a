import { parseDateTime, parseUtc, toUtc } from '../../base/text/time.ts';
import { isBlank, quote } from '../../base/text/words.ts';
import { at } from '../../document/place.ts';
import { sectionOf } from '../../meaning/review.ts';
import type { ReviewContext } from '../../meaning/symbols/context.ts';
import type { Approval } from '../../schema/types.ts';
import { error, warning } from '../findings.ts';

export function* checkApprovals(context: ReviewContext) {
  for (const item of context.review.items) {
    const { approval } = item;
    if (!approval) continue;
    for (const key of ['action', 'scope'] as const) {
      const message = `The "${key}" is blank, so the reviewer cannot know what they approve. Write it out.`;
      if (isBlank(approval[key])) yield error('approvals-well-formed', at(approval, key), message);
    }
    yield* checkExpiry(approval, context);

    const section = sectionOf(context.review, item);
    if (section?.mode === 'choose-one' || section?.kind === 'challenge') {
      const among = section.mode === 'choose-one' ? 'the options of a choice' : 'doubts';
      const message = `An approval cannot be among ${among}, where a pick or an "agree" could pass for a yes. Move it to another section.`;
      yield error('approvals-well-formed', at(item, 'sectionId'), message);
    }
  }
}

function* checkExpiry(approval: Approval, { review, workspace }: ReviewContext) {
  const place = at(approval, 'expiresAt');
  const end = parseUtc(approval.expiresAt);
  const created = parseDateTime(review.createdAt);
  if (end === undefined) {
    const inUtc = toUtc(approval.expiresAt);
    const message = inUtc
      ? `The end of an approval is written in UTC, with a "T" and a final "Z". Write "${inUtc}".`
      : `${quote(approval.expiresAt)} is not a real date and time in UTC. Write it like "2030-01-31T17:00:00Z".`;
    yield error('approvals-well-formed', place, message, { fix: { kind: 'not-utc', place } });
  } else if (created !== undefined && end <= created) {
    const message = `This approval ends before anyone could give it: the review was created at ${review.createdAt}. Set a later time.`;
    yield error('approvals-well-formed', place, message);
  } else if (end < workspace.now()) {
    const message = 'This time has passed, so the action can no longer be approved. To ask again, set a later one.';
    yield warning('approval-already-expired', place, message);
  }
}
