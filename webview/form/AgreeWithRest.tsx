import { useId } from 'preact/hooks';
import { type Exemption, type Rest, theRest, withTheRest } from '../../core/features/form/the-rest.ts';
import { navigateTo } from '../state/navigation.ts';
import { useForm, usePage } from '../state/page.ts';
import { Icon } from '../ui/Icon.tsx';

const EXEMPTIONS: Record<Exemption, [one: string, several: string]> = {
  approval: ['approval', 'approvals'],
  choice: ['choice', 'choices'],
  doubt: ['doubt', 'doubts'],
  reworded: ['reworded item', 'reworded items'],
  remark: ['item that you remarked on', 'items that you remarked on'],
  objection: ['point from an earlier round', 'points from earlier rounds'],
  fault: ['item with an error', 'items with errors'],
};

/** Gives every plain, untouched item the agreeing verdict, and shows the result in Finish. It sends nothing. */
export function AgreeWithRest() {
  const page = usePage();
  const { review, lastGoodView, form } = page;
  const draft = useForm(({ draft }) => draft);
  const aboutId = useId();
  const rest = theRest(review, draft, lastGoodView);
  if (!rest?.items.length) return null;

  const { label } = rest.verdict;
  const count = rest.items.length;
  const items = count === 1 ? '1 item' : `${count} items`;
  const agree = () => {
    form.remove(`You answered “${label}” to ${items}.`, (answers) => withTheRest(answers, rest));
    navigateTo(page, { side: 'finish' });
  };
  return (
    <div class="row">
      <button type="button" class="button" aria-describedby={aboutId} onClick={agree}>
        <Icon name="checkAll" />
        {label === 'Agree' ? 'Agree with the rest' : `Answer “${label}” to the rest`} ({count})
      </button>
      <span id={aboutId} class="muted small">
        {describeExempt(rest)}
      </span>
    </div>
  );
}

function describeExempt({ exempt }: Rest): string {
  const parts = [...exempt].map(([exemption, { length }]) => {
    const [one, several] = EXEMPTIONS[exemption];
    return `${length} ${length === 1 ? one : several}`;
  });
  if (parts.length === 0) return 'You can undo this, and it sends nothing.';
  return `This leaves ${new Intl.ListFormat('en-GB').format(parts)} for you to answer.`;
}
