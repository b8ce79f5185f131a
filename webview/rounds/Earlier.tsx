// On an item's card: its state, what was said of it last time, and what has changed since.
import type { ItemPast } from '../../core/features/view/since.ts';
import type { Item } from '../../core/schema/types.ts';
import { AnswerBadge, RecapDetails } from '../form/Recap.tsx';
import { usePage } from '../state/page.ts';
import { ChangedMarkdown } from '../text/ChangedMarkdown.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Difference } from '../ui/Difference.tsx';
import { Fact, Facts } from '../ui/Facts.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Title } from '../ui/Title.tsx';
import { STATES, stateLabel, useSince } from './since.ts';

export function usePast(item: Item): ItemPast | undefined {
  return useSince()?.items.get(item.id);
}

export function StateBadge({ item }: { item: Item }) {
  const past = usePast(item);
  if (!past) return null;
  const standsOut = past.state === 'changed' || past.state === 'new';
  return (
    <Badge tone={standsOut ? 'highlight' : undefined} icon={STATES[past.state].icon}>
      {stateLabel(past)}
    </Badge>
  );
}

export function EarlierAnswers({ item, past }: { item: Item; past: Pick<ItemPast, 'round' | 'said'> }) {
  const { feedback } = usePage().lastGoodView.earlier[(past.round ?? 0) - 1] ?? {};
  return past.said.map((line) => {
    const isOwn = line.answerKey === `item:${item.id}` || line.answerKey === `added:${item.id}`;
    const title = line.answerKey.startsWith(`layer:${item.id}/`)
      ? line.title.replace(`${item.title}: `, '')
      : line.title;
    return (
      <div key={line.answerKey} class="stack message">
        <p class="speaker">
          <Icon name="person" />
          <span dir="auto">
            You, in round {past.round}
            {!isOwn && <Title text={`, on “${title}”`} />}
          </span>
          <AnswerBadge line={line} />
        </p>
        <RecapDetails line={line} feedback={feedback} />
      </div>
    );
  });
}

export function Changes({ past, under }: { past: ItemPast; under?: number }) {
  if (past.changes.length === 0) return null;
  return (
    <Fold label="What changed" open={past.state !== 'added'}>
      <Facts>
        {past.changes.map(({ name, before, after, isMarkdown }) => (
          <Fact key={name} name={name}>
            {isMarkdown ? (
              <ChangedMarkdown before={before} after={after} under={under} />
            ) : (
              <Difference before={before} after={after} />
            )}
          </Fact>
        ))}
      </Facts>
    </Fold>
  );
}
