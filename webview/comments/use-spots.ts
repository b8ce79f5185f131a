import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Target } from '../../core/meaning/answers/places.ts';
import { type Spot, spotOf } from './spots.ts';

export interface Pinned {
  key: string;
  target: Target;
}

const NO_SPOTS: ReadonlyMap<string, Spot> = new Map();

/** The spot of each comment by its key. They are found again whenever the text on the page changes. */
export function useSpots(scope: RefObject<HTMLElement | null>, pinned: readonly Pinned[]): ReadonlyMap<string, Spot> {
  const [spots, setSpots] = useState(NO_SPOTS);
  const targets = JSON.stringify(pinned.map(({ key, target }) => [key, target]));
  useLayoutEffect(() => {
    const element = scope.current;
    if (!element || pinned.length === 0) return setSpots(NO_SPOTS);
    const find = () => {
      const next = new Map(pinned.map(({ key, target }) => [key, spotOf(element, target)]));
      // Drawing the comments touches the text too, which would otherwise start this again without end.
      setSpots((now) => (areSame(now, next) ? now : next));
    };
    const observer = new MutationObserver((changes) => changes.some(isOutsideComments) && find());
    observer.observe(element, { childList: true, characterData: true, subtree: true });
    find();
    return () => observer.disconnect();
  }, [targets]);
  return spots;
}

function areSame(one: ReadonlyMap<string, Spot>, other: ReadonlyMap<string, Spot>): boolean {
  const [these, those] = [one, other].map((spots) =>
    [...spots].flatMap(([key, { block, box, element, isLost, ranges }]) => {
      const ends = ranges.flatMap((range) => [range.startContainer, range.startOffset, range.endOffset]);
      return [key, block, box, element, isLost, ...ends];
    }),
  ) as [unknown[], unknown[]];
  return these.length === those.length && these.every((value, index) => value === those[index]);
}

function isOutsideComments({ target, addedNodes, removedNodes }: MutationRecord): boolean {
  const isInComments = (node: Node) => !!(node instanceof Element ? node : node.parentElement)?.closest('.comments');
  const nodes = [...addedNodes, ...removedNodes];
  return !isInComments(target) && !(nodes.length > 0 && nodes.every(isInComments));
}
