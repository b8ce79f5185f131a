import type { ComponentChildren } from 'preact';
import type { Device } from '../../core/schema/types.ts';
import { Icon } from '../ui/Icon.tsx';
import './frame.css';

/** The device around a screen. All of it is decoration. */
export function Frame({ device, title, children }: { device: Device; title: string; children: ComponentChildren }) {
  const Bar = BARS[device];
  return (
    <div class="mock-frame">
      <div class="mock-bar" aria-hidden="true">
        <Bar title={title} />
      </div>
      {children}
    </div>
  );
}

function StatusBar() {
  return (
    <>
      <span class="mock-signal" />
      <span class="mock-camera" />
      <span class="mock-battery" />
    </>
  );
}

function TitleBar({ title }: { title: string }) {
  return (
    <>
      <span class="mock-window-buttons" />
      <span class="mock-bar-title">{title}</span>
    </>
  );
}

function BrowserBar({ title }: { title: string }) {
  return (
    <>
      <span class="mock-window-buttons" />
      <Icon name="arrowLeft" />
      <Icon name="arrowRight" />
      <span class="mock-address">
        <Icon name="globe" />
        <span class="mock-bar-title">{title}</span>
      </span>
    </>
  );
}

const BARS = { phone: StatusBar, desktop: TitleBar, website: BrowserBar };
