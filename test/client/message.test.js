import { expect, it } from 'vitest';
import { isFromPage } from '../../client/preview/message.ts';
import { emptyDraft } from '../../core/meaning/answers/draft.ts';
import { edited } from '../support/fixtures.js';

const SEND = { type: 'send', uri: 'file:///a.review.json', draft: emptyDraft('garden') };

it.each([
  [true, SEND],
  [true, { type: 'ready' }],
  [true, { type: 'showSource', uri: SEND.uri, pointer: '/title', line: 0 }],
  [false, { type: 'showSource', uri: SEND.uri, pointer: '/title', line: -1 }],
  [false, { ...SEND, target: 'file:///elsewhere.json' }],
  [false, { ...SEND, consent: 'copy' }],
  [false, edited(SEND, { uri: undefined })],
  [false, edited(SEND, { 'draft/version': 99 })],
  [false, edited(SEND, { 'draft/answers/pictures': [null] })],
  [false, edited(SEND, { 'draft/answers/notes': undefined })],
  [false, { type: 'constructor' }],
  [false, null],
])('%s: %j', (isValid, message) => {
  expect(isFromPage(message)).toBe(isValid);
});
