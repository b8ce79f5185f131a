import { isWebAddress } from '../../core/base/text/links.ts';
import type { Example } from '../../core/schema/types.ts';
import { Badge } from '../ui/Badge.tsx';
import { WebLink } from '../ui/WebLink.tsx';

export function Examples({ examples, pointer }: { examples: Example[]; pointer: string }) {
  return (
    <ul class="examples">
      {examples.map(({ name, what, shows, source }, index) => (
        <li key={index} class="panel stack" data-pointer={`${pointer}/${index}`}>
          <strong dir="auto">{name}</strong>
          {what && <p dir="auto">{what}</p>}
          {shows && <p class="muted">What you see: {shows}</p>}
          <p class="small source">
            {source && isWebAddress(source) ? (
              <WebLink address={source}>{source.replace(/^https?:\/\//i, '')}</WebLink>
            ) : (
              <>
                <Badge tone="caution" icon="unverified">
                  Unverified
                </Badge>{' '}
                {source}
              </>
            )}
          </p>
        </li>
      ))}
    </ul>
  );
}
