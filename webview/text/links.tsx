import type { ComponentChildren } from 'preact';
import { refInCode, refOfAddress } from '../../core/base/markdown/file-refs.ts';
import { isWebAddress } from '../../core/base/text/links.ts';
import { usePage } from '../state/page.ts';
import { WebLink } from '../ui/WebLink.tsx';

/** A link to a heading is only its words: a text is a piece of its document, and the heading may not be here. */
export function Link({ address, children }: { address: string; children: ComponentChildren }) {
  if (isWebAddress(address)) return <WebLink address={address}>{children}</WebLink>;
  const ref = refOfAddress(address);
  return ref ? <FileLink target={ref}>{children}</FileLink> : children;
}

const LONG_CODE = 24;

export function InlineCode({ code }: { code: string }) {
  const ref = refInCode(code);
  // A long path may break after each folder.
  const parts = code.length > LONG_CODE ? code.split(/(?<=\w\/)/) : [code];
  const element = <code>{parts.map((part, index) => (index > 0 ? [<wbr />, part] : part))}</code>;
  return ref ? <FileLink target={ref}>{element}</FileLink> : element;
}

function FileLink({ target, children }: { target: string; children: ComponentChildren }) {
  const { host, uri } = usePage();
  if (!host.can.openCode) return <span title={target}>{children}</span>;
  const open = () => host.post({ type: 'openRef', uri, ref: target });

  function onClick({ currentTarget, detail }: MouseEvent) {
    const selection = getSelection();
    const endsSelecting = selection?.type === 'Range' && selection.containsNode(currentTarget as Node, true);
    if (detail <= 1 && !endsSelecting) open();
  }

  return (
    <a
      role="link"
      tabIndex={0}
      title={`Open ${target}`}
      // biome-ignore lint/a11y/useValidAnchor: the editor would follow an href, and a button's words cannot be selected.
      onClick={onClick}
      onKeyDown={({ key }) => key === 'Enter' && open()}
    >
      {children}
    </a>
  );
}
