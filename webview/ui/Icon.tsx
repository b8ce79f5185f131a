import type { Tone } from '../../core/schema/types.ts';
import * as codicons from './codicons.ts';

/** The SVG text of each icon, by name. */
export const ICONS = { ...codicons };
export type IconName = keyof typeof ICONS;

/** A tone always comes with its own shape, so that colour is never the only sign. */
export const TONE_ICONS: Record<Tone, IconName> = {
  positive: 'pass',
  caution: 'warning',
  negative: 'error',
  neutral: 'question',
};

/** Decoration only: the words beside it, or a label on its button, say what it means. */
export function Icon({ name }: { name: IconName }) {
  // The markup is a bundled codicon, never a review's text.
  return <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: ICONS[name] }} />;
}
