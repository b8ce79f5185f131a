import { fillIn, TabStop } from '../../base/json-template.ts';

const box = (id: string, kind: string, label: string) => ({ id, kind, label: fillIn(label) });
const column = (id: string, label: string, key: boolean) => ({ id, label, type: 'number', key });

/** The smallest diagram of each kind that makes sense, by the title of its schema. */
export const DIAGRAM_SAMPLES = {
  flowchart: {
    nodes: [{ id: 'start', kind: 'start' }, box('work', 'process', 'what happens'), { id: 'end', kind: 'end' }],
    edges: [
      { from: 'start', to: 'work' },
      { from: 'work', to: 'end' },
    ],
  },
  'system diagram': {
    nodes: [
      box('app', 'client', 'the app'),
      box('api', 'service', 'the service'),
      box('db', 'data-store', 'the store'),
    ],
    edges: [
      { from: 'app', to: 'api' },
      { from: 'api', to: 'db' },
    ],
  },
  'sequence diagram': {
    nodes: [box('app', 'client', 'who asks'), box('api', 'service', 'who answers')],
    edges: [
      { from: 'app', to: 'api', label: fillIn('the request') },
      { from: 'api', to: 'app', kind: 'return', label: fillIn('the answer') },
    ],
  },
  'database diagram': {
    nodes: [
      { ...box('parent', 'table', 'a table'), columns: [column('id', 'Id', true)] },
      {
        ...box('child', 'table', 'a table that points at it'),
        columns: [column('id', 'Id', true), column('parent-id', 'Parent', false)],
      },
    ],
    edges: [{ from: 'child', to: 'parent', fromColumn: 'parent-id', toColumn: 'id', cardinality: 'many-to-one' }],
  },
  table: { columns: [{ id: 'id', label: new TabStop('Id'), type: new TabStop('number'), key: true }] },
};
