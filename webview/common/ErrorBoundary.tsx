import type { ComponentChildren } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { usePage } from '../state/page.ts';
import { Notice } from '../ui/Notice.tsx';

/** Shows a notice in place of a part that fails to render, so that the rest of the page still works. */
export function ErrorBoundary({ noun, children }: { noun: string; children: ComponentChildren }) {
  const { review } = usePage();
  const [failure, retry] = useErrorBoundary();
  // Tries again only when the review changes.
  useEffect(() => (failure ? retry() : undefined), [review]);
  return failure ? (
    <Notice tone="negative">
      This {noun} cannot be drawn: {String(failure)}
    </Notice>
  ) : (
    children
  );
}
