import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { LIMITS } from '../../core/base/limits.ts';
import { count, lengthOf } from '../../core/base/text/words.ts';
import { Icon } from '../ui/Icon.tsx';

export interface TextFieldProps {
  label: string;
  /** Shows the label above the field. Otherwise only screen readers get it. */
  labelled?: boolean;
  placeholder?: string;
  value: string | undefined;
  limit?: number;
  oneLine?: boolean;
  /** Takes the focus when it appears empty, as it does after a click on "add". */
  takesFocus?: boolean;
  onInput(value: string): void;
}

/** A field without `maxlength`, which would silently cut pasted text. A count appears as the limit nears. */
export function TextField(props: TextFieldProps) {
  const { label, labelled, placeholder, value = '', limit = LIMITS.note, oneLine, takesFocus, onInput } = props;
  const id = useId();
  const element = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) element.current?.focus();
  }, [takesFocus]);

  const left = limit - lengthOf(value.trim());
  const isNear = left < limit / 5;
  const Field = oneLine ? 'input' : 'textarea';
  return (
    <div class="field">
      <label for={id} class={labelled ? 'muted small' : 'unseen'}>
        {label}
      </label>
      <Field
        id={id}
        ref={element}
        dir="auto"
        value={value}
        placeholder={placeholder}
        aria-invalid={left < 0}
        aria-describedby={isNear ? `${id}-left` : undefined}
        onInput={(event: Event) => onInput((event.currentTarget as HTMLInputElement).value)}
      />
      {isNear && (
        <p id={`${id}-left`} class="field-count small" data-tone={left < 0 ? 'negative' : undefined}>
          {left < 0 && <Icon name="error" />}
          {left < 0
            ? `${count(-left, 'character')} too many. Nothing is cut: shorten it before you send.`
            : `${count(left, 'character')} left`}
        </p>
      )}
    </div>
  );
}
