import { isRecord } from '../../base/collections.ts';

/** A fence may open inside a list or a quotation. */
const OPENING = /^[ \t>\d.)*+-]*(?:```|~~~)[`~]*[ \t]*mermaid(?!\S)/im;

/** Whether any text within a JSON value has a Mermaid fence. */
export function hasMermaidFence(value: unknown): boolean {
  if (typeof value === 'string') return OPENING.test(value);
  return (Array.isArray(value) || isRecord(value)) && Object.values(value).some(hasMermaidFence);
}
