import { count } from '../../core/base/text/words.ts';
import type { Usage as Reported } from '../../core/schema/types.ts';
import { Fact, Facts } from '../ui/Facts.tsx';
import { Fold } from '../ui/Fold.tsx';
import { localTime } from '../ui/time.ts';

export function Usage({ usage }: { usage: Reported }) {
  const { status, reason, scope, source, models, calls, tokens } = usage;
  const total = tokens && count(tokens.input + tokens.output + tokens.cacheRead + tokens.cacheWrite, 'token');
  const figures = [total, calls && count(calls, 'model call')].filter(Boolean).join(' in ');
  const headline =
    status === 'unavailable' || !figures ? 'not available' : `${figures}${status === 'partial' ? ' (partial)' : ''}`;
  const amount = (value: number | undefined) => value?.toLocaleString('en-US');
  return (
    <div class="small" data-pointer="/usage">
      <Fold label={`Usage, as the agent reports it: ${headline}`}>
        <Facts>
          <Fact name="Status">{[status, reason].filter(Boolean).join(': ')}</Fact>
          <Fact name="Covers">{scope}</Fact>
          <Fact name="Models">{models?.join(', ')}</Fact>
          <Fact name="Input tokens">{amount(tokens?.input)}</Fact>
          <Fact name="Output tokens">{amount(tokens?.output)}</Fact>
          <Fact name="Read from cache">{amount(tokens?.cacheRead)}</Fact>
          <Fact name="Written to cache">{amount(tokens?.cacheWrite)}</Fact>
          <Fact name="Source">
            The log of {source.host}, from {localTime(source.since)} to {localTime(source.capturedAt)}
          </Fact>
        </Facts>
      </Fold>
    </div>
  );
}
