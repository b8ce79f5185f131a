import { count } from '../../core/base/text/words.ts';
import type { Fault, ReviewView } from '../../core/features/view/view.ts';
import type { PageHost } from '../host.ts';
import { isWithin, usePage } from '../state/page.ts';
import { Notice } from '../ui/Notice.tsx';

export function FaultLink({ host, uri, fault }: { host: PageHost; uri: string; fault: Fault }) {
  const { pointer, line, message } = fault;
  if (!host.can.showSource) return <p>{`Line ${line + 1}: ${message}`}</p>;
  return (
    <p>
      <button type="button" class="link" onClick={() => host.post({ type: 'showSource', uri, pointer, line })}>
        Line {line + 1}
      </button>
      : {message}
    </p>
  );
}

interface BrokenNoticeProps {
  host: PageHost;
  uri: string;
  view: ReviewView;
  isOld?: boolean;
}

export function BrokenNotice({ host, uri, view, isOld }: BrokenNoticeProps) {
  const [fault] = view.faults;
  return (
    <Notice tone="caution" role="status">
      <p>{isOld ? 'This is the last view that could be read.' : `${view.name} cannot be shown yet.`}</p>
      {fault && <FaultLink host={host} uri={uri} fault={fault} />}
    </Notice>
  );
}

/** The errors in one item, screen or diagram. */
export function FaultsIn({ pointer }: { pointer: string | undefined }) {
  const { host, uri, lastGoodView } = usePage();
  const faults = pointer === undefined ? [] : lastGoodView.faults.filter((fault) => isWithin(fault.pointer, pointer));
  if (faults.length === 0) return null;
  return (
    <Notice tone="negative">
      {faults.slice(0, 3).map((fault, index) => (
        <FaultLink key={index} host={host} uri={uri} fault={fault} />
      ))}
      {faults.length > 3 && <p>And {count(faults.length - 3, 'more error')}.</p>}
    </Notice>
  );
}
