import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { starterReview } from '../../../core/index.ts';
import { asJson, follow, narrow, schemaAt } from '../../../core/toolkit.ts';
import { say } from '../reply.ts';
import { DIAGRAM_TOPICS } from './diagrams.ts';
import { ITEM_TOPICS } from './items.ts';
import { KeyList } from './keys.ts';
import { SCREEN_TOPICS } from './screens.ts';
import type { Topic } from './topic.ts';

const TOPICS: Record<string, Topic> = { ...ITEM_TOPICS, ...DIAGRAM_TOPICS, ...SCREEN_TOPICS };
export const TOPIC_NAMES = Object.keys(TOPICS);

const LEGEND =
  'A key with * is required, and no other keys are allowed. An id is small letters, digits, ".", "_" or "-". Lengths are in characters.';

export function reference(name: string | undefined): CallToolResult {
  const topic = name === undefined ? undefined : TOPICS[name];
  if (!topic) return say('The topics:', ...Object.entries(TOPICS).map(([one, { purpose }]) => `- ${one}: ${purpose}`));

  const content = topic.example();
  const { protocol, schemaVersion, id, title, verdictSet } = starterReview('plan', content.title);
  const example = Object.assign({ protocol, schemaVersion, id, title, verdictSet }, content);
  const keys = new KeyList(example, topic.leavesOut ?? []);
  for (const path of topic.shapesAt) {
    keys.add(narrow(schemaAt('review', example, path) ?? {}, follow(example, path)), path);
  }
  return say(
    `# ${name}`,
    '',
    topic.purpose,
    '',
    ...topic.rules.map((rule) => `- ${rule}`),
    '',
    '## A whole review that passes its check',
    '',
    '```json',
    ...asJson(example).split('\n'),
    '```',
    '',
    '## Keys',
    '',
    LEGEND,
    ...keys.lines,
  );
}
