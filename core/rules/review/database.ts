import { LIMITS } from '../../base/limits.ts';
import { nearest } from '../../base/text/nearest.ts';
import { quote, quoteAll } from '../../base/text/words.ts';
import { at, keyAt } from '../../document/place.ts';
import { isIntact, isSound, isWhole, refusalOf } from '../../document/refusals.ts';
import type { ReviewContext } from '../../meaning/symbols/context.ts';
import type { Scope } from '../../meaning/symbols/scope.ts';
import type { Database, Relationship, Table } from '../../schema/types.ts';
import { error, related } from '../findings.ts';

const CODE = 'diagrams-resolve';

export function* checkDatabase(diagram: Database, { scopes, document }: ReviewContext) {
  for (const table of diagram.nodes) {
    yield* checkKeyColumn(table);
    yield* checkMissingCells(table, scopes.columnsIn(table));
  }
  const drawn = new Map<string, Relationship>();
  for (const edge of diagram.edges ?? []) {
    if (!isSound(edge, 'from', 'fromColumn', 'to', 'toColumn')) continue;
    const link = `${edge.from}.${edge.fromColumn} → ${edge.to}.${edge.toColumn}`;
    const first = drawn.get(link);
    if (first) {
      const message = `The relationship ${link} is already there. Remove one of the two.`;
      yield error(CODE, at(edge), message, { related: [related(document, at(first), 'The first one.')] });
    } else {
      drawn.set(link, edge);
    }
  }
}

function* checkKeyColumn(table: Table) {
  const [first, second] = table.columns.filter((column) => column.key);
  if (first && second) {
    const message = `A table has exactly one key, and here that is ${quote(first.id)} already. Set this to false.`;
    yield error(CODE, at(second, 'key'), message);
  } else if (!first && isWhole(table, 'columns', 'key')) {
    const message = 'This table has no key. Set "key": true on the column that identifies a row.';
    yield error(CODE, keyAt(table, 'columns'), message);
  }
}

function* checkMissingCells(table: Table, columns: Scope) {
  for (const row of table.sampleRows ?? []) {
    if (!isIntact(row) && !isWhole(table, 'sampleRows')) continue;
    const absent = new Set([...columns.names.keys()].filter((id) => !Object.hasOwn(row, id) && !refusalOf(row, id)));
    // A misspelt cell is reported as that, and not as missing too.
    for (const key of Object.keys(row)) if (!columns.names.has(key)) absent.delete(nearest(key, absent) ?? '');
    if (absent.size === 0) continue;
    const names = quoteAll(absent, 'or', LIMITS.columns);
    yield error(CODE, at(row), `This row has no value for ${names}. Write null for an empty cell.`);
  }
}
