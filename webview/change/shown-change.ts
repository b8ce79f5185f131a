// A change as the page lays it out.
import { byId, groupBy, indexBy, memoize } from '../../core/base/collections.ts';
import { remarksByPart } from '../../core/features/form/plan-answers.ts';
import {
  type ChangeGroup,
  type ChangePart,
  changeOf,
  type KeptChange,
  type ReviewedFile,
} from '../../core/meaning/change.ts';
import type { Item } from '../../core/schema/types.ts';
import { groupOf, type Group as Standing } from '../plan/shown-plan.ts';
import { type Page, usePage } from '../state/page.ts';

export interface ShownPart extends ChangePart {
  /** None, if it was agreed earlier and is not asked. */
  items: Item[];
  /** The comments of earlier rounds that stand in it. */
  remarks: Item[];
  files: ReviewedFile[];
  standing: Standing;
}

export interface ShownGroup extends ChangeGroup {
  parts: ShownPart[];
}

export interface ShownChange {
  kept: KeptChange;
  groups: ShownGroup[];
  parts: ShownPart[];
  files: ReadonlyMap<string, ReviewedFile>;
  /** What the reviewer added earlier that stands in no part. */
  looseRemarks: Item[];
  decision: Item;
  round: number;
}

/** Undefined for a review that is not shown as a change. */
export const shownChangeOf = memoize(({ review, lastGoodView }: Page): ShownChange | undefined => {
  const made = changeOf(review);
  const { change: kept, earlier } = lastGoodView;
  if (!made || !kept || 'fault' in kept) return undefined;

  const files = indexBy(kept.files, ({ path }) => path);
  const remarksOn = remarksByPart(review);
  const parts = kept.parts.map((part): ShownPart => {
    const items = byId(made.parts).get(part.id)?.items ?? [];
    const remarks = remarksOn.get(part.id) ?? [];
    const own = part.paths.flatMap((path) => files.get(path) ?? []);
    return { ...part, items, remarks, files: own, standing: groupOf([...items, ...remarks]) };
  });
  const byGroup = groupBy(parts, ({ groupId }) => groupId);
  return {
    kept,
    groups: kept.groups.map((group) => ({ ...group, parts: byGroup.get(group.id) ?? [] })),
    parts,
    files,
    looseRemarks: remarksOn.get(undefined) ?? [],
    decision: made.decision,
    round: earlier.length + 1,
  };
});

export function useChange(): ShownChange {
  return shownChangeOf(usePage()) as ShownChange;
}

/** A step that is asked about. It stands first in a group that has its title already. */
export const isQuestion = ({ kind, isGone }: ShownPart) => kind === 'step' && !isGone;
