// Types only, so that the page can use them without carrying the schemas.
export type * from './blocks.ts';
export type * from './common.ts';
export type * from './diagrams.ts';
export type * from './feedback.ts';
export type * from './flow.ts';
export type * from './review.ts';
