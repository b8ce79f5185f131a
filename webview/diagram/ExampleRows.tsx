import { own } from '../../core/base/collections.ts';
import type { Database, Table } from '../../core/schema/types.ts';
import { Fold } from '../ui/Fold.tsx';
import { Icon } from '../ui/Icon.tsx';
import { keyed } from '../ui/keyed.ts';
import type { Overlay } from './target.ts';

export function ExampleRows({ diagram, overlay }: { diagram: Database; overlay: Overlay }) {
  const tables = diagram.nodes.filter(({ sampleRows }) => sampleRows?.length);
  if (tables.length === 0) return null;
  return (
    <Fold open label="Example rows (invented)">
      <div class="example-rows">
        {keyed(tables, ({ id }) => id).map(([key, table]) => {
          const pointer = overlay.pointerOf?.({ node: table.id });
          return <Rows key={key} table={table} pointer={pointer && `${pointer}/sampleRows`} />;
        })}
      </div>
    </Fold>
  );
}

function Rows({ table: { label, columns, sampleRows = [] }, pointer }: { table: Table; pointer?: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, so the keyboard must reach it
    <figure class="panel" tabIndex={0} aria-label={`Example rows of ${label}`} data-pointer={pointer}>
      <figcaption dir="auto">{label}</figcaption>
      <table>
        <thead>
          <tr>
            {columns.map((column, place) => (
              <th key={place} scope="col" dir="auto">
                {column.key && <Icon name="key" />}
                {column.label || column.id || 'Unnamed'}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sampleRows.map((row, index) => (
            <tr key={index} data-pointer={pointer && `${pointer}/${index}`}>
              {columns.map(({ id }, place) => (
                <Cell key={place} value={own(row, id)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </figure>
  );
}

/** A missing value must look different from the word "null" and from an empty text. */
function Cell({ value }: { value: string | number | boolean | null | undefined }) {
  if (value !== null && value !== undefined) return <td dir="auto">{String(value)}</td>;
  return (
    <td class="muted">
      <i>{value === null ? 'no value' : 'not given'}</i>
    </td>
  );
}
