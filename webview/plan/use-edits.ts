import { useMemo, useState } from 'preact/hooks';
import { byId } from '../../core/base/collections.ts';
import { isMove, wordsOfHeadings } from '../../core/meaning/plan-headings.ts';
import type { ShownPart } from './shown-plan.ts';
import { usePlan } from './use-plan.ts';

export type Edits = Record<'edited' | 'moved' | 'removed', ShownPart[]>;

/** How the parts differ from what the page first showed. The reviewer may have read past them by then. */
export function useEdits(): Edits {
  const { parts } = usePlan();
  const [first] = useState(parts);
  return useMemo(() => editsBetween(first, parts), [parts]);
}

const versionOf = (parts: ShownPart[]) => ({
  parts: byId(parts),
  texts: new Set(parts.map(({ view }) => view.markdown)),
  headings: wordsOfHeadings(parts.flatMap(({ view }) => view.headings)),
});

function editsBetween(first: ShownPart[], present: ShownPart[]): Edits {
  const [was, now] = [versionOf(first), versionOf(present)];
  const hasMoved = ({ id, view: { under } }: ShownPart) => {
    const before = was.parts.get(id)?.view;
    return !!before && isMove({ under: before.under, headings: was.headings }, { under, headings: now.headings });
  };
  return {
    edited: present.filter(({ view }) => !was.texts.has(view.markdown)),
    moved: present.filter(hasMoved),
    removed: first.filter(({ id, view }) => !now.parts.has(id) && !now.texts.has(view.markdown)),
  };
}
