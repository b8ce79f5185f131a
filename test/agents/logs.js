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
export const record = (minute, id, counts) =>
  rollout(minute, 'token_usage_record', { response_id: id, usage: codexUsage(counts) });
export const total = (minute, counts) =>
  rollout(minute, 'event_msg', {
    type: 'token_count',
    info: counts ? { total_token_usage: codexUsage(counts) } : null,
  });
