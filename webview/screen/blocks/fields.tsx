// The blocks in which a person enters or picks something.
import type { BlockOf } from '../../../core/schema/types.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Tap } from '../Tap.tsx';
import { percentAlong, pickedTime } from '../values.ts';
import './fields.css';

function Entered({ value, placeholder }: { value?: string; placeholder?: string }) {
  return <span class={value ? 'mock-entered' : 'mock-entered mock-placeholder'}>{value || placeholder}</span>;
}

/** A value hides the placeholder in a real field, but the reviewer judges both. */
function HiddenPlaceholder({ value, placeholder }: { value?: string; placeholder?: string }) {
  return value && placeholder ? (
    <span class="mock-hint">
      When empty: <bdi>{placeholder}</bdi>
    </span>
  ) : null;
}

/** The drawn state of a control, with words for those who cannot see it. */
function State({ shape, isOn, words }: { shape: string; isOn: boolean; words: string }) {
  return (
    <span class={`mock-${shape}`} data-on={isOn ? '' : undefined} role="img" aria-label={words}>
      {shape === 'tick' && isOn && <Icon name="check" />}
    </span>
  );
}

export function Input({ id, label, value, placeholder }: BlockOf<'input'>) {
  return (
    <Tap id={id} label={label} isField class="mock-field">
      <span class="mock-label">{label}</span>
      <span class="mock-box">
        <Entered value={value} placeholder={placeholder} />
      </span>
      <HiddenPlaceholder value={value} placeholder={placeholder} />
    </Tap>
  );
}

export function Search({ id, value, placeholder }: BlockOf<'search'>) {
  return (
    <Tap id={id} label="Search" isField class="mock-field">
      <span class="mock-box mock-search">
        <span class="mock-sign" role="img" aria-label="Search">
          <Icon name="search" />
        </span>
        <Entered value={value} placeholder={placeholder} />
      </span>
      <HiddenPlaceholder value={value} placeholder={placeholder} />
    </Tap>
  );
}

export function Select({ id, label, options, value }: BlockOf<'select'>) {
  return (
    <Tap id={id} label={label} isField class="mock-field">
      <span class="mock-label">{label}</span>
      <span class="mock-box">
        <Entered value={value} placeholder="Choose…" />
        <Icon name="chevronDown" />
      </span>
      <span class="mock-hint">{options.filter(Boolean).join(' · ')}</span>
    </Tap>
  );
}

const TIME_PROMPTS = { date: 'Pick a date', time: 'Pick a time', 'date-time': 'Pick a date and time' };

export function DateTime(block: BlockOf<'date-time'>) {
  const picked = pickedTime(block);
  return (
    <Tap id={block.id} label={block.label} isField class="mock-field">
      <span class="mock-label">{block.label}</span>
      <span class="mock-box">
        <Entered value={picked} placeholder={TIME_PROMPTS[block.mode]} />
        <Icon name={block.mode === 'time' ? 'clockface' : 'calendar'} />
      </span>
    </Tap>
  );
}

export function Checkbox({ id, label, checked }: BlockOf<'checkbox'>) {
  const state = checked ? 'ticked' : 'not ticked';
  return (
    <Tap id={id} label={label} detail={state} class="mock-choice">
      <State shape="tick" isOn={checked} words={state} />
      <span>{label}</span>
    </Tap>
  );
}

export function RadioGroup({ id, label, options, selected }: BlockOf<'radio-group'>) {
  return (
    <div class="mock-field mock-radios">
      <Tap id={id} label={label} class="mock-label mock-covers" />
      {options.map((option) => {
        const isTaken = option.id === selected;
        const state = isTaken ? 'selected' : 'not selected';
        return (
          <Tap id={option.id} label={option.label} detail={`${label}, ${state}`} class="mock-choice">
            <State shape="radio" isOn={isTaken} words={state} />
            <span>{option.label}</span>
          </Tap>
        );
      })}
    </div>
  );
}

export function Switch({ id, label, on }: BlockOf<'switch'>) {
  const state = on ? 'on' : 'off';
  return (
    <Tap id={id} label={label} detail={state} class="mock-setting">
      <span class="mock-text">{label}</span>
      <State shape="switch" isOn={on} words={state} />
    </Tap>
  );
}

export function Stepper({ id, label, value, min, max, step }: BlockOf<'stepper'>) {
  const bounds = step === undefined ? `${min} to ${max}` : `${min} to ${max}, in steps of ${step}`;
  return (
    <Tap id={id} label={label} isField class="mock-setting">
      <span class="mock-lines">
        <span>{label}</span>
        <span class="mock-hint">{bounds}</span>
      </span>
      <span class="mock-stepper">
        <span class="mock-minus" data-spent={value <= min ? '' : undefined} />
        <b>{value}</b>
        <span class="mock-plus" data-spent={value >= max ? '' : undefined} />
      </span>
    </Tap>
  );
}

export function Slider(block: BlockOf<'slider'>) {
  const { id, label, value, min, max } = block;
  return (
    <Tap id={id} label={label} isField class="mock-field">
      <span class="mock-ends mock-label">
        <span>{label}</span>
        <span>{value}</span>
      </span>
      <span class="mock-track mock-slider">
        <span style={{ width: `${percentAlong(block)}%` }} />
      </span>
      <span class="mock-ends mock-hint">
        <span>{min}</span>
        <span>{max}</span>
      </span>
    </Tap>
  );
}
