import { type ComponentChildren, type CSSProperties, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import './tap.css';

export interface Taps {
  tappable?: ReadonlySet<string>;
  active?: string;
  onTap?(elementId: string): void;
}

export const TapContext = createContext<Taps>({});

interface TapProps {
  id: string | undefined;
  label: string;
  /** Ends the button's name: the element's state, or what it belongs to. */
  detail?: string;
  /** A field shows more than its label, so all its text is its accessible name. */
  isField?: boolean;
  class: string;
  /** Whether the mock app shows this entry as its current one. */
  current?: boolean;
  pointer?: string;
  style?: CSSProperties;
  /** Defaults to the label. */
  children?: ComponentChildren;
}

/**
 * An element of a screen: marked where a step starts from it, and then a real button if there is an `onTap`.
 * Never put one inside another. A group is tapped by its title, which `mock-covers` stretches over the group.
 */
export function Tap({ id, label, detail, isField, current, pointer, children = label, ...look }: TapProps) {
  const { tappable, active, onTap } = useContext(TapContext);
  const isTappable = !!id && !!tappable?.has(id);
  const isActive = !!id && id === active;
  const attributes = {
    ...look,
    'data-element': id,
    'data-mark': isActive ? 'active' : isTappable ? 'tappable' : undefined,
    'data-current': current ? '' : undefined,
    'data-pointer': pointer,
  };
  if (!isTappable || !onTap) {
    return (
      <div {...attributes} aria-current={current || undefined}>
        {children}
      </div>
    );
  }

  const hasLabel = label.trim() !== '';
  const name = isField ? undefined : [hasLabel ? label : id, detail].filter(Boolean).join(', ');
  return (
    <button type="button" {...attributes} aria-label={name} aria-current={isActive && 'step'} onClick={() => onTap(id)}>
      {isField && !hasLabel && <span class="unseen">{id}</span>}
      {children}
    </button>
  );
}
