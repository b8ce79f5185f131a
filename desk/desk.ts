import type { Range, Review } from '../core/index.ts';
import type { Path } from '../core/toolkit.ts';

export interface InputFile {
  file: string;
  text: string;
}

/** What is wrong with one field of an input. */
export interface Fault {
  file: string;
  range: Range;
  /** As in `billed[2].cost_usd`. Empty for the file as a whole. */
  field: string;
  message: string;
}

/** An input that has the right shape. */
export interface Input<Value> {
  file: string;
  value: Value;
  faultAt(path: Path, message: string): Fault;
}

export type Inputs<Value> = [Input<Value>, ...Input<Value>[]];

/** A review without what is the same for every kind. */
export type Content = Omit<Review, 'protocol' | 'schemaVersion' | 'id'>;

export interface Assessment {
  /** The body of the spec's response. */
  response: { data: object; warnings?: string[] };
  /** What a person must know before trusting the figures. */
  cautions: string[];
  content: Content;
}

export interface InvalidInput {
  faults: Fault[];
}
