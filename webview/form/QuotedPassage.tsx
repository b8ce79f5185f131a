import type { Target } from '../../core/meaning/answers/places.ts';
import { Difference } from '../ui/Difference.tsx';

/** The words that a comment is on, with what the reviewer would have in their place. */
export function QuotedPassage({ target, suggestion }: { target: Target; suggestion?: string }) {
  const { quote, box, element } = target;
  const noun = box !== undefined ? 'Box' : element !== undefined ? 'Element' : undefined;
  return (
    <blockquote class="quoted lines passage" dir="auto" data-brief={suggestion ? undefined : ''}>
      {noun && `${noun}: `}
      {suggestion === undefined && quote}
      {suggestion === '' && <del>{quote}</del>}
      {suggestion && <Difference before={quote} after={suggestion} />}
    </blockquote>
  );
}
