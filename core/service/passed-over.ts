// The points that a revised plan has passed over, to tell its agent before the reviewer has to.

import { replaceSecrets } from '../base/text/secrets.ts';
import type { Workspace } from '../document/workspace.ts';
import { marked, quoted, wishIn } from '../features/status/quoting.ts';
import { pastOf } from '../meaning/chains/chain.ts';
import { type Turn, threadOf } from '../meaning/chains/thread.ts';
import { roundView } from '../meaning/chains/wording-record.ts';
import { DROP, partIdOf, reasonOf } from '../meaning/plan.ts';
import { openReview } from './open.ts';

export interface PassedOver {
  ids: string[];
  lines: string[];
}

export function passedOverIn(workspace: Workspace, file: string): PassedOver | undefined {
  const document = openReview(workspace, file);
  const review = document.value;
  const items = review.items.filter((item) => reasonOf(item) === 'not-taken-up');
  if (items.length === 0) return undefined;
  const rounds = [...pastOf(workspace, document).rounds.map((one) => roundView(workspace, one)), { review }];
  const points = items
    .map(({ id, title }) => ({ id, title, said: threadOf(rounds, id).flatMap(linesOf) }))
    .filter(({ id, said }) => id === partIdOf(id) || said.length > 0);
  return {
    ids: points.map(({ id }) => id),
    lines: points
      .flatMap(({ id, title, said }) => [`- ${id} “${title}”`, ...said])
      .map((line) => replaceSecrets(line, '(hidden)')),
  };
}

function linesOf(turn: Turn): string[] {
  if ('reply' in turn) return [];
  const { said } = turn;
  if (said.kind === 'item' && said.said.verdict === DROP)
    return ['  The reviewer asks you to drop it.', ...quoted(said.words)];
  if (said.kind !== 'passage') return quoted(said.words);
  const { target } = said.passage.place;
  return [...(target ? marked('|', target.quote) : []), ...quoted(said.words), ...wishIn(said.passage)];
}
