// A model that says what the test tells it to, in the streams of Anthropic's and OpenAI's APIs.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';

let ids = 0;
const newId = (prefix) => `${prefix}_${++ids}`;

function* anthropicEvents({ say, tool, input = {} }, model) {
  const usage = { input_tokens: 10, output_tokens: 1 };
  const message = { id: newId('msg'), type: 'message', role: 'assistant', model, content: [], usage };
  const block = tool ? { type: 'tool_use', id: newId('toolu'), name: tool, input: {} } : { type: 'text', text: '' };
  const delta = tool
    ? { type: 'input_json_delta', partial_json: JSON.stringify(input) }
    : { type: 'text_delta', text: say };
  yield { type: 'message_start', message };
  yield { type: 'content_block_start', index: 0, content_block: block };
  yield { type: 'content_block_delta', index: 0, delta };
  yield { type: 'content_block_stop', index: 0 };
  yield { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage };
  yield { type: 'message_stop' };
}

function* openAiEvents({ say }) {
  const id = newId('resp');
  const item = { type: 'message', role: 'assistant', id: newId('msg'), content: [{ type: 'output_text', text: say }] };
  yield { type: 'response.created', response: { id } };
  yield { type: 'response.output_item.done', item };
  yield {
    type: 'response.completed',
    response: { id, usage: { input_tokens: 10, output_tokens: 1, total_tokens: 11 } },
  };
}

function wordsIn(value) {
  if (typeof value === 'string') return value;
  return Object.values(value ?? {})
    .map(wordsIn)
    .join('\n');
}

/** `isOwn` tells a request of the conversation from one that the agent makes on the side, as for a title. */
export async function startModel(isOwn) {
  const waiting = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || '{}');
    const [path] = request.url.split('?');
    const eventsOf = { '/v1/messages': anthropicEvents, '/v1/responses': openAiEvents }[path];
    if (!eventsOf) return response.writeHead(404).end('{}');
    function reply(turn) {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      for (const event of eventsOf(turn, body.model))
        response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
      response.end();
    }
    if (!isOwn(body)) return reply({ say: 'A plan' });
    const messages = body.messages ?? body.input;
    const news = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
    waiting.push({ reply, whole: wordsIn(body), news: wordsIn(news) });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return {
    address: `http://127.0.0.1:${server.address().port}`,
    isAsked: () => waiting.length > 0,
    /** The next request: its `whole` text, the `news` since the model last spoke, and `reply({ say } or { tool, input })`. */
    async asked() {
      await expect.poll(() => waiting.length).toBeGreaterThan(0);
      return waiting.shift();
    },
  };
}
