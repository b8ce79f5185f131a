import { isWebAddress } from '../../core/base/text/links.ts';
import type { Example } from '../../core/schema/types.ts';
import { PlainText } from '../text/PlainText.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Title } from '../ui/Title.tsx';
import { WebLink } from '../ui/WebLink.tsx';

export function Examples({ examples, pointer }: { examples: Example[]; pointer: string }) {
  return (
    <ul class="examples">
      {examples.map(({ name, what, shows, source }, index) => (
        <li key={index} class="panel stack" data-pointer={`${pointer}/${index}`}>
          <strong dir="auto">
            <Title text={name} />
          </strong>
          {what && (
            <p dir="auto">
              <PlainText text={what} />
            </p>
          )}
          {shows && (
            <p class="muted">
              What you see: <PlainText text={shows} />
            </p>
          )}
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
