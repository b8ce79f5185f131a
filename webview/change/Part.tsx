import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { withoutBackticks } from '../../core/base/text/code-spans.ts';
import { markOn } from '../../core/features/form/plan-answers.ts';
import { subjectOf, type Target } from '../../core/meaning/answers/places.ts';
import { AGREE, CHANGE, DROP } from '../../core/meaning/plan.ts';
import { Commentable } from '../comments/Commentable.tsx';
import { useThreads } from '../comments/threads.ts';
import { ErrorBoundary } from '../common/ErrorBoundary.tsx';
import { MOVES } from '../plan/moves.ts';
import { Notes } from '../plan/Notes.tsx';
import { optionOf, PartMarks } from '../plan/PartMarks.tsx';
import { PlacedRemark } from '../plan/Remark.tsx';
import { StalePart } from '../plan/StalePart.tsx';
import { Thread } from '../plan/Thread.tsx';
import { turnsOnPart } from '../plan/turns.ts';
import { keyOf } from '../state/key-press.ts';
import { scrollToElement } from '../state/navigation.ts';
import { useCardState, usePage } from '../state/page.ts';
import { selectorOf } from '../state/place.ts';
import { Markdown } from '../text/Markdown.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Title } from '../ui/Title.tsx';
import { FarFile, rowsIn } from './FarFile.tsx';
import { File } from './File.tsx';
import { isQuestion, type ShownPart, useChange } from './shown-change.ts';
import { useNear } from './use-near.ts';

/** What is judged as one: a file, a section of the agent's notes with its files, or a step of the plan. */
export function Part({ part }: { part: ShownPart }) {
  const { id, kind, title, items, files } = part;
  const element = useRef<HTMLElement>(null);
  const mark = useCardState((answers) => markOn(items, answers));
  const [wantsNote, setWantsNote] = useState(false);
  const [wasEntered, setEntered] = useState(false);
  const hasComments = useThreads(subjectOf(part)).length > 0;
  const isFirst = useChange().parts[0] === part;
  const [only] = kind === 'file' ? files : [];
  const isNear = useNear(element, wasEntered || hasComments || isFirst || !only);

  useMovingOn(element, mark === AGREE);

  function writeNote() {
    setWantsNote(true);
    scrollToElement(`${selectorOf(`item:${id}`)} .part-talk textarea`);
  }

  const marks = (
    <>
      <Standing part={part} />
      {items.length > 0 && <PartMarks part={part} mark={mark} onNote={writeNote} />}
    </>
  );
  const talk = <Talk part={part} mark={mark} wantsNote={wantsNote} />;
  const isDone = mark === AGREE || items.length === 0;
  const open = isDone ? [] : files.filter(({ folded }) => !folded);
  return (
    <article
      class="change-part"
      aria-label={only ? title : withoutBackticks(title)}
      tabIndex={-1}
      ref={element}
      data-home
      data-answer={`item:${id}`}
      data-part={id}
      data-tone={optionOf(mark)?.tone}
      style={{ '--rows': open.reduce((sum, file) => sum + rowsIn(file), 0) }}
      onFocusIn={() => setEntered(true)}
      onKeyDown={onFileKey}
    >
      <ErrorBoundary noun="part">
        {only && !isNear ? (
          <FarFile file={only} isOpen={open.length > 0} />
        ) : only ? (
          <File part={part} file={only} isDone={isDone} marks={marks}>
            {talk}
          </File>
        ) : (
          <>
            <div class="file-head">
              <h3 dir="auto">{isQuestion(part) ? part.summary : <Title text={title} />}</h3>
              <div class="row push">{marks}</div>
            </div>
            {talk}
            {files.map((file) => (
              <File key={file.path} part={part} file={file} isDone={isDone} />
            ))}
          </>
        )}
      </ErrorBoundary>
    </article>
  );
}

/** Agreeing leads to the next part that is open, unless it was done in another window while one types here. */
function useMovingOn({ current: part }: RefObject<HTMLElement | null>, isAgreed: boolean): void {
  const page = usePage();
  // Read before drawing, since folding takes away the lines that may have the focus.
  const isOwnDoing = part?.contains(document.activeElement) && !document.activeElement?.matches('textarea');
  useLayoutEffect(() => {
    if (!isAgreed || !isOwnDoing) return;
    part?.focus();
    MOVES.toNextOpen(page);
  }, [isAgreed]);
}

/** X folds or unfolds the file in focus. From outside its lines, L leads into them, and so do the keys that work there. */
function onFileKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const isTyping = event.isComposing || target.closest('input, textarea, select');
  if (isTyping || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const part = event.currentTarget as HTMLElement;
  const file = target.closest('.file') ?? part.querySelector('.file');
  const key = keyOf(event);
  const hasOwnWords = !target.closest('.file') && part.querySelector('.commentable');
  if (key === 'x') {
    const name = file?.querySelector<HTMLElement>('.file-name');
    name?.focus();
    name?.click();
  } else if (key === 'l' || (['.', 'c', 's'].includes(key) && !hasOwnWords && !target.closest('.comment'))) {
    const diff = file?.querySelector<HTMLElement>('.diff');
    if (diff === target) return;
    event.preventDefault();
    diff?.focus({ preventScroll: true });
    diff?.dispatchEvent(new KeyboardEvent('keydown', { key: key === 'l' ? 'ArrowDown' : key }));
  }
}

/** Why a later round asks about it. */
function Standing({ part: { standing } }: { part: ShownPart }) {
  if (standing === 'not-taken-up') return <Badge tone="negative">Not taken up</Badge>;
  if (standing === 'settled') return <Badge icon="check">Agreed earlier</Badge>;
  return standing === 'asked' ? null : (
    <Badge tone="highlight">{standing === 'changed' ? 'Changed' : 'Taken up'}</Badge>
  );
}

const PLACEHOLDERS: Record<string, string> = { [CHANGE]: 'What should change?', [DROP]: 'Say why (optional)' };

/** The part's own words, and what has been said about it as a whole. */
function Talk({ part, mark, wantsNote }: { part: ShownPart; mark: string | undefined; wantsNote: boolean }) {
  const page = usePage();
  const { files } = useChange();
  const { summary, markdown, items } = part;
  const subject = subjectOf(part);
  const threads = useThreads(subject);
  const isOnFile = ({ lines }: Target) => !!lines && files.has(lines.path);
  const isObjected = mark !== undefined && mark !== AGREE;
  return (
    <div class="stack part-talk">
      {summary && !isQuestion(part) && <p class="muted small">{summary}</p>}
      {(markdown || threads.some(({ target }) => !isOnFile(target))) && (
        <Commentable subject={subject} Carried={PlacedRemark} standsElsewhere={isOnFile}>
          {markdown && <Markdown text={markdown} />}
        </Commentable>
      )}
      <Thread turns={turnsOnPart(page, part)} />
      <StalePart part={part} />
      <Notes
        items={items}
        isOffered={wantsNote || (isObjected && threads.length === 0)}
        placeholder={PLACEHOLDERS[mark ?? ''] ?? 'Add a note on all of this'}
      />
    </div>
  );
}
