import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/base/limits.ts';
import { article } from '../../core/base/text/words.ts';
import type { AnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import type { AddedAnswer } from '../../core/meaning/answers/answers.ts';
import { freeId, patched } from '../../core/meaning/answers/edits.ts';
import { standingAlone } from '../../core/meaning/answers/passages.ts';
import { useForm, usePage } from '../state/page.ts';
import { Icon } from '../ui/Icon.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';
import { NoteField } from './ItemForm.tsx';
import { PictureZone } from './Pictures.tsx';
import { RequestNotes } from './Requests.tsx';
import { StaleNotice } from './Stale.tsx';
import { TextField } from './TextField.tsx';
import { Verdicts } from './Verdicts.tsx';

/** The items that the reviewer adds. Items from existing feedback show even where the review allows none. */
export function AddedItems() {
  const { review, form } = usePage();
  const added = useForm(({ draft }) => standingAlone(review, draft.answers.added));
  const [newest, setNewest] = useState<string>();
  const noun = review.addNoun || 'item';
  const isAllowed = review.allowAddedItems !== false;
  if (!isAllowed && added.length === 0) return null;

  function add() {
    const id = freeId(review, form.state.draft.answers, 'added');
    form.edit((answers) => ({ ...answers, added: [...answers.added, { id, title: '' }] }));
    setNewest(id);
  }

  return (
    <section class="stack group" aria-label="Added by you">
      <h2>{added.length > 0 ? 'Added by you' : 'Is something missing?'}</h2>
      {added.map((item) => (
        <AddedCard key={item.id} item={item} noun={noun} isNew={item.id === newest} />
      ))}
      {isAllowed && (
        <div>
          <button type="button" class="button" onClick={add}>
            <Icon name="add" />
            Add {article(noun)}
          </button>
        </div>
      )}
    </section>
  );
}

function AddedCard({ item, noun, isNew }: { item: AddedAnswer; noun: string; isNew: boolean }) {
  const { review, form } = usePage();
  const answerKey: AnswerKey = `added:${item.id}`;
  const change = (part: Partial<AddedAnswer>) =>
    form.edit((answers) => ({ ...answers, added: patched(answers.added, item.id, part) }));
  const labels = [...(review.sections ?? []).map(({ label }) => label), item.sectionLabel];
  const headings = [...new Set(labels)].filter((label): label is string => !!label);
  const removal = (
    <ToolButton icon="trash" label="Remove" onClick={() => form.discard(`Your ${noun} is removed.`, answerKey)} />
  );

  return (
    <article class="card" aria-label={item.title || `Your ${noun}`} tabIndex={-1} data-home data-answer={answerKey}>
      <PictureZone on={item.id} tools={removal} below={<RequestNotes itemId={item.id} />}>
        <StaleNotice answerKey={answerKey} />
        <TextField
          labelled
          oneLine
          takesFocus={isNew}
          label="Title"
          placeholder="The point, in a line"
          limit={LIMITS.title}
          value={item.title}
          onInput={(title) => change({ title })}
        />
        <TextField labelled label="Detail" value={item.body} onInput={(body) => change({ body })} />
        {headings.length > 0 && (
          <label class="field">
            <span class="muted small">Under</span>
            <select
              value={item.sectionLabel ?? ''}
              onChange={({ currentTarget }) => change({ sectionLabel: currentTarget.value || undefined })}
            >
              <option value="">No heading</option>
              {headings.map((label) => (
                <option key={label} value={label}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
        <Verdicts answerKey={answerKey} />
        <NoteField answerKey={answerKey} />
      </PictureZone>
    </article>
  );
}
