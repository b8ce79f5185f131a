// The blocks that say where in the app a person is, and lead elsewhere.
import type { BlockOf } from '../../../core/schema/types.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Tap } from '../Tap.tsx';
import './navigation.css';

export function Header({ title, back, actions = [] }: BlockOf<'header'>) {
  return (
    <div class="mock-header">
      <div class="mock-header-start">
        {back && (
          <Tap id={back.id} label="Back" detail={title && `from ${title}`} class="mock-back">
            <Icon name="arrowLeft" />
          </Tap>
        )}
        <div class="mock-header-title">{title}</div>
      </div>
      <div class="mock-header-end">
        {actions.map(({ id, label }) => (
          <Tap id={id} label={label} class="mock-header-action" />
        ))}
      </div>
    </div>
  );
}

function Entries({ type, items, active }: BlockOf<'tabs' | 'tab-bar' | 'side-menu'>) {
  const kind = type === 'side-menu' ? 'menu entry' : 'tab';
  return items.map(({ id, label }) => (
    <Tap
      id={id}
      label={label}
      detail={id === active ? `current ${kind}` : kind}
      current={id === active}
      class="mock-entry"
    >
      <span class="mock-glyph" />
      <span>{label}</span>
    </Tap>
  ));
}

export function Tabs(block: BlockOf<'tabs' | 'tab-bar'>) {
  return (
    <div class={`mock-${block.type}`}>
      <Entries {...block} />
    </div>
  );
}

/** A closed menu is drawn small, not empty: steps can start from its entries. */
export function SideMenu(block: BlockOf<'side-menu'>) {
  return (
    <div class="mock-menu" data-state={block.open ? 'open' : 'closed'}>
      <span class="mock-menu-icon" role="img" aria-label={block.open ? 'Open menu' : 'Closed menu'}>
        <Icon name="menu" />
      </span>
      <Entries {...block} />
    </div>
  );
}

export function Breadcrumb({ items }: BlockOf<'breadcrumb'>) {
  return (
    <div class="mock-breadcrumb">
      {items.map((place, index) => (
        <span>
          {index > 0 && <Icon name="chevronRight" />}
          <span>{place}</span>
        </span>
      ))}
    </div>
  );
}
