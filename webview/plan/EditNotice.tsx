import type { Unmarked } from '../../core/features/form/plan-answers.ts';
import { goToAnswer } from '../state/navigation.ts';
import { usePage } from '../state/page.ts';
import { Notice } from '../ui/Notice.tsx';
import { Title } from '../ui/Title.tsx';
import type { ShownPart } from './shown-plan.ts';
import type { Edits } from './use-edits.ts';

/** A marked part says by itself that it was edited. Its mark does not notice a move. */
export function EditNotice({ edits: { edited, moved, removed }, unmarked }: { edits: Edits; unmarked: Unmarked }) {
  const page = usePage();
  const unnoticed = edited.filter(({ items }) => items.some((item) => unmarked.items.includes(item)));
  const link = ({ id, title }: ShownPart) => (
    <button type="button" class="link" onClick={() => goToAnswer(page, `item:${id}`)}>
      <Title text={title} />
    </button>
  );
  const rows = Object.entries({
    Edited: unnoticed.map(link),
    Moved: moved.map(link),
    Removed: removed.map(({ id, title }) => <Title key={id} text={title} />),
  }).filter(([, names]) => names.length > 0);
  if (rows.length === 0) return null;
  return (
    <Notice tone="neutral" icon="history">
      {rows.map(([what, names]) => (
        <p key={what}>
          {what} while this page was open: {names.map((name, index) => [index > 0 && ', ', name])}
        </p>
      ))}
    </Notice>
  );
}
