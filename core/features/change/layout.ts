// How a change is cut into the parts that are judged, and under which headings they stand.

import { groupBy } from '../../base/collections.ts';
import { LIMITS } from '../../base/limits.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import { printable, series, shorten } from '../../base/text/words.ts';
import { type ChangedFile, type ChangeGroup, type ChangePart, NOT_IN_PLAN } from '../../meaning/change.ts';
import { markdownOf, type Part } from '../plan/parts.ts';
import { ownersAmong, PathIndex } from './named-paths.ts';
import { type Claim, claimsOf } from './step-files.ts';
import { type Step, wordsOf } from './steps.ts';

/** Only a step has its id yet. */
export type Laid = Omit<ChangePart, 'id'> & { id?: string };

export interface LayoutRequest {
  files: readonly ChangedFile[];
  /** The sections of the agent's notes. */
  notes: readonly Part[];
  steps?: readonly Step[];
  /** The ids of what the round before left open, or has a comment in. Such a step is asked about in any case. */
  open: ReadonlySet<string>;
  exists(path: string): boolean;
}

export interface Layout {
  groups: ChangeGroup[];
  parts: Laid[];
  /** The step that names each file. */
  stepOf: Map<string, Step>;
}

const GROUPS = {
  unplanned: { id: NOT_IN_PLAN, title: 'Not in the plan' },
  notes: { id: 'notes', title: 'The agent’s notes' },
  unexplained: { id: 'unexplained', title: 'Unexplained' },
  files: { id: 'files', title: 'Files' },
};

export const UNTOUCHED = 'None of the files that this step names was touched';
const UNEXPLAINED = 'The agent’s notes do not name this file.';
const LONGEST = { summary: 300, group: 120 };

export function layoutOf({ files, notes, steps, open, exists }: LayoutRequest): Layout {
  const index = new PathIndex(files, exists);
  const claims = claimsOf(steps ?? [], index);
  const stepOf = ownersAmong(new Map([...claims].filter(([{ standing }]) => standing === 'in')));
  const groupFor = (paths: string[], otherwise: ChangeGroup) => {
    const [first] = paths;
    if (!steps || first === undefined) return otherwise.id;
    return paths.every((path) => stepOf.has(path)) ? groupIdOf(stepOf.get(first) as Step) : NOT_IN_PLAN;
  };

  const mentions = new Map(notes.map((section) => [section, index.namedIn(markdownOf(section))]));
  const sectionOf = ownersAmong(mentions);
  const explained = [...mentions].map(([section, naming]): Laid => {
    const paths = [...naming.files.keys()].filter((path) => sectionOf.get(path) === section);
    const markdown = markdownOf({ ...section, captions: [], heading: undefined });
    return { kind: 'notes', title: section.title, groupId: groupFor(paths, GROUPS.notes), paths, markdown };
  });
  const alone = files
    .filter(({ path }) => !sectionOf.has(path))
    .map(({ path }): Laid => {
      const groupId = groupFor([path], notes.length > 0 ? GROUPS.unexplained : GROUPS.files);
      return { kind: 'file', title: titleOf(path), groupId, paths: [path], summary: notes[0] && UNEXPLAINED };
    });
  const withFiles = new Set(stepOf.values());
  const questions = [...claims].flatMap(([step, claim]): Laid | [] => {
    const summary = questionOn(step, claim, { isOpen: open.has(step.id), hasFiles: withFiles.has(step) });
    if (!summary) return [];
    const { id, title } = step;
    const shown = { summary: shorten(sanitize(summary), LONGEST.summary), markdown: wordsOf(step) };
    return { id, kind: 'step', title, groupId: groupIdOf(step), paths: [], ...shown };
  });

  const ofSteps = [...claims].map(([step, { others }]): ChangeGroup => {
    const title = shorten(step.title, LONGEST.group);
    return {
      id: groupIdOf(step),
      title,
      step: { markdown: wordsOf(step), untouched: step.standing === 'in' ? others : [] },
    };
  });
  const byGroup = groupBy([...questions, ...explained, ...alone], ({ groupId }) => groupId);
  const { unplanned, ...rest } = GROUPS;
  const groups = [unplanned, ...Object.values(rest), ...ofSteps].filter(({ id }) => byGroup.has(id));
  return { groups, parts: groups.flatMap(({ id }) => byGroup.get(id) ?? []), stepOf };
}

const groupIdOf = ({ id }: Step) => `step.${id}`;

/** The end of a path says the most. */
function titleOf(path: string): string {
  const letters = [...sanitize(printable(path))];
  return letters.length <= LIMITS.title ? letters.join('') : `…${letters.slice(1 - LIMITS.title).join('')}`;
}

function questionOn(
  { standing, wasDropped, note }: Step,
  { touched, others }: Claim,
  { isOpen, hasFiles }: { isOpen: boolean; hasFiles: boolean },
): string | undefined {
  if (wasDropped && touched.length > 0) {
    return `You dropped this step, and files that it names were changed: ${series(touched, 'and', 4)}.`;
  }
  if (standing === 'in' && !hasFiles && touched.length === 0 && others.length > 0) {
    return `${UNTOUCHED}: ${series(others, 'and', 4)}.`;
  }
  if (wasDropped) return isOpen || note ? 'You dropped this step, and no file that it names was touched.' : undefined;
  return isOpen || note ? 'You went ahead with a point open here. Agree if the change takes it up.' : undefined;
}
