// From a fence's text to an SVG element that is fit for the page.
import type { Mermaid, MermaidConfig } from 'mermaid';
import { labelBoxes } from './boxes.ts';
import { channelsOf, FONT_SIZE, isDark } from './theme.ts';

export interface Drawing {
  /** Never on the page itself: each view shows a copy. */
  svg: SVGSVGElement;
  width: number;
  height: number;
  /** Below this scale, its smallest text is too small to read. */
  readableScale: number;
}

const READABLE_PIXELS = 11;
const SHAPES = ':is(.node, .cluster) > :is(rect, path, polygon, circle, ellipse)';

const SETTINGS: MermaidConfig = {
  securityLevel: 'strict',
  startOnLoad: false,
  // A diagram's own theme would be unreadable in some of the reader's.
  secure: ['theme', 'themeVariables', 'darkMode', 'fontFamily'],
  flowchart: { nodeSpacing: 30, rankSpacing: 40 },
  sequence: { width: 100, height: 40, actorMargin: 24, diagramMarginX: 12 },
  gantt: { useWidth: 1200, fontSize: FONT_SIZE, sectionFontSize: FONT_SIZE },
};

let drawings = 0;

/** Mermaid may tighten or turn the layout to fit `room` while its text stays readable. Throws what Mermaid throws. */
export async function draw(mermaid: Mermaid, code: string, theme: MermaidConfig, room: number) {
  const availableWidth = Math.floor((room * FONT_SIZE) / READABLE_PIXELS);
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
  const shapes = [...svg.querySelectorAll(SHAPES)];
  // A band behind a sequence's messages has the author's colour, and their text the theme's.
  for (const band of svg.querySelectorAll('rect.rect'))
    band.setAttribute('fill-opacity', theme.darkMode ? '0.2' : '0.6');
  // The page's own styles would match such classes as "participants" or "note".
  for (const element of [svg, ...svg.querySelectorAll('[class]')]) element.removeAttribute('class');

  // Styles can be read only on the page.
  document.body.append(svg);
  const smallest = smallestTextIn(svg);
  contrastOwnFills(shapes);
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
function contrastOwnFills(shapes: Element[]): void {
  const isOnDark = (element: Element) => isDark(channelsOf(getComputedStyle(element).fill));
  for (const shape of shapes) {
    if (!/^(?!var\(|url\(|none$|transparent$)./.test(shape.getAttribute('fill') ?? '')) continue;
    const isFillDark = isOnDark(shape);
    for (const text of shape.parentElement?.querySelectorAll<SVGElement>(':scope > text') ?? []) {
      if (isOnDark(text) === isFillDark) text.style.fill = isFillDark ? 'white' : 'black';
    }
  }
}
