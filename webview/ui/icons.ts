import * as codicons from './codicons.ts';

/** The SVG text of each icon, by name. */
export const ICONS = { ...codicons };

export type IconName = keyof typeof ICONS;
