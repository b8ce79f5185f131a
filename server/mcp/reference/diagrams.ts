import type { Topic } from './topic.ts';

const DIAGRAM = { shapesAt: [['diagrams', 0]], leavesOut: ['component'] };
const ANY_DIAGRAM = 'It goes in the review\'s "diagrams", and is laid out for you. A "step" ties a box to an item.';

export const DIAGRAM_TOPICS: Record<string, Topic> = {
  flowchart: {
    ...DIAGRAM,
    purpose: 'A diagram of what happens, step by step.',
    rules: [
      ANY_DIAGRAM,
      'It needs a "start" or "entry", and an "end", "end-failed" or "exit". Every box is reached from the start.',
      'No arrow leads into a "start", or out of an "end" or "end-failed".',
      'A "decision" has two or more arrows out, each with a "label". A "parallel-start" has two or more out, and a "parallel-join" two or more in.',
      'A "message" arrow goes to another lane.',
      'With a "model-call", "tool-call", "retrieval", "guardrail" or "human-handoff" box, see the topic agent-flow.',
    ],
    example: () => ({
      title: 'Refunds',
      items: [{ id: 'limit', title: 'A refund over 100 needs a clerk' }],
      diagrams: [
        {
          id: 'refund',
          kind: 'flowchart',
          title: 'From a request to the money',
          lanes: [
            { id: 'shop', title: 'Shop' },
            { id: 'clerk', title: 'Clerk' },
          ],
          nodes: [
            { id: 'asked', kind: 'start', label: 'A refund is asked for', lane: 'shop' },
            { id: 'large', kind: 'decision', label: 'Over 100?', lane: 'shop', step: 'limit' },
            { id: 'look', kind: 'manual', label: 'Look at the order', lane: 'clerk' },
            { id: 'pay', kind: 'system-action', label: 'Pay back', lane: 'shop', icon: 'card' },
            { id: 'paid', kind: 'end', label: 'Refunded', lane: 'shop' },
          ],
          edges: [
            { from: 'asked', to: 'large' },
            { from: 'large', to: 'look', label: 'Yes' },
            { from: 'large', to: 'pay', label: 'No' },
            { from: 'look', to: 'pay' },
            { from: 'pay', to: 'paid' },
          ],
        },
      ],
    }),
  },
  'agent-flow': {
    ...DIAGRAM,
    purpose: 'A flowchart of what an AI agent does, and where it stops.',
    rules: [
      'It is a flowchart with "agent": true, and the rules of that topic hold.',
      'Every path leads to an "end", "end-failed", "exit" or "human-handoff". Each of these has a "stop", and no other box does.',
      'A "model-call", "tool-call", "retrieval", "guardrail" or "human-handoff" box needs a "label".',
      'The parts of "tokenUsage" add up to its "total".',
    ],
    example: () => ({
      title: 'The support agent',
      items: [{ id: 'unsourced', title: 'An answer without a source goes to a person' }],
      diagrams: [
        {
          id: 'support',
          kind: 'flowchart',
          agent: true,
          title: 'Answering a question',
          nodes: [
            { id: 'asked', kind: 'start', label: 'A question comes in' },
            { id: 'search', kind: 'retrieval', label: 'Search the manual' },
            { id: 'draft', kind: 'model-call', label: 'Write an answer' },
            { id: 'sourced', kind: 'decision', label: 'Has it a source?', step: 'unsourced' },
            { id: 'sent', kind: 'end', label: 'Sent', stop: { reason: 'It is answered.', next: 'The ticket closes.' } },
            {
              id: 'person',
              kind: 'human-handoff',
              label: 'Ask support',
              stop: { reason: 'The manual does not say.', next: 'A person answers.' },
            },
          ],
          edges: [
            { from: 'asked', to: 'search' },
            { from: 'search', to: 'draft' },
            { from: 'draft', to: 'sourced' },
            { from: 'sourced', to: 'sent', label: 'Yes' },
            { from: 'sourced', to: 'person', label: 'No' },
          ],
        },
      ],
    }),
  },
  system: {
    ...DIAGRAM,
    purpose: 'A diagram of what runs, and what talks to what.',
    rules: [
      ANY_DIAGRAM,
      'An arrow touches every box but a "note", "group", "connector" or "off-page".',
      'A "guard" has an arrow in and an arrow out.',
    ],
    example: () => ({
      title: 'Mail for orders',
      items: [{ id: 'queued', title: 'Mail is sent from a queue, so that an order never waits for it' }],
      diagrams: [
        {
          id: 'parts',
          kind: 'system',
          title: 'What takes an order',
          nodes: [
            { id: 'app', kind: 'client', label: 'Shop app' },
            { id: 'login', kind: 'guard', label: 'Signed in?' },
            { id: 'orders', kind: 'service', label: 'Orders' },
            { id: 'store', kind: 'data-store', label: 'Database' },
            { id: 'outbox', kind: 'queue', label: 'Outbox', step: 'queued' },
            { id: 'mail', kind: 'external', label: 'Mail provider' },
          ],
          edges: [
            { from: 'app', to: 'login' },
            { from: 'login', to: 'orders' },
            { from: 'orders', to: 'store', label: 'Saves' },
            { from: 'orders', to: 'outbox', kind: 'async' },
            { from: 'outbox', to: 'mail', label: 'Sends' },
          ],
        },
      ],
    }),
  },
  sequence: {
    shapesAt: DIAGRAM.shapesAt,
    leavesOut: ['component', 'stop'],
    purpose: 'A diagram of messages in order.',
    rules: [
      ANY_DIAGRAM,
      'The participants are "nodes", from left to right. A person is a "client", with "icon": "person" if you like.',
      'The messages are "edges", from the top down. Each needs a "label".',
      'A plain call has no "kind". One that does not wait is "async". An answer is a "return", and comes after a message the other way.',
      'Every participant but a "note" sends or gets a message.',
    ],
    example: () => ({
      title: 'Signing in',
      items: [{ id: 'alert', title: 'The mail about a new sign-in does not hold it up' }],
      diagrams: [
        {
          id: 'sign-in',
          kind: 'sequence',
          title: 'One sign-in',
          nodes: [
            { id: 'user', kind: 'client', label: 'User', icon: 'person' },
            { id: 'api', kind: 'service', label: 'API' },
            { id: 'accounts', kind: 'data-store', label: 'Accounts' },
            { id: 'mail', kind: 'external', label: 'Mail provider', step: 'alert' },
          ],
          edges: [
            { from: 'user', to: 'api', label: 'Sign in' },
            { from: 'api', to: 'accounts', label: 'Find the account' },
            { from: 'accounts', to: 'api', kind: 'return', label: 'The account' },
            { from: 'api', to: 'mail', kind: 'async', label: 'Tell of the sign-in' },
            { from: 'api', to: 'user', kind: 'return', label: 'A session' },
          ],
        },
      ],
    }),
  },
  database: {
    ...DIAGRAM,
    purpose: 'A diagram of tables and how they relate.',
    rules: [
      ANY_DIAGRAM,
      'Every column says "key": true or false, and exactly one of a table is true.',
      'A relationship runs from the many rows to the key of the one. For many to many, draw the table between them.',
      'A sample row has a value for every column, or null.',
    ],
    example: () => ({
      title: 'Tables for orders',
      items: [{ id: 'owner', title: 'An order belongs to exactly one customer' }],
      diagrams: [
        {
          id: 'tables',
          kind: 'database',
          title: 'Customers and orders',
          nodes: [
            {
              id: 'customers',
              kind: 'table',
              label: 'Customers',
              columns: [
                { id: 'id', label: 'Id', type: 'number', key: true },
                { id: 'phone', label: 'Phone', type: 'text', key: false },
              ],
              sampleRows: [{ id: 1, phone: null }],
            },
            {
              id: 'orders',
              kind: 'table',
              label: 'Orders',
              step: 'owner',
              columns: [
                { id: 'id', label: 'Id', type: 'number', key: true },
                { id: 'customer', label: 'Customer', type: 'number', key: false },
              ],
            },
          ],
          edges: [
            { from: 'orders', fromColumn: 'customer', to: 'customers', toColumn: 'id', cardinality: 'many-to-one' },
          ],
        },
      ],
    }),
  },
};
