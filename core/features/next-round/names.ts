import { freeName } from '../../base/text/free-name.ts';
import { shorten } from '../../base/text/words.ts';

const LONGEST_ID = 64;
const LONGEST_TITLE = 200;

/** `plan` gives `plan-r2`. An id that has its round's number keeps its style: `plan.2` gives `plan.3`. */
export function nextId(id: string, round: number, isTaken: (id: string) => boolean): string {
  const numbered = round > 2 ? new RegExp(`^(.+?)([._-](?:r|round-?)?)${round - 1}$`).exec(id) : null;
  const [, stem = id, joint = '-r'] = numbered ?? [];
  const suffix = `${joint}${round}`;
  return freeName(stem.slice(0, LONGEST_ID - suffix.length) + suffix, isTaken);
}

export function nextTitle(title: string, round: number): string {
  const renumbered = title.replace(new RegExp(`(?<=\\bround )${round - 1}\\b`, 'i'), String(round));
  if (renumbered !== title) return shorten(renumbered, LONGEST_TITLE);
  const suffix = `, round ${round}`;
  return shorten(title, LONGEST_TITLE - suffix.length) + suffix;
}
