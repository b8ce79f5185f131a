import { PLACEHOLDER } from '../../core/index.ts';
import { findSecrets, isBlank } from '../../core/toolkit.ts';
import { presentTexts } from '../text.ts';
import type { ContractRequest } from './schema.ts';
import { TEMPLATES } from './templates.ts';

export type Contract = ReturnType<typeof draftContract>;

export function draftContract(request: ContractRequest) {
  const template = TEMPLATES[request.template];
  const { budget_usd, budget_period = 'monthly', human_baseline: baseline } = request;
  return {
    template: request.template,
    template_label: template.label,
    draft: {
      agent_key: request.agent_key ?? null,
      workload: request.workload ?? null,
      owner: request.owner,
      objective: request.objective ?? template.objective,
      unit_of_work: request.unit_of_work ?? template.unit,
      acceptance_criteria: template.criteria,
      budget: budget_usd === undefined ? null : { amount_usd: budget_usd, period: budget_period },
      human_baseline: baseline
        ? {
            cost_per_unit_usd: baseline.cost_per_unit_usd,
            minutes_per_unit: baseline.minutes_per_unit ?? null,
            basis: baseline.basis,
          }
        : null,
      notes: request.notes ?? null,
    },
    errors: errorsOf(request),
    warnings: warningsOf(request),
    label: 'proposal-not-measured',
    // The spec names the tool that publishes, but not its path.
    publish: { tool: 'set_job_contract', method: 'POST', scope: 'admin', policy_defaults: 'observe_only' },
  };
}

function errorsOf(request: ContractRequest): string[] {
  const { agent_key, workload, owner, objective, unit_of_work, human_baseline, notes } = request;
  const terms = { agent_key, workload, owner, objective, unit_of_work, 'human_baseline.basis': human_baseline?.basis };
  const texts = Object.entries({ ...terms, notes: isBlank(notes) ? undefined : notes });
  return presentTexts(
    agent_key === undefined && 'There is no "agent_key". A contract is for one agent: say which.',
    request.budget_period && !request.budget_usd && 'There is a "budget_period" but no "budget_usd". Give the amount.',
    ...texts.map(([field, text]) => text !== undefined && textError(field, text)),
  );
}

function textError(field: string, text: string): string | undefined {
  if (isBlank(text)) return `"${field}" holds only spaces. Fill it in.`;
  if (text.includes(PLACEHOLDER)) return `"${field}" still holds a placeholder. Replace it.`;
  const [secret] = findSecrets(text);
  return secret && `"${field}" seems to hold ${secret.kind}. Remove it, and revoke it if it is real.`;
}

function warningsOf({ objective, budget_usd, budget_period, human_baseline }: ContractRequest): string[] {
  return presentTexts(
    objective === undefined && 'There is no "objective", so the template\'s is used. Check that it fits this agent.',
    budget_usd === undefined && !budget_period && 'There is no budget, so nothing says when the agent spends too much.',
    budget_usd !== undefined && !budget_period && 'There is no "budget_period", so the budget is taken as monthly.',
    !human_baseline && "There is no human baseline, so the agent's cost has nothing to be compared with.",
    human_baseline?.cost_per_unit_usd === 0 && 'The human baseline is zero, so any agent will look dear beside it.',
  );
}
