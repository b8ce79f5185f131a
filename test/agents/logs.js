// Entries of agents' logs, made up for the tests.

/** A time on one morning, by its minute. */
export const at = (minute) => `2024-03-01T09:${String(minute).padStart(2, '0')}:00Z`;

export const jsonLines = (entries, lineEnd = '\n') =>
  entries.map((entry) => (typeof entry === 'string' ? entry : JSON.stringify(entry)) + lineEnd).join('');

export const user = (minute) => ({ type: 'user', timestamp: at(minute), message: { content: 'Plan the garden' } });

export function assistant(minute, id, [input, output, read = 0, written = 0], model = 'claude-test-1') {
  const usage = {
    input_tokens: input,
    output_tokens: output,
    cache_read_input_tokens: read,
    cache_creation_input_tokens: written,
  };
  const content = [{ type: 'text', text: 'Three beds,\u2028each of oak' }];
  return { type: 'assistant', timestamp: at(minute), message: { id, model, content, usage } };
}

/** The entries, as the session with this id writes them. */
export const inSession = (sessionId, entries, more) => entries.map((entry) => ({ ...entry, sessionId, ...more }));

export const compaction = (minute) => ({ type: 'system', subtype: 'compact_boundary', timestamp: at(minute) });
export const handOver = (minute, agentId) => ({ ...user(minute), toolUseResult: { agentId } });

/** What Claude Code records of a call outside the conversation: the request, its text, and the answer. */
export function sideCall(minute, id, counts, source = 'compact') {
  const entry = (more) => ({
    type: 'attachment',
    timestamp: at(minute),
    attachment: { type: 'model_call', source, ...more },
  });
  const usage = counts && assistant(minute, id, counts).message.usage;
  return [
    { ...entry({ sent: { model: 'claude-test-side' } }), uuid: `${id}-sent` },
    { ...user(minute), uuid: `${id}-text`, parentUuid: `${id}-sent` },
    { ...entry({ came: { usage, isAnswered: Boolean(usage) } }), uuid: id, parentUuid: `${id}-text` },
  ];
}

export const costState = (startMinute, [inputTokens, outputTokens]) => ({
  type: 'cost-state',
  startTime: Date.parse(at(startMinute)),
  modelUsage: { 'claude-test-1': { inputTokens, outputTokens } },
});

const rollout = (minute, type, payload) => ({ timestamp: at(minute), type, payload });

const codexUsage = ([input, output, cached = 0, written = 0]) => ({
  input_tokens: input,
  cached_input_tokens: cached,
  cache_write_input_tokens: written,
  output_tokens: output,
  reasoning_output_tokens: Math.floor(output / 2),
  total_tokens: input + output,
});

export const meta = (more) => rollout(0, 'session_meta', { id: 'session', cwd: '/garden', ...more });
export const turn = (minute, model = 'gpt-test-1') => rollout(minute, 'turn_context', { model });
export const record = (minute, id, counts, thread) =>
  rollout(minute, 'token_usage_record', { thread_id: thread, response_id: id, usage: codexUsage(counts) });
export const compacted = (minute, id) => rollout(minute, 'compacted', { compaction_response_id: id });
export const spawned = (minute, id) =>
  rollout(minute, 'event_msg', { item: { type: 'SubAgentActivity', kind: 'started', agent_thread_id: id } });
export const total = (minute, counts, last) =>
  rollout(minute, 'event_msg', {
    type: 'token_count',
    info: counts ? { total_token_usage: codexUsage(counts), last_token_usage: last && codexUsage(last) } : null,
  });
