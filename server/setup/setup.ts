import { homedir } from 'node:os';
import * as path from 'node:path';
import { attempt, Failure, isInside } from '../../core/index.ts';
import { AGENT_TITLES, type AgentName, type SetupRequest, type SetupResult } from '../../core/messages.ts';
import { realPlace } from '../files/disk.ts';
import { AGENTS, type Place } from './agents.ts';
import { apply, type Edit, editOf, isPresent } from './edits.ts';
import { launcherFile } from './launcher.ts';
import { installProgram } from './program.ts';

const isWindows = process.platform === 'win32';

const CHANGES = {
  added: (part: string) => `Added ${part} to`,
  updated: (part: string) => `Updated ${part} in`,
  removed: (part: string) => `Removed ${part} from`,
};

/** Sets an agent up, or undoes that. If one of its files cannot be edited, none is. */
export function setUp(request: SetupRequest): SetupResult {
  const { agent, project, remove } = request;
  if (project && realPlace(project) === realPlace(homedir())) {
    throw new Failure('request', 'The home folder is no project. Set the agent up in one, or for all with --global.');
  }
  const place = { project, isWindows };
  const edits = editsFor(request, place);
  const name = (file: string) => nameOf(file, project);

  const changes: string[] = [];
  if (!remove && installProgram())
    changes.push(`Installed the copy of Verdict that agents run: ${name(launcherFile())}`);
  for (const edit of edits) {
    if (edit.kind === 'none') continue;
    const failure = attempt(() => apply(edit, project));
    if (failure) throw new Failure('file', [...changes, ...failure.reasons]);
    changes.push(`${CHANGES[edit.kind](edit.part.name)} ${name(edit.part.file)}`);
  }

  const notes = edits.flatMap(({ part, notes }) => notes.map((note) => `${name(part.file)}: ${note}`));
  if (!remove) notes.push(...(AGENTS[agent].warnings?.(place) ?? []));
  if (project && AGENTS[agent].parts({ ...place, project: undefined }).some(isPresent)) {
    notes.push(
      `There is also a set-up for all your projects. To undo that one: verdict setup ${agent} --global --remove`,
    );
  }
  return { changes, notes, outcome: outcomeOf(request, place, changes.length > 0) };
}

/** The editor sets up the folder that it has open, which may lie below the top of the repository. */
export function projectToUndo(agent: AgentName, top: string, here: string): string {
  const isSetUp = (project: string) => AGENTS[agent].parts({ project, isWindows }).some(isPresent);
  if (isSetUp(top)) return top;
  for (let folder = here; folder !== top && isInside(path, top, folder); folder = path.dirname(folder)) {
    if (realPlace(folder) !== realPlace(homedir()) && isSetUp(folder)) return folder;
  }
  return top;
}

function editsFor({ agent, project, remove }: SetupRequest, place: Place): Edit[] {
  const edits = AGENTS[agent].parts(place).map((part) => attempt(() => editOf(part, remove, project)));
  const failures = edits.filter((edit) => edit instanceof Failure);
  if (failures.length === 0) return edits as Edit[];
  const reasons = failures.flatMap((failure) => failure.reasons);
  throw new Failure('file', [...reasons, 'Nothing was changed.'], failures[0]?.details);
}

function outcomeOf(
  { agent, project, remove }: SetupRequest,
  place: Place,
  hasChanged: boolean,
): SetupResult['outcome'] {
  const state = (words: string) =>
    `${AGENT_TITLES[agent]} is ${words} ${project ? `in ${path.basename(project)}` : 'for all your projects'}.`;
  if (!hasChanged) return { state: `${state(remove ? 'not set up' : 'already set up')} Nothing was changed.` };
  return remove ? { state: state('no longer set up') } : { state: state('set up'), next: AGENTS[agent].next(place) };
}

function nameOf(file: string, project: string | undefined): string {
  if (project && isInside(path, project, file)) return path.relative(project, file);
  return isInside(path, homedir(), file) ? path.join('~', path.relative(homedir(), file)) : file;
}
