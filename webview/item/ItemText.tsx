import { UNSET } from '../../core/base/protocol.ts';
import { verdictLabel } from '../../core/meaning/answers/wording.ts';
import type { RoundView } from '../../core/meaning/chains/round.ts';
import type { Affects, Item } from '../../core/schema/types.ts';
import { Ref } from '../common/Ref.tsx';
import { pointerTo, usePage } from '../state/page.ts';
import { Block } from '../text/Block.tsx';
import { Markdown } from '../text/Markdown.tsx';
import { PlainText } from '../text/PlainText.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Fact, Facts } from '../ui/Facts.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Title } from '../ui/Title.tsx';
import { Examples } from './Examples.tsx';
import { Replies } from './Replies.tsx';

/** About a screenful of a narrow panel. */
const LONG = { characters: 2000, lines: 40 };

function isLong(body: string): boolean {
  return body.length > LONG.characters || body.split('\n').length > LONG.lines;
}

interface ItemTextProps {
  item: Item;
  /** The heading level of the item's title. */
  under?: number;
  withoutBody?: boolean;
}

/** What an item says under its title. */
export function ItemText({ item, under, withoutBody }: ItemTextProps) {
  const { review } = usePage();
  const pointer = pointerTo(review, item);
  const { summary, examples = [], affects = [], ref } = item;
  const body = withoutBody ? undefined : item.body;
  const order = review.fields?.map(({ key }) => key) ?? [];
  const fields = Object.entries(item.fields ?? {}).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  const detail = <Markdown text={body} pointer={`${pointer}/body`} under={under} />;
  return (
    <>
      {summary && (
        <Block>
          <p class="lines" dir="auto" data-pointer={`${pointer}/summary`}>
            <PlainText text={summary} />
          </p>
        </Block>
      )}
      {body &&
        (summary ? (
          <Fold label="Details" open={!isLong(body)}>
            {detail}
          </Fold>
        ) : (
          detail
        ))}
      <Replies item={item} under={under} />
      {(fields.length > 0 || ref) && (
        <Facts>
          {fields.map(([key, value]) => {
            const field = review.fields?.[order.indexOf(key)];
            return (
              <Fact key={key} name={field?.label || key} tone={field?.tone} pointer={`${pointer}/fields/${key}`}>
                {value && <PlainText text={value} />}
              </Fact>
            );
          })}
          <Fact name="Source" pointer={`${pointer}/ref`}>
            {ref && <Ref text={ref} />}
          </Fact>
        </Facts>
      )}
      {examples.length > 0 && <Examples examples={examples} pointer={`${pointer}/examples`} />}
      {affects.map((quote, index) => (
        <Quote key={index} quote={quote} pointer={`${pointer}/affects/${index}`} />
      ))}
    </>
  );
}

const EFFECTS = {
  'depends-on': { label: 'Depends on an earlier answer', tone: undefined },
  extends: { label: 'Builds on an earlier answer', tone: undefined },
  reopens: { label: 'Reopens an earlier answer', tone: 'caution' },
  contradicts: { label: 'Contradicts an earlier answer', tone: 'negative' },
} as const;

function Quote({ quote: { decision, effect, why }, pointer }: { quote: Affects; pointer: string }) {
  const { lastGoodView } = usePage();
  const source = lastGoodView.earlier.find(({ review }) => review.id === decision.review);
  const { label, tone } = EFFECTS[effect];
  return (
    <blockquote class="quoted stack" data-pointer={pointer}>
      <div>
        <Badge tone={tone} icon={tone ? undefined : 'quote'}>
          {label}
        </Badge>
      </div>
      <p>
        <q dir="auto">
          <Title text={decision.title} />
        </q>{' '}
        <Fate decision={decision} source={source} />{' '}
        <span class="muted">
          in <Title text={source?.review.title ?? decision.review} />.
        </span>
      </p>
      <p dir="auto">
        <PlainText text={why} />
      </p>
    </blockquote>
  );
}

/** A quote repeats only the verdict, which an option need not have. Its round tells whether it was picked. */
function Fate({ decision: { itemId, verdict }, source }: { decision: Affects['decision']; source?: RoundView }) {
  const sectionId = source?.feedback?.responses.find((response) => response.itemId === itemId)?.sectionId;
  const picked = source?.feedback?.choices?.find((choice) => choice.sectionId === sectionId)?.itemId;
  const pick = picked && <strong>{picked === itemId ? 'picked' : 'not picked'}</strong>;
  if (verdict === UNSET) return pick ? <>was {pick}</> : <>was {source ? 'left unanswered' : 'given no verdict'}</>;
  return (
    <>
      was {pick && <>{pick}, and </>}answered{' '}
      <strong>{source ? verdictLabel(source.review.verdictSet, verdict) : verdict}</strong>
    </>
  );
}
