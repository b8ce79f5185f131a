import type { WorkforcePage } from './schema.ts';

/** Gives a figure's label: its own if it has one, and "synthetic" as well if the whole report is. */
export type Labeller = (own?: string) => string;

export function labeller({ synthetic }: WorkforcePage): Labeller {
  return (own) => {
    if (!synthetic) return own ?? 'as reported';
    return own === undefined || own === 'synthetic' ? 'synthetic' : `${own}, synthetic`;
  };
}
