import { groupBy } from '../../core/base/collections.ts';
import type { Block, Device, Screen } from '../../core/schema/types.ts';
import { BlockView } from './BlockView.tsx';
import { Unreadable } from './blocks/status.tsx';
import { Frame } from './Frame.tsx';
import { Screenshot } from './Screenshot.tsx';
import { TapContext } from './Tap.tsx';
import './screen.css';

export interface ScreenViewProps {
  screen: Screen;
  device: Device;
  /** The screen's JSON pointer. With it, the screen, its blocks and its hotspots carry `data-pointer`. */
  pointer?: string;
  /** The pointers of blocks that could not be read. */
  unreadable?: readonly string[];
  /** The elements that a step starts from. They are marked, and with `onTap` they are buttons. */
  tappable?: ReadonlySet<string>;
  /** The element of the step being judged. */
  active?: string;
  onTap?(elementId: string): void;
  /** A thumbnail is a small picture with one name, in which nothing can be tapped. */
  size?: 'full' | 'thumbnail';
}

export function ScreenView({ tappable, active, onTap, size = 'full', ...props }: ScreenViewProps) {
  const { screen, device, pointer } = props;
  const isThumbnail = size === 'thumbnail';
  const naming = {
    role: isThumbnail ? 'img' : 'group',
    'aria-label': `Screen: ${screen.title || screen.id}`,
  } as const;
  return (
    <div class="mock-screen" data-device={device} data-size={size} data-pointer={pointer} {...naming}>
      <div class="mock-scale" aria-hidden={isThumbnail}>
        <TapContext.Provider value={{ tappable, active, onTap: isThumbnail ? undefined : onTap }}>
          <Frame device={device} title={screen.title}>
            <Display {...props} />
          </Frame>
        </TapContext.Provider>
      </div>
    </div>
  );
}

type Region = 'top' | 'side' | 'body' | 'dialogs' | 'toasts' | 'bottom';

/** The blocks that have a place of their own, wherever the list has them. */
const REGIONS: Partial<Record<Block['type'], Region>> = {
  header: 'top',
  'side-menu': 'side',
  dialog: 'dialogs',
  toast: 'toasts',
  'tab-bar': 'bottom',
};

function Display({ screen, pointer, unreadable = [] }: ScreenViewProps) {
  const entries = (screen.blocks ?? []).map((block, index) => {
    const blockPointer = pointer && `${pointer}/blocks/${index}`;
    return { block, index, blockPointer, isReadable: !blockPointer || !unreadable.includes(blockPointer) };
  });
  const regions = groupBy(entries, ({ block, isReadable }) => (isReadable && REGIONS[block.type]) || 'body');
  const hasScreenshot = !!screen.image || !!screen.hotspots?.length;

  const draw = (region: Region) =>
    regions.has(region) && (
      <div class={`mock-${region}`}>
        {regions.get(region)?.map(({ block, index, blockPointer, isReadable }) =>
          isReadable ? (
            <BlockView key={index} block={block} pointer={blockPointer} />
          ) : (
            <div key={index} class="mock-block" data-pointer={blockPointer}>
              <Unreadable />
            </div>
          ),
        )}
      </div>
    );

  return (
    <div class="mock-display">
      {draw('top')}
      <div class="mock-middle">
        {draw('side')}
        <div class="mock-main">
          {hasScreenshot && <Screenshot screen={screen} pointer={pointer} />}
          {!hasScreenshot && entries.length === 0 && <div class="mock-blank">{screen.title}</div>}
          {draw('body')}
          {draw('dialogs')}
          {draw('toasts')}
        </div>
      </div>
      {draw('bottom')}
    </div>
  );
}
