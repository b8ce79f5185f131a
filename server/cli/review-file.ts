import { resolve } from 'node:path';
import type { ReviewDocument } from '../../core/document/document.ts';
import { readDocument } from '../../core/document/read.ts';
import { readText } from '../files/read.ts';
import { CommandHost } from './host.ts';

/** The review that a command is about, with the folder around it. */
export function openReview(file: string, root?: string): { host: CommandHost; review: ReviewDocument } {
  const host = new CommandHost(root);
  const review = readDocument(resolve(file), readText(file), 'review');
  host.include(review);
  return { host, review };
}
