import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { Title } from './Title.tsx';

interface TabsProps<Id> {
  label: string;
  tabs: { id: Id; title: string }[];
  active: Id;
  onPick(id: Id): void;
  children: ComponentChildren;
}

export function Tabs<Id>({ label, tabs, active, onPick, children }: TabsProps<Id>) {
  const panel = useId();
  const current = tabs.findIndex(({ id }) => id === active);

  function onKeyDown({ key, currentTarget }: KeyboardEvent) {
    const target = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: tabs.length - 1 }[key];
    if (target === undefined) return;
    const index = (target + tabs.length) % tabs.length;
    const tab = (currentTarget as HTMLElement).children[index] as HTMLElement;
    tab.click();
    tab.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(({ id, title }, index) => (
          <button
            key={index}
            type="button"
            role="tab"
            aria-selected={index === current}
            aria-controls={panel}
            tabIndex={index === current ? 0 : -1}
            onClick={() => onPick(id)}
          >
            <Title text={title} />
          </button>
        ))}
      </div>
      <div id={panel} class="stack" role="tabpanel" aria-label={tabs[current]?.title}>
        {children}
      </div>
    </>
  );
}
