import { turnTo } from '../state/go.ts';
import { usePage } from '../state/page.ts';
import { Tool } from '../ui/Tool.tsx';

/** The top of a page that is laid over the review. */
export function SideHeading({ title }: { title: string }) {
  const page = usePage();
  return (
    <header class="stack">
      <div>
        <Tool icon="arrowLeft" label="Back to the review" onClick={() => turnTo(page, {})} />
      </div>
      <h1 tabIndex={-1} data-first>
        {title}
      </h1>
      <p class="muted">{page.review.title}</p>
    </header>
  );
}
