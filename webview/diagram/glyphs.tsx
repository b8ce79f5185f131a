import { own } from '../../core/base/collections.ts';
import type { Rect } from '../../core/meaning/layout/geometry.ts';
import type { BoxKind } from '../../core/schema/box-kinds.ts';
import type { DiagramNode, Icon } from '../../core/schema/types.ts';
import { ICONS, type IconName } from '../ui/Icon.tsx';

/** Line drawings on the codicons' grid, for what the page has no codicon for. */
const STROKES = {
  bolt: 'M9.5 1.5l-6 7.5h4l-1 5.5 6-7.5h-4z',
  cart: 'M1 2.5h2l2 8h7.5l2-6h-11M5 13.5a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0m6 0a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0',
  enter: 'M9.5 2.5h4v11h-4M1.5 8h8m-3-3l3 3-3 3',
  flag: 'M3.5 14.5v-12h10l-2.5 3.5 2.5 3.5h-10',
  fork: 'M1.5 8h4l4-4.5h5m-9 4.5l4 4.5h5m-2-11l2 2-2 2m0 5l2 2-2 2',
  hand: 'M5.5 2.5v10l2.7-2.5 1.8 4 1.7-.8-1.8-3.9h3.6zM3 3.5H1.5M3.5 1.7l-1-1',
  hourglass: 'M3.5 2.5h9m-9 11h9M4.5 2.5C4.5 8 11.5 8 11.5 13.5m0-11C11.5 8 4.5 8 4.5 13.5',
  inbox: 'M2.5 9.5v4h11v-4M8 2v8M5 7l3 3 3-3',
  join: 'M1.5 3.5h3l4 4.5-4 4.5h-3m7-4.5h6m-2.5-2.5l2.5 2.5-2.5 2.5',
  leave: 'M6.5 2.5h-4v11h4M6 8h8m-3-3l3 3-3 3',
  loop: 'M2.5 9V7a3 3 0 0 1 3-3H12m-2-2l2 2-2 2m3.5 1v2a3 3 0 0 1-3 3H4m2-2l-2 2 2 2',
  outbox: 'M2.5 9.5v4h11v-4M8 10V2M5 5l3-3 3 3',
  pause: 'M3.5 2.5h3v11h-3zm6 0h3v11h-3z',
  raise: 'M3.5 8L8 3.5 12.5 8m-9 4.5L8 8l4.5 4.5',
  server: 'M2.5 2.5h11v4.5h-11zm0 6.5h11v4.5h-11zM4.5 4.75h2m-2 6.5h2',
  sparkle: 'M7 3.5Q7.7 8.3 12.5 9 7.7 9.7 7 14.5 6.3 9.7 1.5 9 6.3 8.3 7 3.5zm5.5-2v4m-2-2h4',
  table: 'M2.5 2.5h11v11h-11zm0 3.5h11m-11 3.7h11M6.5 6v7.5',
  terminal: 'M1.5 2.5h13v11h-13zM4 6l2.5 2L4 10m4.5.5H12',
  window: 'M1.5 2.5h13v11h-13zm0 3h13',
};

export type GlyphName = IconName | keyof typeof STROKES;

/** An icon that a review chooses has the glyph of its name, except for these. */
const RENAMED: Record<Exclude<Icon, GlyphName>, GlyphName> = {
  envelope: 'mail',
  phone: 'deviceMobile',
  clock: 'clockface',
  card: 'creditCard',
  document: 'file',
  cross: 'close',
  chat: 'commentDiscussion',
};

/** A plain step has no icon, and a decision has one only where it is drawn too large for a diamond. */
const USUAL: Record<Exclude<BoxKind, 'process'> | 'table', GlyphName> = {
  start: 'play',
  end: 'flag',
  'end-failed': 'circleSlash',
  entry: 'enter',
  exit: 'leave',
  'user-action': 'hand',
  'system-action': 'gear',
  manual: 'edit',
  subflow: 'typeHierarchySub',
  screen: 'window',
  input: 'inbox',
  output: 'outbox',
  document: 'file',
  notification: 'bell',
  decision: 'question',
  'parallel-start': 'fork',
  'parallel-join': 'join',
  merge: 'join',
  'event-choice': 'bolt',
  wait: 'pause',
  timer: 'clockface',
  deadline: 'hourglass',
  schedule: 'calendar',
  error: 'warning',
  retry: 'debugRestart',
  compensate: 'history',
  escalate: 'raise',
  cancel: 'close',
  send: 'send',
  receive: 'mail',
  signal: 'bolt',
  callback: 'reply',
  data: 'code',
  'data-store': 'database',
  loop: 'loop',
  client: 'deviceMobile',
  service: 'server',
  component: 'packageIcon',
  guard: 'shield',
  queue: 'listFlat',
  external: 'cloud',
  'model-call': 'sparkle',
  'tool-call': 'terminal',
  retrieval: 'search',
  guardrail: 'shield',
  'human-handoff': 'person',
  note: 'info',
  group: 'layers',
  connector: 'circleLarge',
  'off-page': 'linkExternal',
  table: 'table',
};

export function glyphOf(node: DiagramNode): GlyphName | undefined {
  if (node.kind !== 'table' && node.icon) return own(RENAMED, node.icon) ?? (node.icon as GlyphName);
  return node.kind === 'process' ? undefined : USUAL[node.kind];
}

const isStroke = (name: GlyphName): name is keyof typeof STROKES => name in STROKES;

export function Glyph({ name, area }: { name: GlyphName; area: Rect }) {
  const shared = { ...area, class: 'glyph', viewBox: '0 0 16 16', 'data-glyph': name };
  if (isStroke(name)) {
    return (
      <svg {...shared} aria-hidden="true">
        <path class="glyph-stroke" d={STROKES[name]} />
      </svg>
    );
  }
  // The markup is a bundled codicon, never a review's text. Without its own size, it fills the area.
  return (
    <svg
      {...shared}
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: ICONS[name].replace(/width="\d+" height="\d+"/, '') }}
    />
  );
}
