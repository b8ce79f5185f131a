import type { Item, VerdictSet } from '../../core/index.ts';
import { count } from '../../core/toolkit.ts';
import type { Assessment, Content, Inputs, InvalidInput } from '../desk.ts';
import { digits, INSUFFICIENT, momentOf, periodOf, roundedMoney } from '../figures.ts';
import { escaped, plain, presentTexts, table } from '../text.ts';
import { type Flagged, flaggedAgents } from './flagged.ts';
import { AGENT_FIELDS, agentItem, labeller } from './item.ts';
import { type Joined, joinPages } from './join.ts';
import type { WorkforcePage } from './schema.ts';

const VERDICTS: VerdictSet = {
  id: 'workforce',
  options: [
    { value: 'keep', label: 'Keep', tone: 'positive', hint: 'Leave it as it is.' },
    { value: 'expand', label: 'Expand', tone: 'positive', hint: 'Give it more of the work.' },
    { value: 're-specify', label: 'Re-specify', tone: 'caution', hint: 'Change its job, its budget or its model.' },
    { value: 'combine', label: 'Combine', tone: 'caution', hint: 'Merge it with another. Say in the note which.' },
    { value: 'retire', label: 'Retire', tone: 'negative', hint: 'Switch it off.' },
  ],
};

const SECTIONS = [
  { id: 'retired', label: 'Retired, but still running', description: 'Answer "Retire" if the decision stands.' },
  { id: 'flagged', label: 'Flagged agents', description: 'Those that spent the most come first.' },
];

export function judgeWorkforce(pages: Inputs<WorkforcePage>): Assessment | InvalidInput {
  const joined = joinPages(pages);
  if ('faults' in joined) return joined;
  const { report } = joined;
  const flagged = flaggedAgents(report);
  const unlisted = (report.totals.retired_still_running ?? 0) - flagged.filter((agent) => agent.stillRuns).length;
  const cautions = presentTexts(
    ...joined.cautions,
    unlisted > 0 && `These files do not name ${count(unlisted, 'retired agent')} that the totals count as running.`,
    report.synthetic && 'This report is synthetic: its figures are made up, and describe no real agent.',
  );
  return { response: { data: report, warnings: cautions }, cautions, content: workforceReview(joined, flagged) };
}

function workforceReview({ report, isComplete }: Joined, flagged: Flagged[]): Content {
  const label = labeller(report);
  const items = flagged.map((agent, index) => agentItem(agent, index, label));
  const sections = SECTIONS.filter(({ id }) => items.some((item) => item.sectionId === id));
  const advice = plain(report.next_steps ?? '', 580);
  const subtitle = presentTexts(
    !isComplete && 'Incomplete: see the risks below.',
    report.synthetic && 'Synthetic figures.',
    `${periodOf(report.period)}, as of ${momentOf(report.as_of)}.`,
  );
  return {
    title: `The agents of ${plain(report.org.name, 150)}`,
    subtitle: subtitle.join(' '),
    ask: items.length
      ? `${count(items.length, 'agent is', 'agents are')} flagged. Keep, expand, re-specify, combine or retire each.`
      : 'No agent is flagged in these files. Judge them as a whole, and add any that you want to change.',
    afterwards: 'Your answers are recorded for whoever runs the agents. No agent is changed or stopped.',
    brief: {
      question: items.length ? 'What should happen to each flagged agent?' : 'Can the agents stay as they are?',
      explains: totalsOf(report),
      recommendation: advice ? `The report says: “${escaped(advice)}”` : undefined,
    },
    verdictSet: VERDICTS,
    addNoun: 'agent',
    ...(items.length ? { fields: AGENT_FIELDS, sections, items } : { items: [allAgents(report, isComplete)] }),
  };
}

function totalsOf(report: WorkforcePage): string {
  const { totals } = report;
  const label = labeller(report);
  const row = (format: (value: number) => string, own?: string) => (name: string, value?: number | null) =>
    value === null || value === undefined ? [name, INSUFFICIENT, ''] : [name, format(value), label(own)];
  const counted = row(digits);
  const spent = row(roundedMoney, totals.spend_label);
  return table(
    ['All agents', 'Total', 'Label'],
    [
      counted('Agents', totals.agents),
      spent('Spent', totals.spend_usd),
      counted('Events', totals.events),
      counted('Tasks', totals.tasks),
      counted('Confirmed outcomes', totals.confirmed_outcomes),
      spent('Cost per confirmed outcome', totals.cost_per_confirmed_usd),
      row(roundedMoney)('Human baseline', totals.human_baseline_usd),
      counted('Corrections in review', totals.review_corrections),
      counted('Agents without a contract', totals.no_contract.agents),
      spent('Spent without a contract', totals.no_contract.spend_usd),
      counted('Retired, but still running', totals.retired_still_running),
    ],
  );
}

/** A review needs an item, also when there is nothing to flag. */
function allAgents({ state }: WorkforcePage, isComplete: boolean): Item {
  return {
    id: 'all-agents',
    title: 'The agents as a whole',
    summary:
      isComplete && state === 'ok'
        ? 'No rule flagged an agent, no scorecard fails, and no retired agent is listed as running.'
        : `No agent is flagged, but that rests on ${INSUFFICIENT}.`,
  };
}
