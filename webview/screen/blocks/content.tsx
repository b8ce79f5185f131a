// The blocks that make up the body of a screen. Headings are plain text here, to stay out of the page's outline.
import { largest } from '../../../core/meaning/layout/geometry.ts';
import type { Action, BlockOf } from '../../../core/schema/types.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Tap } from '../Tap.tsx';
import { initialsOf } from '../values.ts';
import './content.css';

export function Text({ type, text }: BlockOf<'text' | 'heading' | 'toast'>) {
  return <div class={`mock-${type}`}>{text}</div>;
}

export function Button({ id, label }: BlockOf<'button'>) {
  return <Tap id={id} label={label} class="mock-button" />;
}

export function Actions({ actions, owner }: { actions: Action[]; owner?: string }) {
  return (
    <div class="mock-actions">
      {actions.map(({ id, label }) => (
        <Tap id={id} label={label} detail={owner} class="mock-button" />
      ))}
    </div>
  );
}

export function List({ items }: BlockOf<'list'>) {
  return (
    <ul class="mock-list">
      {items.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
}

export function Card({ type, id, title, text, actions = [] }: BlockOf<'card' | 'dialog'>) {
  return (
    <div class={`mock-${type}`}>
      <Tap id={id} label={title} class="mock-title mock-covers" />
      {text && <div class="mock-text">{text}</div>}
      <Actions actions={actions} owner={title} />
    </div>
  );
}

export function Picture({ alt, caption }: BlockOf<'image'>) {
  return (
    <div class="mock-field">
      <div class="mock-picture">
        <Icon name="fileMedia" />
        <span>{alt}</span>
      </div>
      {caption && <div class="mock-hint">{caption}</div>}
    </div>
  );
}

export function Table({ columns, rows }: BlockOf<'table'>) {
  const count = largest([columns, ...rows].map((row) => row.length));
  const indexes = [...Array(count).keys()];
  const wordsIn = (index: number) => [columns, ...rows].flatMap((row) => row[index]?.split(/\s/) ?? []);
  const longestWordIn = (index: number) => largest(wordsIn(index).map((word) => word.length));
  return (
    <div class="mock-table" style={{ '--mock-columns': `${count}` }}>
      <table>
        <thead>
          <tr>
            {indexes.map((index) => {
              const Cell = columns[index]?.trim() ? 'th' : 'td';
              return <Cell style={{ '--mock-word': `${longestWordIn(index)}ch` }}>{columns[index]}</Cell>;
            })}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {indexes.map((index) => (
                <td data-column={columns[index]}>{row[index]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Avatar({ name }: BlockOf<'avatar'>) {
  return (
    <div class="mock-avatar">
      <span class="mock-initials" aria-hidden="true">
        {initialsOf(name) || <Icon name="person" />}
      </span>
      <span>{name}</span>
    </div>
  );
}
