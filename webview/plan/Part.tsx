import { useState } from 'preact/hooks';
import { withoutBackticks } from '../../core/base/text/code-spans.ts';
import { markOn } from '../../core/features/form/plan-answers.ts';
import { subjectOf } from '../../core/meaning/answers/places.ts';
import { AGREE, CHANGE, DROP, REMOVED } from '../../core/meaning/plan.ts';
import { Commentable } from '../comments/Commentable.tsx';
import { useThreads } from '../comments/threads.ts';
import { ErrorBoundary } from '../common/ErrorBoundary.tsx';
import { scrollToElement } from '../state/navigation.ts';
import { useCardState, usePage } from '../state/page.ts';
import { selectorOf } from '../state/place.ts';
import { pointerToLine } from '../state/reveal.ts';
import { Chrome } from '../text/Block.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Title } from '../ui/Title.tsx';
import { Notes } from './Notes.tsx';
import { optionOf, PartMarks } from './PartMarks.tsx';
import { PartText } from './PartText.tsx';
import { PlacedRemark } from './Remark.tsx';
import { StalePart } from './StalePart.tsx';
import type { ShownPart } from './shown-plan.ts';
import { Thread } from './Thread.tsx';
import { turnsOnPart } from './turns.ts';

export function Part({ part, showsChanges = false }: { part: ShownPart; showsChanges?: boolean }) {
  const { id, title, items, lines } = part;
  const mark = useCardState((answers) => markOn(items, answers));
  const [wantsNote, setWantsNote] = useState(false);

  function writeNote() {
    setWantsNote(true);
    scrollToElement(`${selectorOf(`item:${id}`)} .part-talk textarea`);
  }

  return (
    <article
      class="part"
      aria-label={withoutBackticks(title)}
      tabIndex={-1}
      data-home
      data-answer={`item:${id}`}
      data-part={id}
      data-mark={mark}
      data-tone={optionOf(mark)?.tone}
      data-removed={!lines || undefined}
    >
      {items.length > 0 && <PartMarks part={part} mark={mark} onNote={writeNote} />}
      {items.slice(1).map((piece) => (
        // A link to a later piece of a long part leads to the part.
        <span key={piece.id} data-home data-answer={`item:${piece.id}`} />
      ))}
      <ErrorBoundary noun="part">
        <Commentable subject={subjectOf(part)} Carried={PlacedRemark} pointer={lines && pointerToLine(lines.from - 1)}>
          <PartText part={part} showsChanges={showsChanges}>
            <Talk part={part} mark={mark} wantsNote={wantsNote} />
          </PartText>
        </Commentable>
      </ErrorBoundary>
    </article>
  );
}

const PLACEHOLDERS: Record<string, string> = { [CHANGE]: 'What should change?', [DROP]: 'Say why (optional)' };

const placeUnder = (heading: string | undefined) => (heading === undefined ? 'the top level' : `“${heading}”`);

/** What has been said about the part as a whole. */
function Talk({ part, mark, wantsNote }: { part: ShownPart; mark: string | undefined; wantsNote: boolean }) {
  const page = usePage();
  const { items, lines, view } = part;
  const hasComments = useThreads(subjectOf(part)).length > 0;
  const turns = turnsOnPart(page, part);
  const isObjected = mark !== undefined && mark !== AGREE;
  return (
    <Chrome class="stack part-talk">
      {!lines && (
        <p class="muted">
          <Badge tone="negative" icon="trash">
            Removed
          </Badge>{' '}
          {REMOVED}
        </p>
      )}
      {view.was === '' && (
        <p>
          <Badge tone="highlight" icon="add">
            New
          </Badge>
        </p>
      )}
      {view.movedFrom && (
        <p class="muted">
          <Badge tone="highlight" icon="arrowRight">
            Moved
          </Badge>{' '}
          <Title text={`from ${placeUnder(view.movedFrom.at(-1))} to ${placeUnder(view.under)}`} />
        </p>
      )}
      <Thread turns={turns} />
      <StalePart part={part} />
      <Notes
        items={items}
        isOffered={wantsNote || (isObjected && !hasComments)}
        placeholder={PLACEHOLDERS[mark ?? ''] ?? 'Add a note on this part'}
      />
    </Chrome>
  );
}
