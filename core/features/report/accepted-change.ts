// The change that the rounds ended on: its files, and where it left the plan.

import { count, printable } from '../../base/text/words.ts';
import { factsOf, type KeptChange, type ReviewedFile } from '../../meaning/change.ts';
import { UNTOUCHED } from '../change/layout.ts';
import { labelled, plain, sentence } from './markdown.ts';

const HEADING = '## The change as accepted';

/** The paragraphs of that section. `notes` say what was still open. */
export function acceptedChangeIn(kept: KeptChange | { fault: string }, notes: string[]): string[] {
  if ('fault' in kept) return [HEADING, plain(`It cannot be given: ${kept.fault}`)];
  const { compared, files, plan } = kept;
  const total = (side: 'added' | 'removed') => count(sumOf(files, side), 'line');
  const counts = `${count(files.length, 'file')}, with ${total('added')} added and ${total('removed')} removed`;
  return [
    HEADING,
    plain(`${compared.label}: ${counts}.`),
    ...notes,
    ...(files.length > 0 ? [tableOf(files, plan !== undefined)] : []),
    ...(plan === undefined ? [] : againstPlan(kept)),
  ];
}

const sumOf = (files: readonly ReviewedFile[], side: 'added' | 'removed') =>
  files.reduce((sum, file) => sum + file[side], 0);

function tableOf(files: readonly ReviewedFile[], hasPlan: boolean): string {
  const rows = files.map((file) => {
    const facts = factsOf(file).join(', ');
    const name = printable(facts ? `${file.path} (${facts})` : file.path);
    return [plain(name), file.added, file.removed, plain(file.step ?? 'Not in the plan')];
  });
  const all = [['File', 'Added', 'Removed', 'Step'], ['---', '---:', '---:', '---'], ...rows];
  return all.map((cells) => `| ${cells.slice(0, hasPlan ? 4 : 3).join(' | ')} |`).join('\n');
}

function againstPlan({ files, parts }: KeptChange): string[] {
  const unplanned = files.filter(({ step }) => step === undefined).map(({ path }) => printable(path));
  const undone = parts.flatMap(({ kind, title, summary }) =>
    kind === 'step' && summary?.startsWith(UNTOUCHED) ? `${sentence(title)} ${summary}` : [],
  );
  return [
    labelled('Not in the plan', unplanned.length > 0 ? unplanned : ['Nothing.']),
    labelled('Steps not carried out', undone.length > 0 ? undone : ['None.']),
    'These two lists match paths, and do not judge the code. A step that names no file is in neither.',
  ];
}
