// Claude Code asks for permission to leave plan mode, and shows its own prompt for as long as the hook runs.

import { readText } from '../../core/index.ts';
import { disk } from '../files/disk.ts';
import { type Entry, textAt, valueAt } from './event.ts';
import { type HookOptions, judge, spendGoAhead } from './judge.ts';
import { watchLog } from './log-tail.ts';
import { Session } from './session.ts';

const TOOL = 'ExitPlanMode';
/** Claude Code cuts a denial at 50,000 characters, and added context at 10,000. */
const ROOM = { denial: 40_000, context: 9000 };

/** What to print, if anything. */
export async function answer(event: Entry, options: HookOptions): Promise<object | undefined> {
  if (event.tool_name !== TOOL) return undefined;
  const session = new Session('claude', textAt(event, 'session_id'));
  if (event.hook_event_name === 'PermissionRequest') return decide(event, session, options);
  return event.hook_event_name === 'PostToolUse' ? passOnNotes(event, session) : undefined;
}

async function decide(event: Entry, session: Session, options: HookOptions): Promise<object | undefined> {
  const text = textAt(event, 'tool_input', 'plan');
  const log = event.transcript_path;
  const isAnsweredInTerminal = typeof log === 'string' ? watchLog(log, hasResult) : () => false;
  const isEdited = watchPlanFile(valueAt(event, 'tool_input', 'planFilePath'), text);
  const judgement = await judge(
    { session, text, again: `call ${TOOL} again`, room: ROOM.denial, isAnsweredInTerminal },
    options,
  );
  if (!judgement || (judgement.goesAhead && isEdited())) return undefined;
  // Without the input, Claude Code drops an "allow".
  const decision = judgement.goesAhead
    ? { behavior: 'allow', updatedInput: event.tool_input }
    : { behavior: 'deny', message: judgement.message };
  return { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision } };
}

/** An "allow" carries no words, so its notes follow once plan mode has ended. */
function passOnNotes(event: Entry, session: Session): object | undefined {
  if (!session.memory.round) return undefined;
  session.remember({ stem: undefined });
  const additionalContext = spendGoAhead(session, textAt(event, 'tool_response', 'plan'), ROOM.context);
  return additionalContext ? { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext } } : undefined;
}

/** The agent works from the plan's file, which the person can edit from the terminal while the review is open. */
function watchPlanFile(file: unknown, text: string): () => boolean {
  if (typeof file !== 'string') return () => false;
  const version = disk.stat(file)?.version;
  return () => disk.stat(file)?.version !== version && readText(disk, file).trim() !== text.trim();
}

/** Whether the last call of the tool has had its result since this hook began. The event has no id for the call. */
function hasResult(newestFirst: Iterable<Entry>): boolean {
  const answered = new Set<unknown>();
  for (const entry of newestFirst) {
    const content = valueAt(entry, 'message', 'content');
    const blocks: unknown[] = Array.isArray(content) ? content : [];
    const call = blocks.findLast((block) => valueAt(block, 'type') === 'tool_use' && valueAt(block, 'name') === TOOL);
    if (call) return answered.has(valueAt(call, 'id'));
    if (Date.parse(String(entry.timestamp)) < performance.timeOrigin) continue;
    for (const block of blocks) answered.add(valueAt(block, 'tool_use_id'));
  }
  return false;
}
