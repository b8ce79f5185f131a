import { indexBy } from '../../core/toolkit.ts';
import { timeOf } from '../figures.ts';
import type { Agent, Candidate, Decision, WorkforcePage } from './schema.ts';

export interface Flagged {
  /** Absent when a candidate names only a key that the roster lacks. */
  id?: string;
  key?: string;
  /** Absent when its page is missing. */
  agent?: Agent;
  candidates: Candidate[];
  lastDecision?: Decision;
  /** How it is known that it runs although it was retired. */
  stillRuns?: 'reported' | 'inferred';
}

/** The agents to ask about: first those that are retired but still run, then the rest by spending. */
export function flaggedAgents({ roster, candidates, decisions }: WorkforcePage): Flagged[] {
  const latestFirst = decisions.toSorted((a, b) => timeOf(b.decided_at) - timeOf(a.decided_at));
  const lastDecisions = indexBy(latestFirst, (decision) => decision.agent_key as string | undefined);
  const entryFor = (id: string | undefined, key: string | undefined, agent?: Agent): Flagged => {
    const lastDecision = lastDecisions.get(key);
    return { id, key, agent, candidates: [], lastDecision, stillRuns: agent && stillRuns(agent, lastDecision) };
  };
  const listed = indexBy(roster, (agent) => agent.agent_id.toLowerCase());
  const entries = Array.from(listed, ([id, agent]) => entryFor(id, agent.agent_key, agent));

  for (const candidate of candidates) {
    for (const { id, key } of namedIn(candidate)) {
      let entry = entries.find((known) => (id ? known.id === id : known.key === key));
      if (!entry) {
        entry = entryFor(id, key);
        entries.push(entry);
      }
      if (!entry.candidates.includes(candidate)) entry.candidates.push(candidate);
    }
  }

  const spending = ({ agent }: Flagged) => agent?.spend_usd ?? -1;
  return entries
    .filter((entry) => entry.stillRuns || entry.candidates.length > 0 || entry.agent?.scorecard?.state === 'fail')
    .sort((a, b) => Number(!a.stillRuns) - Number(!b.stillRuns) || spending(b) - spending(a));
}

/** Ids and keys go in pairs, but nothing in the spec makes the two lists equally long. */
export function namedIn({ agent_ids: ids, agent_keys: keys }: Candidate): { id?: string; key?: string }[] {
  const length = Math.max(ids.length, keys.length);
  return Array.from({ length }, (_, index) => ({ id: ids[index]?.toLowerCase(), key: keys[index] }));
}

function stillRuns({ retired_still_running: reported, status }: Agent, last?: Decision): Flagged['stillRuns'] {
  if (reported !== undefined) return reported ? 'reported' : undefined;
  return last?.kind === 'retire' && status === 'active' ? 'inferred' : undefined;
}
