import { type Static, Type } from '@sinclair/typebox';
import { constant, dateTime, flag, list, optional, patterned, shape, text, whole, words } from '../../core/toolkit.ts';
import { INSUFFICIENT } from '../figures.ts';
import { amount, counter, oneOf, orNull, uuid } from '../shapes.ts';

const address = (description: string) => Type.String({ description, format: 'uri' });
const path = (description: string) => patterned(description, /^\//, 'a path that starts with "/"');
const agentId = uuid('The id of the agent.');
const agentKey = words('The key of the agent.');

/** What is counted both for each agent and for all. */
const work = {
  spend_usd: amount('What was spent, in US dollars.'),
  spend_label: oneOf('label', 'How the spending is known.', [
    'measured',
    'owner-declared',
    'advisory',
    INSUFFICIENT,
    'synthetic',
    'inferred',
    'proposal-not-measured',
  ]),
  events: counter('How many events were recorded.'),
  tasks: counter('How many tasks were done.'),
  confirmed_outcomes: counter('How many outcomes were confirmed.'),
  cost_per_confirmed_usd: orNull(amount('What a confirmed outcome cost, or null.')),
  human_baseline_usd: orNull(amount('The human baseline, or null.')),
};

const Totals = shape('set of totals', 'The figures of all agents together.', {
  agents: counter('How many agents there are.'),
  ...work,
  review_corrections: orNull(counter('How often a reviewer corrected an agent, or null.')),
  no_contract: shape('set of totals', 'The agents without a contract.', {
    agents: counter('How many they are.'),
    spend_usd: amount('What they spent, in US dollars.'),
  }),
  retired_still_running: optional(counter('How many retired agents still run.')),
});

const Contract = shape('contract', "The agent's contract, or null.", {
  present: flag('Whether there is one.'),
  version: orNull(whole('Its version, or null.', 1)),
  owner: orNull(text('Who answers for it, or null.')),
  budget_usd_per_month: orNull(amount('Its monthly budget, or null.')),
});

const Scorecard = shape('scorecard', 'How the agent does against its contract, or null.', {
  state: oneOf('scorecard state', 'The result.', ['empty', 'pass', 'fail', 'insufficient', 'tracking']),
  primary_action: text('What to do first.'),
  summary: orNull(
    shape('summary', 'The figures behind the result, or null.', {
      window: text('The time that was scored.'),
      events: counter('How many events it had.'),
      outcomes: counter('How many outcomes it had.'),
      human_verified: counter('How many a person verified.'),
      error_flagged: counter('How many were flagged as errors.'),
      cost_usd: amount('What it cost, in US dollars.'),
    }),
  ),
});

const Agent = shape('agent', 'One agent.', {
  agent_id: agentId,
  agent_key: agentKey,
  name: orNull(text('Its name, or null.')),
  team: orNull(text('Its team, or null.')),
  owner: orNull(text('Who answers for it, or null.')),
  primary_model: orNull(text('The model that it uses most, or null.')),
  status: oneOf('status', 'Whether it runs.', ['active', 'idle', 'error', 'archived']),
  ...work,
  idle_days: orNull(counter('For how many days it has been idle, or null.')),
  contract: orNull(Contract),
  scorecard: orNull(Scorecard),
  retired_still_running: optional(flag('Whether it runs although it was retired.')),
});

const Candidate = shape('candidate', 'A rule that flagged some agents.', {
  rule: oneOf('rule', 'Why they were flagged.', ['idle_agent', 'no_contract', 'model_swap']),
  agent_ids: list('The ids of the agents.', agentId, { minItems: 1 }),
  agent_keys: list('The keys of the agents.', agentKey, { minItems: 1 }),
  count_label: oneOf('label', 'How the count is known.', ['measured', 'advisory']),
  money_usd: Type.Unsafe<number | typeof INSUFFICIENT>({
    description: `The money concerned, or "${INSUFFICIENT}".`,
    type: ['number', 'string'],
    minimum: 0,
    pattern: `^${INSUFFICIENT}$`,
    expects: `a number or "${INSUFFICIENT}"`,
  }),
  money_label: oneOf('label', 'How the money is known.', ['measured', 'owner-declared', 'advisory']),
  n: amount('What the rule counted.'),
  threshold: amount("The rule's threshold."),
  evidence_link: path('Where the evidence is.'),
  proof: oneOf('proof', 'What would settle it.', ['model_swap', 'decision']),
  queue_kind: oneOf('queue', 'The queue that it is in.', ['idle_agent', 'no_contract', 'proposal']),
  unlock: orNull(text('What would give more evidence, or null.')),
});

const Decision = shape('decision', 'What was decided about an agent.', {
  id: uuid('The id of the decision.'),
  agent_key: agentKey,
  kind: oneOf('decision', 'What was decided.', ['expand', 're_specify', 'combine', 'retire']),
  decided_at: dateTime('When it was decided.'),
  url: path('Where it is recorded.'),
});

export const WorkforcePage = shape('report', 'One page of a workforce report.', {
  schema_id: constant('"metrx.workforce-review.v1".', 'metrx.workforce-review.v1'),
  as_of: dateTime('When the report was made.'),
  synthetic: flag('Whether its figures are made up.'),
  org: shape('organisation', 'Whose agents these are.', {
    id: uuid('Its id.'),
    name: words('Its name.'),
    label: oneOf('label', 'Whether it is the demo.', ['demo', 'me']),
  }),
  period: shape('period', 'The time that the report is about.', {
    from: dateTime('When it starts.'),
    to: dateTime('When it ends.'),
    days: whole('How many days it has.', 1),
  }),
  totals: Totals,
  roster: list('The agents on this page.', Agent),
  candidates: list('The rules that flagged agents.', Candidate),
  decisions: list('What was decided earlier.', Decision),
  share: orNull(
    shape('share', 'Where the report is shared, or null.', {
      url: address('Its address.'),
      xlsx_url: orNull(address('The address of its spreadsheet, or null.')),
      as_of: dateTime('When it was shared.'),
      hash: words('Its fingerprint.'),
    }),
  ),
  next_steps: orNull(text('What the report advises, or null.')),
  state: oneOf('state', 'Whether the report is whole.', ['ok', 'no_events', 'no_outcomes', 'timeout']),
  state_message: orNull(text('The state in words, or null.')),
  page: shape('page', 'Where this page stands among the others.', {
    cursor: orNull(text('The cursor that led here, or null on the first page.')),
    next_cursor: orNull(text('The cursor of the next page, or null on the last.')),
    limit: whole('How many agents a page holds.', 1, 100),
  }),
});

export type WorkforcePage = Static<typeof WorkforcePage>;
export type Agent = Static<typeof Agent>;
export type Candidate = Static<typeof Candidate>;
export type Decision = Static<typeof Decision>;
