import { own } from '../../base/collections.ts';
import type { Path } from '../../base/json-path.ts';
import { excerpt } from '../../base/text/excerpt.ts';
import { capitalize } from '../../base/text/words.ts';
import type { AnyDocument } from '../../document/document.ts';
import { type Container, containersIn, rootOf } from './walk.ts';

/** What the outline shows, by the title of its schema. */
const KINDS = {
  section: 'group',
  part: 'group',
  item: 'item',
  response: 'item',
  'added item': 'item',
  screen: 'screen',
  flowchart: 'diagram',
  'system diagram': 'diagram',
  'sequence diagram': 'diagram',
  'database diagram': 'diagram',
  box: 'detail',
  table: 'detail',
  outcome: 'detail',
  choice: 'item',
  'layer verdict': 'item',
  request: 'note',
  comment: 'note',
  proposal: 'note',
  picture: 'note',
} as const;

const NAME_KEYS = ['title', 'label', 'effect', 'entry', 'sectionLabel', 'onTitle', 'id', 'itemId'];

export interface Heading {
  kind: (typeof KINDS)[keyof typeof KINDS] | 'list';
  name: string;
  id?: string;
  path: Path;
  /** The key that `name` is taken from. */
  nameKey?: string;
  children: Heading[];
}

export function outlineOf(document: AnyDocument): Heading[] {
  return headingsIn(rootOf(document), true);
}

/** The outermost lists get a heading too, so that "Items" and "Screens" can be told apart. */
function headingsIn(holder: Container, isOutermost: boolean): Heading[] {
  return containersIn(holder).flatMap((part): Heading[] => {
    const { value, schema, path } = part;
    const kind = own(KINDS, schema.title ?? '');
    const isList = Array.isArray(value);
    const children = headingsIn(part, isOutermost && !isList);
    if (kind) {
      const nameKey = NAME_KEYS.find((key) => textOf(value[key]));
      const name = textOf(value[nameKey ?? '']) ?? `(${schema.title})`;
      return [{ kind, name, id: textOf(value.id ?? value.itemId), path, nameKey, children }];
    }
    if (!isList || !isOutermost || children.length === 0) return children;
    const words = String(path.at(-1)).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return [{ kind: 'list', name: capitalize(words), path, children }];
  });
}

function textOf(value: unknown): string | undefined {
  return (typeof value === 'string' && excerpt(value, 120)) || undefined;
}
