import { memoize, own } from '../../core/base/collections.ts';
import { withoutBackticks } from '../../core/base/text/code-spans.ts';
import { type AnswerKey, answerKeysIn } from '../../core/meaning/answers/answer-keys.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import type { Item, Section } from '../../core/schema/types.ts';
import { Thumbnail } from '../flow/Screen.tsx';
import { ItemForm } from '../form/ItemForm.tsx';
import { StaleNotice } from '../form/Stale.tsx';
import { PickButton } from '../form/Verdicts.tsx';
import { useCardState, useForm } from '../state/page.ts';
import { PlainText } from '../text/PlainText.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Icon } from '../ui/Icon.tsx';
import { keyed } from '../ui/keyed.ts';
import { ItemCard } from './ItemCard.tsx';

const answeredIn = memoize((answers: Answers) => new Set(answerKeysIn(answers)));

export function Choice({ section, options }: { section: Section; options: Item[] }) {
  const answerKey: AnswerKey = `choice:${section.id}`;
  return (
    <fieldset
      class="stack choice"
      aria-label={withoutBackticks(section.label)}
      tabIndex={-1}
      data-home
      data-answer={answerKey}
    >
      <StaleNotice answerKey={answerKey} />
      <div class="options">
        {keyed(options, ({ id }) => id).map(([key, item], index) => (
          <Option key={key} section={section} item={item} number={index + 1} />
        ))}
      </div>
    </fieldset>
  );
}

function Option({ section, item, number }: { section: Section; item: Item; number: number }) {
  const isPicked = useCardState(({ choices }) => own(choices, section.id) === item.id);
  const hasNotes = useForm(({ draft }) => answeredIn(draft.answers).has(`item:${item.id}`));
  const advice = section.recommended?.itemId === item.id ? section.recommended : undefined;
  const screens = [...new Set(item.step?.outcomes.map(({ to }) => to))];

  const lead = screens.length > 0 && (
    <div class="row thumbnails">
      {screens.map((id) => (
        <Thumbnail key={id} id={id} />
      ))}
    </div>
  );
  const controls = (
    <div class="stack option-form">
      {advice && (
        <p class="advice" data-tone="highlight">
          <strong>
            <Icon name="starFull" /> Recommended.
          </strong>{' '}
          <PlainText text={advice.why} />
        </p>
      )}
      <PickButton section={section} item={item} shortcut={number <= 9 ? number : undefined} />
      <Fold label="Verdict and note" open={hasNotes}>
        <ItemForm item={item} />
      </Fold>
    </div>
  );
  return <ItemCard item={item} lead={lead} form={controls} isPicked={isPicked} />;
}
