// What has changed in a file that has no lines to show.
import type { ReviewedFile, Version } from '../../core/meaning/change.ts';
import type { Comparison } from './comparison.ts';

const sizeOf = ({ bytes }: Version) => `${bytes.toLocaleString('en')} ${bytes === 1 ? 'byte' : 'bytes'}`;

export function Pictures({ comparison }: { comparison: Comparison }) {
  const sides = Object.entries({ Before: comparison.old, After: comparison.new });
  return (
    <div class="picture-pair">
      {sides.map(
        ([label, version]) =>
          version && (
            <figure key={label} class="stack" data-tone={label === 'Before' ? 'negative' : 'positive'}>
              <figcaption class="muted small">
                {label}, {sizeOf(version)}
              </figcaption>
              {version.picture ? (
                <img src={version.picture} alt={`${comparison.path}, ${label.toLowerCase()}`} />
              ) : (
                <p class="muted">It cannot be shown.</p>
              )}
            </figure>
          ),
      )}
    </div>
  );
}

export function NoLines({ file, comparison }: { file: ReviewedFile; comparison: Comparison }) {
  const { old: was, new: now } = comparison;
  const describe = (version: Version) =>
    version.mode === '160000' ? `commit ${version.oid.slice(0, 12)}` : sizeOf(version);
  const sides = [was && `Before: ${describe(was)}.`, now && `After: ${describe(now)}.`].filter(Boolean).join(' ');
  const why = file.folded === 'huge' ? 'It is too large to show. ' : file.isBinary ? 'It is not text. ' : '';
  return <p class="no-lines muted">{was?.oid === now?.oid ? 'Its content has not changed.' : why + sides}</p>;
}
