import { useState } from 'preact/hooks';
import type { ShownPart } from './shown-plan.ts';
import { usePlan } from './use-plan.ts';

/** The parts whose text is not what the page first showed. The reviewer may have read past them by then. */
export function useEditedParts(): ShownPart[] {
  const { parts } = usePlan();
  const [first] = useState(() => new Set(parts.map(({ view }) => view.markdown)));
  return parts.filter(({ view }) => !first.has(view.markdown));
}
