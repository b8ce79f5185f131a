import { own } from '../../core/base/collections.ts';
import type { AnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import { hasExpired } from '../../core/meaning/answers/approvals.ts';
import { verdictOn, withJudgement, withPick } from '../../core/meaning/answers/edits.ts';
import { answerOf } from '../../core/meaning/answers/recap.ts';
import type { Approval, Item, Section, Tone } from '../../core/schema/types.ts';
import { useCardState, usePage } from '../state/page.ts';
import { Icon, type IconName, TONE_ICONS } from '../ui/Icon.tsx';
import { useNow } from '../ui/time.ts';

/** The verdict that counts, and a way to give or clear one. A stale verdict does not show as given. */
function useVerdict(answerKey: AnswerKey): [string | undefined, (value: string) => void] {
  const { form } = usePage();
  const given = useCardState((cardState) => verdictOn(cardState, answerKey));
  const toggle = (value: string) =>
    form.edit(
      (answers) => withJudgement(answers, answerKey, { verdict: value === given ? undefined : value }),
      answerKey,
    );
  return [given, toggle];
}

interface AnswerButtonProps {
  label: string;
  icon: IconName;
  tone?: Tone;
  pressed: boolean;
  hint?: string;
  /** The number key that presses it. */
  shortcut?: number;
  disabled?: boolean;
  onClick(): void;
}

export function AnswerButton({ label, icon, tone, pressed, hint, shortcut, disabled, onClick }: AnswerButtonProps) {
  const how = pressed ? 'Press again to clear.' : shortcut && `Key: ${shortcut}`;
  return (
    <button
      type="button"
      class="button answer"
      data-tone={tone ?? 'neutral'}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut?.toString()}
      title={[hint, how].filter(Boolean).join('\n') || undefined}
      disabled={disabled}
      // The second click of a double click would clear what the first gave.
      onClick={({ detail }) => detail < 2 && onClick()}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function Verdicts({ answerKey, isDoubt }: { answerKey: AnswerKey; isDoubt?: boolean }) {
  const { verdictSet } = usePage().review;
  const [given, toggle] = useVerdict(answerKey);
  const sectionKind = isDoubt ? 'challenge' : undefined;
  const chosen = verdictSet.options.find(({ value }) => value === given);
  const meaning = chosen && answerOf(verdictSet, { verdict: chosen.value, sectionKind }).label;
  const hints = [meaning !== chosen?.label && meaning, chosen?.hint].filter(Boolean);
  return (
    <>
      <fieldset class="row verdicts" aria-label="Verdict">
        {verdictSet.options.map(({ value, label, hint, tone }, index) => {
          const answer = answerOf(verdictSet, { verdict: value, sectionKind });
          return (
            <AnswerButton
              key={index}
              label={label || value || 'Unnamed'}
              icon={TONE_ICONS[tone]}
              tone={answer.tone}
              hint={hint ?? (answer.label === label ? undefined : answer.label)}
              shortcut={index + 1}
              pressed={value === given}
              onClick={() => toggle(value)}
            />
          );
        })}
      </fieldset>
      {hints.length > 0 && <p class="muted small">{hints.join(' · ')}</p>}
    </>
  );
}

export function PickButton({ section, item, shortcut }: { section: Section; item: Item; shortcut?: number }) {
  const { form } = usePage();
  const isPicked = useCardState(({ choices }) => own(choices, section.id) === item.id);
  const toggle = () =>
    form.edit((answers) => withPick(answers, section.id, isPicked ? undefined : item.id), `choice:${section.id}`);
  return (
    <div class="pick">
      <AnswerButton
        label={isPicked ? 'Picked' : 'Pick this'}
        icon={isPicked ? 'passFilled' : 'circleLarge'}
        tone="positive"
        pressed={isPicked}
        shortcut={shortcut}
        onClick={toggle}
      />
    </div>
  );
}

/** Approvals have no number keys, so that a run of quick answers cannot approve something. */
export function ApproveOrDecline({ answerKey, approval }: { answerKey: AnswerKey; approval: Approval }) {
  const [given, toggle] = useVerdict(answerKey);
  const isExpired = hasExpired(approval, useNow());
  return (
    <fieldset class="row" aria-label="Approval">
      <AnswerButton
        label="Approve"
        icon="check"
        tone={isExpired ? 'caution' : 'positive'}
        pressed={given === 'approve'}
        disabled={isExpired && given !== 'approve'}
        onClick={() => toggle('approve')}
      />
      <AnswerButton
        label="Decline"
        icon="circleSlash"
        tone="negative"
        pressed={given === 'decline'}
        onClick={() => toggle('decline')}
      />
      <span class="muted small">
        {isExpired
          ? 'It has expired, so an approval would not count.'
          : 'This records your answer. Verdict runs nothing.'}
      </span>
    </fieldset>
  );
}
