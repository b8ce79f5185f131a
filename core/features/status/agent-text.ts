// Feedback as an agent should read it: what needs work first, and always in the reviewer's own words.

import { groupBy } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import { replaceSecrets } from '../../base/text/secrets.ts';
import { capitalize, quote } from '../../base/text/words.ts';
import { WISHES } from '../../meaning/answers/answers.ts';
import { hasExpired } from '../../meaning/answers/approvals.ts';
import { describeRemark } from '../../meaning/answers/diagram-remarks.ts';
import { describeSubject, subjectIn } from '../../meaning/answers/places.ts';
import type { AnsweredRound, Statement, StatementOf } from '../../meaning/answers/statements.ts';
import { statementsIn } from '../../meaning/answers/statements.ts';
import { verdictLabel } from '../../meaning/answers/wording.ts';
import { openPoints } from '../../meaning/chains/open-points.ts';
import { quotedIds } from '../../meaning/chains/points.ts';
import type { Choice, Feedback, Picture, Response, Review } from '../../schema/types.ts';
import { marked, quoted, tellingDetails, wishIn } from './quoting.ts';

const HEADINGS = {
  changed: 'Changed after it was answered. The answer was to other words and does not count: ask again',
  gap: 'Gaps: refused or unanswered. Never take these as agreement',
  open: 'Still open',
  passage: 'Comments on passages. Lines with | are your own words, and lines with > the reviewer’s',
  request: 'Requests',
  choice: 'Choices',
  added: 'Added by the reviewer',
  comment: 'Comments',
  proposal: 'Proposed changes to diagrams',
  approval: 'Approvals',
  settled: 'Settled. A note here still counts',
};

interface Entry {
  under: keyof typeof HEADINGS;
  line: string;
  /** Lines that stand under it, in place of the statement's words. */
  lines?: string[];
}

const NO_PERMISSION =
  'A verdict is an opinion, not permission to act. An approval records intent only: your usual permission rules still hold.';

/** The lines above the answers in the file of this name. */
export function answeredHeading(name: string, { respondent, respondedAt }: Feedback): string[] {
  const by = respondent?.name ? ` by ${quote(respondent.name)}` : '';
  return [
    `answered: ${name}${respondedAt ? `, sent ${respondedAt}` : ''}${by}. It passes its check.`,
    `Lines after ">" are the reviewer's own words. ${NO_PERMISSION}`,
  ];
}

export function describePicture({ id, on, onTitle, screen }: Picture): string {
  const kind = screen === undefined ? '' : `, the reviewer's own screenshot of the screen ${screen}`;
  return `${id}, attached to ${on} ${quote(onTitle, 300)}${kind}`;
}

export function agentTextOf(round: AnsweredRound, now: number): string {
  const carried = new Set([
    ...openPoints(round).flatMap((point) => ('itemId' in point ? point.itemId : [])),
    ...quotedIds(round.review, statementsIn(round)),
  ]);
  const entries = statementsIn(round).flatMap((statement) => {
    const entry = entryOf(statement, round.review, carried, now);
    return entry ? { ...entry, under: statement.isChanged ? 'changed' : entry.under, words: statement.words } : [];
  });
  const byHeading = groupBy(entries, ({ under }) => under as string);
  const sections = Object.entries(HEADINGS).flatMap(([name, heading]) => {
    const lines = byHeading
      .get(name)
      ?.flatMap(({ line, words, lines = quoted(words) }) => [`- ${line.replace(/\s+/g, ' ')}`, ...lines]);
    return lines ? [`## ${heading}`, ...lines].join('\n') : [];
  });
  return replaceSecrets(sections.join('\n\n'), '(hidden)');
}

function passageEntry({ id, passage, words }: StatementOf<'passage'>, review: Review): Entry {
  const { subject, target } = passage.place;
  const where = describeSubject(subjectIn(review, subject) ?? subject);
  if (!target) return { under: 'passage', line: `${id}, to follow up on ${where}` };
  return {
    under: 'passage',
    line: [`${id}, on ${where}.`, ...tellingDetails(target)].join(' '),
    lines: [...marked('|', target.quote), ...quoted(words), ...wishIn(passage)],
  };
}

function entryOf(statement: Statement, review: Review, carried: Set<string>, now: number): Entry | undefined {
  const { verdictSet } = review;
  const { id, title, standing } = statement;
  const labelOf = (verdict: string) => (verdict === UNSET ? 'no verdict' : verdictLabel(verdictSet, verdict));
  switch (statement.kind) {
    case 'item': {
      const { approval, sectionKind, verdict } = statement.said;
      if (approval && standing === 'settled')
        return { under: 'approval', line: describeApprovalAnswer(statement.said, now) };
      // An option that was passed over has no answer of its own, unless it has a note.
      if (standing === 'settled' && verdict === UNSET && statement.words.length === 0) return undefined;
      const nature = approval ? ' (an approval)' : sectionKind ? ' (your doubt: agreeing says it is real)' : '';
      // A request, a comment or an open entry keeps an item open whatever its own verdict.
      const under = standing === 'settled' && carried.has(id) ? 'open' : standing;
      return { under, line: `${id} “${title}”${nature}: ${labelOf(verdict)}` };
    }
    case 'layer': {
      const { entry, stepTitle, verdict } = statement.said;
      return { under: standing, line: `${id} “${entry}”, in the step “${stepTitle}”: ${labelOf(verdict)}` };
    }
    case 'added': {
      const { verdict } = statement.said;
      return { under: 'added', line: `${id} “${title}”${verdict === UNSET ? '' : `: ${labelOf(verdict)}`}` };
    }
    case 'passage':
      return passageEntry(statement, review);
    case 'request':
      return { under: 'request', line: `${id} “${title}”: wants ${WISHES[statement.said.kind]}` };
    case 'choice':
      return { under: 'choice', line: describeChoice(statement.said) };
    case 'comment':
    case 'proposal':
      return {
        under: statement.kind,
        line: `${id}, in ${statement.said.diagram}: ${capitalize(describeRemark(statement))}`,
      };
    case 'picture':
      return undefined;
    default:
      return statement satisfies never;
  }
}

function describeChoice({ sectionLabel, itemId, title, recommended }: Choice): string {
  if (itemId === null) return `“${sectionLabel}”: nothing was picked`;
  const advice = recommended?.itemId === itemId ? ', as recommended' : `, not the recommended “${recommended?.title}”`;
  return `“${sectionLabel}”: picked ${itemId} “${title}”${recommended ? advice : ''}`;
}

function describeApprovalAnswer({ itemId, approval, verdict }: Response, now: number): string {
  const { action, scope, expiresAt } = approval as NonNullable<Response['approval']>;
  const asked = `${itemId} “${action}” (${scope})`;
  if (verdict !== 'approve') return `${asked}: DECLINED. Do not do it`;
  return approval && hasExpired(approval, now)
    ? `${asked}: VOID. It lapsed at ${expiresAt}, and is no longer a yes. Ask again`
    : `${asked}: approved until ${expiresAt}, for exactly this action and scope`;
}
