// From a fence's text to an SVG element that is fit for the page.
import type { Mermaid, MermaidConfig } from 'mermaid';
import { labelBoxes } from './boxes.ts';
import { channelsOf, isDark } from './theme.ts';

export interface Drawing {
  /** Never on the page itself: each view shows a copy. */
  svg: SVGSVGElement;
  width: number;
  height: number;
  /** Below this scale, its smallest text is too small to read. */
  readableScale: number;
}

const READABLE_PIXELS = 11;

const SETTINGS: MermaidConfig = {
  securityLevel: 'strict',
  startOnLoad: false,
  // A diagram's own theme would be unreadable in some of the reader's.
  secure: ['theme', 'themeVariables', 'darkMode', 'fontFamily'],
  flowchart: { nodeSpacing: 30, rankSpacing: 40 },
  sequence: { width: 100, height: 40, actorMargin: 24, diagramMarginX: 12 },
};

let drawings = 0;

/** Mermaid may tighten or turn the layout to come nearer to `availableWidth`. Throws what Mermaid throws. */
export async function draw(mermaid: Mermaid, code: string, theme: MermaidConfig, availableWidth: number) {
  mermaid.initialize({ ...SETTINGS, ...theme });
  const { svg: markup, width, height } = await mermaid.render(`mermaid-${++drawings}`, code, { availableWidth });
  // A parsed document loads nothing, so addresses can be taken out before anything follows them.
  const parsed = new DOMParser().parseFromString(markup, 'text/html').querySelector('svg') as SVGSVGElement;
  for (const link of parsed.querySelectorAll('a')) link.replaceWith(...link.childNodes);
  for (const picture of parsed.querySelectorAll('image:not([href^="data:"])')) picture.remove();

  const svg = document.adoptNode(parsed);
  svg.style.removeProperty('max-width');
  svg.setAttribute('width', String(width));
  svg.setAttribute('height', String(height));
  // As an image, it would hide its words and its boxes from a screen reader.
  svg.setAttribute('role', 'group');
  labelBoxes(svg);

  // Styles can be read only on the page.
  document.body.append(svg);
  const smallest = smallestTextIn(svg);
  contrastOwnFills(svg);
  svg.remove();
  return { svg, width, height, readableScale: READABLE_PIXELS / smallest } satisfies Drawing;
}

function smallestTextIn(svg: SVGSVGElement): number {
  const sizes = [...svg.querySelectorAll<SVGTextContentElement>('text, tspan')].map((text) => {
    const { a = 1, b = 0 } = text.getCTM() ?? {};
    return text.textContent.trim() ? Number.parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b) : 0;
  });
  return Math.min(16, ...sizes.filter((size) => size > 0));
}

/** Authors fill boxes with pale colours, and the text of a dark theme is pale too. */
function contrastOwnFills(svg: SVGSVGElement): void {
  const isOnDark = (element: Element) => isDark(channelsOf(getComputedStyle(element).fill));
  for (const shape of svg.querySelectorAll(':is(.node, .cluster) > :is(rect, path, polygon, circle, ellipse)')) {
    if (!/^(?!var\(|url\(|none$|transparent$)./.test(shape.getAttribute('fill') ?? '')) continue;
    const isFillDark = isOnDark(shape);
    for (const text of shape.parentElement?.querySelectorAll<SVGElement>(':scope > text') ?? []) {
      if (isOnDark(text) === isFillDark) text.style.fill = isFillDark ? 'white' : 'black';
    }
  }
}
