import './ref.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { isWebAddress } from '../../core/base/text/links.ts';
import { refLinesOf } from '../../core/base/text/ref-lines.ts';
import { usePage } from '../state/page.ts';
import { Icon } from '../ui/Icon.tsx';
import { WebLink } from '../ui/WebLink.tsx';
import { RefCodeView } from './RefCodeView.tsx';

/** Where something comes from. `children` finish its line, above any code that it unfolds to. */
export function Ref({ text, children }: { text: string; children?: ComponentChildren }) {
  const { host } = usePage();
  const [isOpen, setOpen] = useState(false);
  const unfolds = !!host.readCode && !!refLinesOf(text);
  return (
    <>
      <RefName text={text} />
      {unfolds && (
        <button type="button" class="ref-toggle" data-chrome aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon name={isOpen ? 'chevronDown' : 'chevronRight'} />
          Code
        </button>
      )}
      {children}
      {unfolds && isOpen && <RefCodeView key={text} text={text} />}
    </>
  );
}

/** A path is a link if the host can open code. */
function RefName({ text }: { text: string }) {
  const { host, uri } = usePage();
  if (isWebAddress(text)) return <WebLink address={text}>{text}</WebLink>;
  const isPath = !!refLinesOf(text);
  if (!isPath || !host.can.openCode) return <span class={isPath ? 'ref' : undefined}>{text}</span>;
  return (
    <button
      type="button"
      class="link ref"
      title="Open the code"
      onClick={() => host.post({ type: 'openRef', uri, ref: text })}
    >
      <Icon name="code" />
      {text}
    </button>
  );
}
