import { useState } from 'preact/hooks';
import type { Unmarked } from '../../core/features/form/plan-answers.ts';
import { goToAnswer } from '../state/navigation.ts';
import { usePage } from '../state/page.ts';
import { Notice } from '../ui/Notice.tsx';
import { Title } from '../ui/Title.tsx';
import { type ShownPart, useChange } from './shown-change.ts';

/** An item's body differs whenever anything that is judged in it does. */
const versionOf = ({ id, items }: ShownPart) => `${id} ${items[0]?.body}`;

/** The parts that are new or different since the page was opened. */
export function useEditedParts(): ShownPart[] {
  const { parts } = useChange();
  const [first] = useState(() => new Set(parts.map(versionOf)));
  return parts.filter((part) => !first.has(versionOf(part)));
}

/** A marked file says by itself that it has changed. One without a mark would be accepted unseen. */
export function EditedFiles({ edited, unmarked }: { edited: ShownPart[]; unmarked: Unmarked }) {
  const page = usePage();
  const unnoticed = edited.filter(({ items }) => items.some((item) => unmarked.items.includes(item)));
  if (unnoticed.length === 0) return null;
  return (
    <Notice tone="neutral" icon="history">
      <p>
        Changed while this page was open:{' '}
        {unnoticed.map(({ id, title }, index) => [
          index > 0 && ', ',
          <button key={id} type="button" class="link" onClick={() => goToAnswer(page, `item:${id}`)}>
            <Title text={title} />
          </button>,
        ])}
      </p>
    </Notice>
  );
}
