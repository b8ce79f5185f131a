import { printable, series } from '../../core/base/text/words.ts';
import { NOT_IN_PLAN } from '../../core/meaning/change.ts';
import { Markdown } from '../text/Markdown.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Title } from '../ui/Title.tsx';
import { Part } from './Part.tsx';
import { type ShownGroup, useChange } from './shown-change.ts';

export function Group({ group: { id, title, step, parts } }: { group: ShownGroup }) {
  const isAlone = useChange().groups.length === 1 && id === 'files';
  // A step that is asked about shows its words in its own card.
  const words = parts.some(({ kind }) => kind === 'step') ? undefined : step;
  return (
    <section class="stack change-group" tabIndex={-1} data-group={id}>
      <h2 dir="auto" class={isAlone ? 'unseen' : undefined}>
        <Title text={title} /> {id === NOT_IN_PLAN && <Badge tone="caution">{parts.length}</Badge>}
      </h2>
      {id === NOT_IN_PLAN && <p class="muted">No step that you agreed to names these files.</p>}
      <div class="step-and-files">
        {words && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a long step must scroll by the keyboard too
          <blockquote class="stack step-words" tabIndex={0}>
            <p class="eyebrow">The plan says</p>
            {words.untouched.length > 0 && (
              <p class="muted small">
                Named here, and not touched: {series(words.untouched.map(printable), 'and', 8)}.
              </p>
            )}
            <Markdown text={words.markdown} />
          </blockquote>
        )}
        <div class="stack change-parts">
          {parts.map((part) => (
            <Part key={part.id} part={part} />
          ))}
        </div>
      </div>
    </section>
  );
}
