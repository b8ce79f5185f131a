// The page shows text that anyone may have written, so each of its messages is checked before it is used.

import type { FromPage } from '../../core/messages.ts';
import { shapes } from '../../core/messages.ts';
import { isRecord, own } from '../../core/toolkit.ts';

type Check = (value: unknown) => boolean;

const { text, flag, index, optional, shape, draft, change } = shapes;

const MEMBERS: { [Message in FromPage as Message['type']]: Record<Exclude<keyof Message, 'type'>, Check> } = {
  ready: {},
  draft: { uri: text, change },
  send: { uri: text, draft, asPage: optional(flag) },
  showSource: { uri: text, pointer: text, line: optional(index), keepsFocus: optional(flag) },
  showLatest: { uri: text },
  readCode: { uri: text, ref: text, request: index },
  openRef: { uri: text, ref: text },
  openDiff: { uri: text, path: text },
};

export function isFromPage(message: unknown): message is FromPage {
  const members = isRecord(message) && own<Record<string, Check>>(MEMBERS, String(message.type));
  return !!members && shape({ type: text, ...members })(message);
}
