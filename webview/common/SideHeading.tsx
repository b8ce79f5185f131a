import { usePage } from '../state/page.ts';
import { resumeReading } from '../state/reading-place.ts';
import { Title } from '../ui/Title.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';

/** The heading of a view that replaces the questions, with the way back. */
export function SideHeading({ title }: { title: string }) {
  const page = usePage();
  return (
    <header class="stack">
      <div>
        <ToolButton icon="arrowLeft" label="Back to the review" onClick={() => resumeReading(page)} />
      </div>
      <h1 tabIndex={-1} data-first>
        {title}
      </h1>
      <p class="muted">
        <Title text={page.review.title} />
      </p>
    </header>
  );
}
