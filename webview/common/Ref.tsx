import { isWebAddress, parseCodeRef } from '../../core/base/text/links.ts';
import { usePage } from '../state/page.ts';
import { Icon } from '../ui/Icon.tsx';
import { WebLink } from '../ui/WebLink.tsx';

const LOOKS_LIKE_A_PATH = /^[^\s:]+\.[a-z]\w*$/i;

/** Where something comes from. A path is a link if the host can open code. */
export function Ref({ text }: { text: string }) {
  const { host, uri } = usePage();
  if (isWebAddress(text)) return <WebLink address={text}>{text}</WebLink>;
  const isPath = parseCodeRef(text) !== undefined || LOOKS_LIKE_A_PATH.test(text);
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
