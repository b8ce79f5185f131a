import type { Item } from '../../core/index.ts';
import { capitalize, count, series } from '../../core/toolkit.ts';
import { dayOf, digits, figure, INSUFFICIENT, roundedMoney } from '../figures.ts';
import { escaped, plain, presentTexts } from '../text.ts';
import { type Flagged, namedIn } from './flagged.ts';
import type { Agent, Candidate, WorkforcePage } from './schema.ts';

const MOST_FINDINGS = 4;

export const AGENT_FIELDS = [
  { key: 'spend', label: 'Spent' },
  { key: 'work', label: 'Work' },
  { key: 'cost', label: 'Cost per outcome' },
  { key: 'baseline', label: 'Human baseline' },
  { key: 'status', label: 'Status' },
  { key: 'contract', label: 'Contract' },
  { key: 'scorecard', label: 'Scorecard' },
  { key: 'about', label: 'About' },
];

const RULES = { idle_agent: 'idle', no_contract: 'no contract', model_swap: 'try another model' };
const DECISIONS = { expand: 'expand', re_specify: 're-specify', combine: 'combine', retire: 'retire' };
const SCORES = {
  empty: 'Empty',
  pass: 'Passes',
  fail: 'Fails',
  insufficient: capitalize(INSUFFICIENT),
  tracking: 'Still being tracked',
};

/** Gives a figure's label: its own if it has one, and "synthetic" as well if the whole report is. */
type Labeller = (own?: string) => string;

export function labeller({ synthetic }: WorkforcePage): Labeller {
  return (own) => {
    if (!synthetic) return own ?? 'as reported';
    return own === undefined || own === 'synthetic' ? 'synthetic' : `${own}, synthetic`;
  };
}

export function agentItem(flagged: Flagged, index: number, label: Labeller): Item {
  const { id, key, agent, candidates, stillRuns } = flagged;
  const reasons = presentTexts(
    stillRuns && 'retired but still running',
    agent?.scorecard?.state === 'fail' && 'fails its scorecard',
    ...new Set(candidates.map(({ rule }) => RULES[rule])),
  );
  const name = plain(agent?.name ?? '') || plain(key ?? '') || id || 'An unnamed agent';
  return {
    id: `agent-${id ?? index + 1}`,
    sectionId: stillRuns ? 'retired' : 'flagged',
    title: `${name}: ${reasons.join(', ')}`,
    body: evidenceOf(flagged, reasons.length > 1 || candidates.length > 1, label).join('\n\n') || undefined,
    fields: agent && fieldsOf(agent, label),
    // Feedback echoes this, so an answer names its agent even where two have one name.
    ref: `Agent ${plain(key ?? id ?? '', 200)}`,
  };
}

/** A lone finding needs no heading: the item's title names it. */
function evidenceOf(flagged: Flagged, withHeadings: boolean, label: Labeller): string[] {
  const { agent, candidates, lastDecision, stillRuns } = flagged;
  const more = candidates.length - MOST_FINDINGS;
  return presentTexts(
    stillRuns === 'inferred' && `It was retired, yet its status is active (${label('inferred')}).`,
    ...candidates
      .slice(0, MOST_FINDINGS)
      .flatMap((candidate) => [
        withHeadings && `**${capitalize(RULES[candidate.rule])}**`,
        findingOf(candidate, label),
      ]),
    more > 0 && `The report has ${count(more, 'more finding')} about it.`,
    lastDecision && `**Last decision:** ${DECISIONS[lastDecision.kind]}, on ${dayOf(lastDecision.decided_at)}.`,
    !agent && `Its own figures are in none of these files: ${INSUFFICIENT}.`,
  );
}

function findingOf(candidate: Candidate, label: Labeller): string {
  const { n, threshold, money_usd: money, unlock, evidence_link: link } = candidate;
  const agents = namedIn(candidate).length;
  const amount = figure(money === INSUFFICIENT ? null : money, roundedMoney, label(candidate.money_label));
  const advice = plain(unlock ?? '', 200);
  const points = presentTexts(
    `The rule counted ${digits(n)}, against a threshold of ${digits(threshold)} (${label(candidate.count_label)})`,
    `Money concerned${agents > 1 ? `, for ${agents} agents together` : ''}: ${amount}`,
    advice && `To learn more: ${escaped(advice)}`,
    `Evidence: ${escaped(plain(link, 150))}`,
  );
  return points.map((point) => `- ${point}`).join('\n');
}

function fieldsOf(agent: Agent, label: Labeller): Record<string, string> {
  const counts = [count(agent.events, 'event'), count(agent.tasks, 'task')];
  const idleFor = (days: number) => count(days, 'day');
  const perOutcome = (cost: number) => `${roundedMoney(cost)} for each confirmed one`;
  const named = (text: string | null) => plain(text ?? '') || INSUFFICIENT;
  return {
    spend: figure(agent.spend_usd, roundedMoney, label(agent.spend_label)),
    work: `${series([...counts, count(agent.confirmed_outcomes, 'confirmed outcome')], 'and')} (${label()})`,
    cost: figure(agent.cost_per_confirmed_usd, perOutcome, label(agent.spend_label)),
    baseline: figure(agent.human_baseline_usd, roundedMoney, label()),
    status: `${capitalize(agent.status)}. Time idle: ${figure(agent.idle_days, idleFor, label())}`,
    contract: contractOf(agent, label),
    scorecard: scorecardOf(agent, label),
    about: `Team: ${named(agent.team)} · Owner: ${named(agent.owner)} · Model: ${named(agent.primary_model)}`,
  };
}

function contractOf({ contract }: Agent, label: Labeller): string {
  if (!contract) return INSUFFICIENT;
  if (!contract.present) return 'None';
  const { version, owner, budget_usd_per_month: budget } = contract;
  const standing = `${version ? `Version ${version}` : 'In place'}${owner ? `, owned by ${plain(owner)}` : ''}`;
  return `${standing}. Monthly budget: ${figure(budget, roundedMoney, label())}`;
}

function scorecardOf({ scorecard }: Agent, label: Labeller): string {
  if (!scorecard) return INSUFFICIENT;
  const { state, summary, primary_action: action } = scorecard;
  const figures = summary && [
    count(summary.events, 'event'),
    count(summary.outcomes, 'outcome'),
    `${digits(summary.human_verified)} verified by a person`,
    `${digits(summary.error_flagged)} flagged as errors`,
    `${roundedMoney(summary.cost_usd)} spent`,
  ];
  const advice = plain(action, 200);
  return presentTexts(
    SCORES[state],
    figures && `Over ${plain(summary.window)}: ${figures.join(', ')} (${label()})`,
    advice && `It advises: ${advice}`,
  ).join('\n');
}
