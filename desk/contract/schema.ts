import type { Static } from '@sinclair/typebox';
import { number, optional, shape, text, words } from '../../core/toolkit.ts';
import { amount, oneOf, orNull } from '../shapes.ts';
import { TEMPLATES } from './templates.ts';

const TEMPLATE_NAMES = Object.keys(TEMPLATES) as (keyof typeof TEMPLATES)[];

export const ContractRequest = shape('contract', 'What one agent is hired to do.', {
  template: oneOf('template', `The kind of job, one of ${TEMPLATE_NAMES.join(', ')}.`, TEMPLATE_NAMES),
  agent_key: optional(words('The key of the agent.', 200)),
  workload: optional(words('The stream of work that it takes on.', 200)),
  owner: words('Who answers for the agent.', 320),
  objective: optional(words('What the agent is there for.', 2000)),
  unit_of_work: optional(words('What counts as one piece of work.', 200)),
  budget_usd: optional(number('What it may spend, in US dollars.', { exclusiveMinimum: 0, maximum: 1e7 })),
  budget_period: optional(oneOf('budget period', 'How often the budget starts anew.', ['daily', 'weekly', 'monthly'])),
  human_baseline: optional(
    shape('baseline', 'What the same work takes when a person does it.', {
      cost_per_unit_usd: amount('What one unit costs, in US dollars.', 1e6),
      minutes_per_unit: optional(orNull(amount('How many minutes one unit takes.', 1e5))),
      basis: words('Where these figures come from.', 500),
    }),
  ),
  notes: optional(text('Anything else that belongs in the contract.', 2000)),
});

export type ContractRequest = Static<typeof ContractRequest>;
