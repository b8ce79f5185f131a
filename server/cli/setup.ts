import { AGENT_TITLES, type AgentName } from '../../core/messages.ts';
import { nearest, quote, series } from '../../core/toolkit.ts';
import { projectRootOf } from '../files/own-folders.ts';
import { projectToUndo, setUp } from '../setup/setup.ts';
import { EXIT, parseCall, wrongCall } from './call.ts';
import { print } from './print.ts';

const NAMES = Object.keys(AGENT_TITLES) as AgentName[];

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, { global: { type: 'boolean' }, remove: { type: 'boolean' } });
  const [name, surplus] = positionals;
  if (name === undefined || surplus !== undefined) {
    throw wrongCall(`Call it like this: verdict setup ${NAMES.join('|')} [--global] [--remove]`);
  }
  const [agent, remove] = [agentNamed(name), values.remove ?? false];
  const top = values.global ? undefined : projectRootOf(process.cwd());
  const project = top && remove ? projectToUndo(agent, top, process.cwd()) : top;
  const { changes, notes, outcome } = setUp({ agent, project, remove });
  print([...changes, ...notes, outcome.state, ...(outcome.next ? [outcome.next] : [])]);
  return EXIT.ok;
}

function agentNamed(name: string): AgentName {
  const agent = NAMES.find((known) => known === name);
  if (agent) return agent;
  const near = nearest(name, NAMES);
  throw wrongCall(
    `There is no agent ${quote(name)}. ${near ? `Did you mean "${near}"?` : `Give ${series(NAMES, 'or')}.`}`,
  );
}
