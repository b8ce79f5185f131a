import type { Item, VerdictSet } from '../../core/index.ts';
import { count, isBlank } from '../../core/toolkit.ts';
import type { Assessment, Content, Inputs } from '../desk.ts';
import { digits, figure, INSUFFICIENT, money } from '../figures.ts';
import { plain } from '../text.ts';
import { type Contract, draftContract } from './draft.ts';
import type { ContractRequest } from './schema.ts';

const PER = { daily: 'a day', weekly: 'a week', monthly: 'a month' };

const VERDICTS: VerdictSet = {
  id: 'contract',
  options: [
    { value: 'agree', label: 'Agree', tone: 'positive' },
    { value: 'change', label: 'Change it', tone: 'caution', hint: 'Write in the note what it should say.' },
    { value: 'strike', label: 'Strike it', tone: 'negative', hint: 'The contract should not have this term.' },
    { value: 'unsure', label: 'Not sure', tone: 'neutral' },
  ],
};

export function judgeContract([{ value: request }]: Inputs<ContractRequest>): Assessment {
  const data = draftContract(request);
  const cautions = [...data.errors.map((error) => `Blocks publishing: ${error}`), ...data.warnings];
  return { response: { data }, cautions, content: contractReview(request, data) };
}

function contractReview(request: ContractRequest, contract: Contract): Content {
  const { draft, errors, template_label: template } = contract;
  const agent = plain(draft.agent_key ?? '', 150) || 'an unnamed agent';
  const standing = errors.length ? `${count(errors.length, 'error blocks', 'errors block')} it` : 'Nothing blocks it';
  return {
    title: `Job contract for ${agent}`,
    subtitle: `A draft from the template "${template}". ${standing} from being published.`,
    ask: 'Agree to each term, change it or strike it. Add any term that is missing.',
    afterwards: 'Your answers are recorded for whoever writes the final contract. Nothing is published or enforced.',
    brief: {
      question: 'Is this what the agent is hired to do?',
      explains: 'Every number here is your own proposal. None was measured.',
    },
    verdictSet: VERDICTS,
    addNoun: 'term',
    fields: [
      { key: 'term', label: 'In full' },
      { key: 'time', label: 'Time' },
      { key: 'basis', label: 'Basis' },
    ],
    sections: [
      { id: 'job', label: 'The job' },
      { id: 'acceptance', label: 'When work is accepted', description: 'These come from the template.' },
      { id: 'money', label: 'Money' },
    ],
    items: [...jobItems(request, contract), ...acceptanceItems(contract), ...moneyItems(contract)],
  };
}

type Term = 'agent_key' | 'owner' | 'workload' | 'objective' | 'unit_of_work' | 'notes';

/** Each term is in its title, which feedback echoes. One that does not fit there follows in full. */
function jobItems(request: ContractRequest, { draft }: Contract): Item[] {
  const term = (key: Term, name: string): Item => {
    const text = draft[key]?.trim() || INSUFFICIENT;
    const short = plain(text, 160);
    return {
      id: key.replaceAll('_', '-'),
      sectionId: 'job',
      title: `${name}: ${short}`,
      fields: short === text ? undefined : { term: text },
      ref: draft[key] !== null && request[key] === undefined ? 'The template' : undefined,
    };
  };
  return [
    term('agent_key', 'Agent'),
    term('owner', 'Owner'),
    ...(draft.workload === null ? [] : [term('workload', 'Workload')]),
    term('objective', 'Objective'),
    term('unit_of_work', 'Unit of work'),
    ...(isBlank(draft.notes) ? [] : [term('notes', 'Notes')]),
  ];
}

function acceptanceItems({ draft }: Contract): Item[] {
  return draft.acceptance_criteria.map((title, index) => ({
    id: `criterion-${index + 1}`,
    sectionId: 'acceptance',
    title,
  }));
}

function moneyItems({ draft: { budget, human_baseline: baseline }, label }: Contract): Item[] {
  const spending = budget ? `${money(budget.amount_usd)} ${PER[budget.period]} (${label})` : INSUFFICIENT;
  const byHand = figure(baseline?.cost_per_unit_usd, (cost) => `${money(cost)} a unit`, label);
  const inMinutes = (minutes: number) => `${digits(minutes)} ${minutes === 1 ? 'minute' : 'minutes'} a unit`;
  const evidence = baseline && { time: figure(baseline.minutes_per_unit, inMinutes, label), basis: baseline.basis };
  return [
    { id: 'budget', sectionId: 'money', title: `Budget: ${spending}` },
    {
      id: 'human-baseline',
      sectionId: 'money',
      title: `Cost when a person does it: ${byHand}`,
      fields: evidence ?? undefined,
    },
  ];
}
