// The page's theme in Mermaid's terms. Mermaid derives colours from these, so it needs them as plain values.
import type { MermaidConfig } from 'mermaid';
import { Store, useSlice } from '../../state/store.ts';

export const FONT_SIZE = 14;

/** Any CSS colour as the page would paint it, in red, green and blue. */
export function channelsOf(colour: string): number[] {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.color = colour;
  const pixel = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pixel.fillStyle = getComputedStyle(probe).color;
  probe.remove();
  pixel.fillRect(0, 0, 1, 1);
  return [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

export function isDark([red = 0, green = 0, blue = 0]: number[]): boolean {
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128;
}

function readTheme(): MermaidConfig {
  const plain = (colour: string) => `rgb(${channelsOf(colour).join(', ')})`;
  const tint = (tone: string, share: number) => plain(`color-mix(in srgb, var(${tone}) ${share}%, var(--background))`);
  const all = (colour: string, ...names: string[]) => Object.fromEntries(names.map((name) => [name, colour]));
  const darkMode = isDark(channelsOf('var(--background)'));
  const { fontFamily } = getComputedStyle(document.body);
  return {
    // Charts keep the series colours of these themes.
    theme: darkMode ? 'dark' : 'default',
    darkMode,
    fontFamily,
    themeVariables: {
      fontFamily,
      fontSize: `${FONT_SIZE}px`,
      ...all(plain('var(--background)'), 'background', 'edgeLabelBackground', 'sequenceNumberColor', 'rowOdd'),
      ...all(plain('var(--surface)'), 'clusterBkg', 'rowEven', 'compositeBackground', 'labelBoxBkgColor'),
      ...all(plain('var(--raised)'), 'activationBkgColor', 'compositeTitleBackground'),
      ...all(plain('var(--line)'), 'clusterBorder', 'actorLineColor', 'labelBoxBorderColor', 'activationBorderColor'),
      ...all(plain('var(--muted)'), 'lineColor', 'signalColor', 'transitionColor'),
      ...all(plain('var(--text)'), 'primaryTextColor', 'textColor', 'titleColor', 'noteTextColor'),
      ...all(plain('var(--text)'), 'actorTextColor', 'signalTextColor', 'labelTextColor', 'loopTextColor'),
      ...all(tint('--neutral', 10), 'mainBkg', 'actorBkg', 'stateBkg'),
      ...all(tint('--neutral', 75), 'nodeBorder', 'primaryBorderColor', 'actorBorder'),
      dropShadow: 'none',
      strokeWidth: 1,
      noteBkgColor: tint('--caution', 14),
      noteBorderColor: plain('var(--caution)'),
    },
  };
}

let current: Store<{ theme: MermaidConfig }> | undefined;

/** An editor changes its theme by attributes of the root and the body, and a browser by the colour scheme. */
function watchTheme() {
  const store = new Store({ theme: readTheme() });
  function update() {
    const theme = readTheme();
    if (JSON.stringify(theme) !== JSON.stringify(store.state.theme)) store.set({ theme });
  }
  const observer = new MutationObserver(update);
  for (const element of [document.documentElement, document.body]) observer.observe(element, { attributes: true });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', update);
  return store;
}

/** The same object until the theme changes. */
export function useMermaidTheme(): MermaidConfig {
  current ??= watchTheme();
  return useSlice(current, ({ theme }) => theme);
}
