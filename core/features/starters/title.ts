import { findSecrets } from '../../base/text/secrets.ts';
import { isBlank, lengthOf } from '../../base/text/words.ts';

const LONGEST_TITLE = 200;

/** Why a new review cannot have this title, if it cannot. */
export function titleFault(title: string): string | undefined {
  if (isBlank(title)) return 'The title is empty. Say what is being reviewed.';
  const length = lengthOf(title.trim());
  if (length > LONGEST_TITLE) return `The title has ${length} characters. Shorten it to ${LONGEST_TITLE}.`;
  const [secret] = findSecrets(title);
  return secret && `The title seems to hold ${secret.kind}. Remove it, since a review is passed around.`;
}
