import type { Response, VerdictSet } from '../schema/types.ts';

/** The usual sets of answers. Each has a way to say "I cannot tell", so that nobody has to guess. */
export const VERDICT_SETS = {
  decision: {
    id: 'decision',
    options: [
      { value: 'agree', label: 'Agree', tone: 'positive' },
      { value: 'change', label: 'Agree with changes', tone: 'caution' },
      { value: 'disagree', label: 'Disagree', tone: 'negative' },
      { value: 'unsure', label: 'Not sure', tone: 'neutral' },
    ],
  },
  test: {
    id: 'test',
    options: [
      { value: 'works', label: 'Works', tone: 'positive' },
      { value: 'partly', label: 'Partly works', tone: 'caution' },
      { value: 'fails', label: 'Fails', tone: 'negative' },
      { value: 'not-tested', label: 'Could not test', tone: 'neutral' },
    ],
  },
  explanation: {
    id: 'explanation',
    options: [
      { value: 'clear', label: 'Clear', tone: 'positive' },
      { value: 'partly', label: 'Partly clear', tone: 'caution' },
      { value: 'wrong', label: 'Seems wrong', tone: 'negative' },
      { value: 'lost', label: 'I am lost', tone: 'neutral' },
    ],
  },
  priority: {
    id: 'priority',
    options: [
      { value: 'now', label: 'Now', tone: 'positive' },
      { value: 'later', label: 'Later', tone: 'positive', hint: 'It stays in the backlog.' },
      { value: 'drop', label: 'Drop', tone: 'positive', hint: 'It will not be done.' },
      { value: 'unsure', label: 'Not sure', tone: 'neutral' },
    ],
  },
  findings: {
    id: 'findings',
    options: [
      { value: 'accept', label: 'Accept', tone: 'positive', hint: 'It is right, and will be mended.' },
      { value: 'narrow', label: 'Narrow', tone: 'positive', hint: 'A smaller remedy gives the outcome. Say which.' },
      { value: 'reject', label: 'Reject', tone: 'positive', hint: 'It does not hold. Say why.' },
      { value: 'acknowledge', label: 'Acknowledge', tone: 'positive', hint: 'It is noted, and needs no change.' },
      { value: 'needs-owner', label: 'Needs owner', tone: 'neutral', hint: 'Somebody else must decide.' },
    ],
  },
} satisfies Record<string, VerdictSet>;

/** The answers of the usual sets that settle an item by saying no to it. */
const REFUSALS = ['priority later', 'priority drop', 'findings reject'];

export function isRefusal({ id }: VerdictSet, { verdict, approval }: Response): boolean {
  return approval ? verdict === 'decline' : REFUSALS.includes(`${id} ${verdict}`);
}

/** A backlog whose "Later" and "Drop" keep a task open could never end, so its next round lets them settle. */
export function nextVerdictSet(verdictSet: VerdictSet): VerdictSet {
  if (verdictSet.id !== VERDICT_SETS.priority.id) return verdictSet;
  const options = verdictSet.options.map((option) =>
    REFUSALS.includes(`${verdictSet.id} ${option.value}`) ? { ...option, tone: 'positive' as const } : option,
  );
  return { ...verdictSet, options };
}

/** What the field `class` can say in a review of findings. */
export const FINDING_CLASSES = {
  BLOCKER: 'It must change. Give its criterion, evidence, risk and outcome.',
  QUESTION: 'It needs an answer before it can be judged.',
  NOTE: 'It is worth knowing, and blocks nothing.',
};
