import type { ComponentChildren } from 'preact';
import type { AnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import { verdictOn } from '../../core/meaning/answers/edits.ts';
import { verdictLabel } from '../../core/meaning/answers/wording.ts';
import { itemsById } from '../../core/meaning/review.ts';
import type { DataEntry, Layer, Outcome as Result, SystemEntry } from '../../core/schema/types.ts';
import { Ref } from '../common/Ref.tsx';
import { NoteField } from '../form/ItemForm.tsx';
import { StaleNotice } from '../form/Stale.tsx';
import { Verdicts } from '../form/Verdicts.tsx';
import { useCardState, useDrafted, usePage } from '../state/page.ts';
import { Fact, Facts } from '../ui/Facts.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Status } from './Claim.tsx';
import { useLayers } from './layers.ts';
import { useScreenTitle } from './Screen.tsx';

interface OutcomeProps {
  stepId: string;
  outcome: Result;
  pointer?: string;
  /** On an item's own card nothing is left out: a layer that is off is only folded. */
  whole?: boolean;
  children?: ComponentChildren;
}

export function Outcome({ stepId, outcome, pointer, whole, children }: OutcomeProps) {
  const { label, effect, to, because, canNow, system = [], data = [] } = outcome;
  const layers = useLayers();
  const destination = useScreenTitle(to);
  const judged = useDrafted('layerVerdicts', (all) => all);

  function layer(name: Layer, title: string, entries: (SystemEntry | DataEntry)[]) {
    if (entries.length === 0 || !(whole || layers.includes(name))) return null;
    const isOpen = layers.includes(name) || entries.some(({ id }) => Object.hasOwn(judged, `${stepId}/${id}`));
    return (
      <Fold label={`${title} (${entries.length})`} open={isOpen}>
        <div class="stack" data-pointer={pointer && `${pointer}/${name}`}>
          {entries.map((entry, index) => (
            <Entry
              key={entry.id || index}
              stepId={stepId}
              entry={entry}
              pointer={pointer && `${pointer}/${name}/${index}`}
              isHome={whole}
            />
          ))}
        </div>
      </Fold>
    );
  }

  return (
    <div class="stack outcome" data-pointer={pointer}>
      <p class="outcome-heading">
        {label && <strong dir="auto">{label}</strong>}
        <span class="muted">
          <Icon name="arrowRight" /> {destination}
        </span>
      </p>
      {(whole || layers.includes('flow')) && (
        <>
          <p dir="auto">{effect}</p>
          {(because || canNow) && (
            <Facts>
              <Fact name="Because">{because}</Fact>
              <Fact name="Can now">{canNow}</Fact>
            </Facts>
          )}
        </>
      )}
      {layer('system', 'What runs', system)}
      {layer('data', 'What is stored', data)}
      {children}
    </div>
  );
}

const KINDS = {
  component: ['gear', 'Component'],
  external: ['cloud', 'External service'],
  guard: ['shield', 'Guard'],
  insert: ['database', 'New record'],
  update: ['database', 'Changed record'],
  delete: ['database', 'Deleted record'],
} as const;

interface EntryProps {
  stepId: string;
  entry: SystemEntry | DataEntry;
  pointer?: string;
  isHome?: boolean;
}

function Entry({ stepId, entry, pointer, isHome }: EntryProps) {
  const { review } = usePage();
  const answerKey: AnswerKey = `layer:${stepId}/${entry.id}`;
  const verdict = useCardState((answers) => verdictOn(answers, answerKey));
  const isTouched = useDrafted('layerVerdicts', (all) => Object.hasOwn(all, `${stepId}/${entry.id}`));
  const [icon, kind] = KINDS['kind' in entry ? entry.kind : entry.change];
  const fields = 'fields' in entry ? entry.fields : undefined;
  return (
    <div
      class="stack entry"
      tabIndex={-1}
      data-home={isHome || undefined}
      data-answer={answerKey}
      data-pointer={pointer}
    >
      <div class="row">
        <Icon name={icon} />
        <strong>{'name' in entry ? entry.name : entry.entity}</strong>
        <span class="muted small">{kind}</span>
        <Status status={entry.status} />
        {entry.ref && <Ref text={entry.ref} />}
      </div>
      {!!fields?.length && (
        <Facts>
          {fields.map(({ name, before, after }, index) => (
            <Fact key={index} name={name}>
              <code>{before ?? '—'}</code> → <code>{after ?? '—'}</code>
            </Fact>
          ))}
        </Facts>
      )}
      {itemsById(review).has(stepId) && entry.id && (
        <Fold
          label={verdict ? `Your verdict: ${verdictLabel(review.verdictSet, verdict)}` : 'Judge this entry'}
          open={isTouched}
        >
          <StaleNotice answerKey={answerKey} />
          <Verdicts answerKey={answerKey} />
          <NoteField answerKey={answerKey} />
        </Fold>
      )}
    </div>
  );
}
