import { homedir } from 'node:os';
import * as path from 'node:path';
import { attempt, Failure, isInside } from '../../core/index.ts';
import { AGENT_TITLES, type SetupRequest, type SetupResult } from '../../core/messages.ts';
import { realPlace } from '../files/disk.ts';
import { AGENTS } from './agents.ts';
import { apply, type Edit, editOf } from './edits.ts';
import { installProgram, launcherFile } from './program.ts';

/** Sets an agent up, or undoes that. If one of its files cannot be edited, none is. */
export function setUp({ agent, project, remove }: SetupRequest): SetupResult {
  if (project && realPlace(project) === realPlace(homedir())) {
    throw new Failure('request', 'The home folder is no project. Set the agent up in one, or for all with --global.');
  }
  const place = { project, isWindows: process.platform === 'win32' };
  const tried = AGENTS[agent]
    .parts(place)
    .map((part) => attempt(() => editOf(part, remove ? 'remove' : 'add', project)));
  const failures = tried.filter((edit) => edit instanceof Failure);
  if (failures.length > 0) {
    const reasons = [...failures.flatMap((failure) => failure.reasons), 'Nothing was changed.'];
    throw new Failure('file', reasons, failures[0]?.details);
  }

  const edits = tried as Edit[];
  const changed = edits.filter(({ before, after }) => before !== after);
  const isCopied = !remove && installProgram();
  for (const edit of changed) apply(edit, project ?? homedir());

  const name = (file: string) => nameOf(file, project);
  const changes = [
    ...(isCopied ? [`Installed the copy of Verdict that agents run, as ${name(launcherFile())}`] : []),
    ...changed.map((edit) => describe(edit, remove, name(edit.part.file))),
  ];
  const notes = edits.flatMap(({ part, notes }) => notes.map((note) => `${name(part.file)}: ${note}`));
  const [title, where] = [AGENT_TITLES[agent], project ? `in ${project}` : 'for all your projects'];
  if (changes.length === 0) {
    return {
      changes,
      notes,
      outcome: `${title} is ${remove ? 'not' : 'already'} set up ${where}. Nothing was changed.`,
    };
  }
  const outcome = remove
    ? `${title} is no longer set up ${where}.`
    : `${title} is set up ${where}. ${AGENTS[agent].next(place)}`;
  return { changes, notes, outcome };
}

function describe({ part, before }: Edit, isRemoval: boolean, file: string): string {
  if (isRemoval) return `Removed ${part.name} from ${file}`;
  const wasThere = part.remove(before, () => {}) !== before;
  return wasThere ? `Updated ${part.name} in ${file}` : `Added ${part.name} to ${file}`;
}

function nameOf(file: string, project: string | undefined): string {
  if (project && isInside(path, project, file)) return path.relative(project, file);
  return isInside(path, homedir(), file) ? path.join('~', path.relative(homedir(), file)) : file;
}
