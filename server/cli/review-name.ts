import { kindOfName } from '../../core/base/file-names.ts';
import { quote } from '../../core/base/text/words.ts';
import { WrongCall } from './call.ts';

/** Refuses a name under which a new review would never be found. */
export function requireReviewName(file: string): void {
  if (!file.endsWith('.json') || kindOfName(file) === 'feedback') {
    throw new WrongCall(`A review named ${quote(file)} would not be found. End its name in ".review.json".`);
  }
}
