import './rounds.css';
import type { ComponentChildren } from 'preact';
import { count } from '../../core/base/text/words.ts';
import type { ItemState, PastPoints, Since } from '../../core/features/view/since.ts';
import { RecapList } from '../form/Recap.tsx';
import { goToAnswer, goToDiagram, goToScreen } from '../state/navigation.ts';
import { usePage } from '../state/page.ts';
import { Fold } from '../ui/Fold.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Title } from '../ui/Title.tsx';
import { STATES, useSince } from './since.ts';

/** A longer list is folded, so that the summary stays short. */
const MOST_UNFOLDED = 6;

export function SinceLastTime() {
  const since = useSince();
  const { earlier } = usePage().lastGoodView;
  if (!since) return null;
  const feedback = earlier.at(-1)?.feedback;
  return (
    <section class="stack since" aria-label="Since last time">
      <h2>Since last time</h2>
      {!feedback && <Notice tone="caution">The answers to round {earlier.length} cannot be found or read.</Notice>}
      {since.dropped.count > 0 && (
        <Notice tone="negative">
          <p>This round drops {count(since.dropped.count, 'open point')}:</p>
          <PastAnswers points={since.dropped} />
        </Notice>
      )}
      <dl class="panel">
        {Object.keys(STATES).map((state) => (
          <Items key={state} since={since} state={state as ItemState} />
        ))}
        <Screens since={since} />
        <Diagrams since={since} />
      </dl>
      {since.settled.count > 0 && (
        <Fold label={`${count(since.settled.count, 'point')} settled, and not asked again`}>
          <PastAnswers points={since.settled} />
        </Fold>
      )}
    </section>
  );
}

/** In round 2 they can only be from round 1, and need no heading. */
function PastAnswers({ points }: { points: PastPoints }) {
  const { earlier } = usePage().lastGoodView;
  return (
    <div class="stack">
      {points.rounds.map(({ round, ...answers }) => (
        <div key={round} class="stack">
          {earlier.length > 1 && <p class="eyebrow">In round {round}</p>}
          <RecapList {...answers} />
        </div>
      ))}
    </div>
  );
}

function Row({ icon, label, entries }: { icon: IconName; label: string; entries: ComponentChildren[] }) {
  if (entries.length === 0) return null;
  const list = (
    <ul>
      {entries.map((entry, index) => (
        <li key={index} dir="auto">
          {entry}
        </li>
      ))}
    </ul>
  );
  return (
    <div>
      <dt>
        <Icon name={icon} /> {label}
      </dt>
      <dd>{entries.length > MOST_UNFOLDED ? <Fold label={`Show all ${entries.length}`}>{list}</Fold> : list}</dd>
    </div>
  );
}

const link = (text: string, follow: () => void) => (
  <button type="button" class="link" onClick={follow}>
    <Title text={text || 'Untitled'} />
  </button>
);

const aside = (text: string | undefined) => <span class="muted"> · {text}</span>;

function Items({ since, state }: { since: Since; state: ItemState }) {
  const page = usePage();
  const items = page.review.items.filter(({ id }) => since.items.get(id)?.state === state);
  const entries = items.map(({ id, title }) => link(title, () => goToAnswer(page, `item:${id}`)));
  return <Row {...STATES[state]} entries={entries} />;
}

function Screens({ since: { screens } }: { since: Since }) {
  const page = usePage();
  const marked = page.review.flow?.screens.filter(({ id }) => screens.marks.has(id)) ?? [];
  const entries = [
    ...marked.map(({ id, title }) => [link(title, () => goToScreen(page, id)), aside(screens.marks.get(id))]),
    ...screens.removed.map(({ title }) => [title, aside('removed')]),
  ];
  return <Row icon="deviceMobile" label="Screens" entries={entries} />;
}

function Diagrams({ since }: { since: Since }) {
  const page = usePage();
  const entries = (page.review.diagrams ?? []).flatMap(({ id, title }) => {
    const name = link(title, () => goToDiagram(page, id));
    const lines = since.diagrams.get(id)?.lines;
    if (!lines) return [[name, aside('new')]];
    return lines.length > 0 ? [[name, aside(count(lines.length, 'change'))]] : [];
  });
  return <Row icon="typeHierarchySub" label="Diagrams" entries={entries} />;
}

/** Under a diagram: how it differs from the round before. */
export function DiagramChanges({ id }: { id: string }) {
  const lines = useSince()?.diagrams.get(id)?.lines ?? [];
  if (lines.length === 0) return null;
  return (
    <Fold label={`${count(lines.length, 'change')} since last time`} open={lines.length <= MOST_UNFOLDED}>
      <ul class="bullets">
        {lines.map((line, index) => (
          <li key={index} dir="auto">
            {line}
          </li>
        ))}
      </ul>
    </Fold>
  );
}
