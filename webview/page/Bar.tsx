import type { ComponentChildren } from 'preact';
import { navigateTo } from '../state/navigation.ts';
import { usePage, usePosition } from '../state/page.ts';
import { ToolButton } from '../ui/ToolButton.tsx';

export interface BarTools {
  /** Absent while the outline stands beside the page. */
  showOutline?(): void;
  showKeys(): void;
}

interface BarProps extends BarTools {
  /** The ways to look at the review. */
  views: ComponentChildren;
  /** What stands before the last button. */
  status: ComponentChildren;
  onFinish(): void;
  /** The line along its edge. */
  children?: ComponentChildren;
}

export function Bar({ showOutline, showKeys, views, status, onFinish, children }: BarProps) {
  const page = usePage();
  const { earlier, later } = page.lastGoodView;
  const side = usePosition((position) => position.side);
  return (
    <header class="bar">
      <div class="bar-content">
        {showOutline && <ToolButton iconOnly icon="sidebar" label="Outline" onClick={showOutline} />}
        {views}
        {earlier.length + later.length > 0 && (
          <ToolButton
            shrinks
            icon="history"
            label="History"
            hint="Every round, with its answers"
            pressed={side === 'history'}
            onClick={() => navigateTo(page, { side: 'history' })}
          />
        )}
        {status}
        <span class="keys-button">
          <ToolButton iconOnly icon="recordKeys" label="Keys" hint="Keys (?)" onClick={showKeys} />
        </span>
        <button type="button" class="button primary" onClick={onFinish}>
          Finish
        </button>
      </div>
      {children}
    </header>
  );
}
