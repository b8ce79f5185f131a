import type { ChangedFile } from '../../core/meaning/change.ts';

type Counted = Pick<ChangedFile, 'added' | 'removed'>;

const signed = (sign: string, lines: number) => (lines > 0 ? sign + lines : '');

export const describeCounts = ({ added, removed }: Counted) => `${signed('+', added)} ${signed('−', removed)}`.trim();

export function Counts({ added, removed }: Counted) {
  return (
    <span class="counts">
      <span data-side="new">{signed('+', added)}</span> <span data-side="old">{signed('−', removed)}</span>
    </span>
  );
}
