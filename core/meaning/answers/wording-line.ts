// Downloaded feedback is one file, and the protocol's schema allows it no further key. So it carries the hashes of its
// questions as a last line of blanks, which every JSON reader skips: a space for each 0 bit and a tab for each 1.

import { parseStrictly } from '../../document/syntax.ts';
import type { RecordedWordings } from './recorded-wording.ts';
import { isRecordedWordings } from './recorded-wording.ts';

export function withWordingLine(feedbackText: string, recorded: RecordedWordings): string {
  const hashes = Object.entries(recorded).map(([key, wording]) => [key, { ...wording, detail: undefined }]);
  const bytes = new TextEncoder().encode(JSON.stringify(Object.fromEntries(hashes)));
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, '0')).join('');
  return `${feedbackText}${bits.replaceAll('0', ' ').replaceAll('1', '\t')}\n`;
}

export function wordingLineIn(feedbackText: string): RecordedWordings | undefined {
  const blanks = feedbackText.slice(feedbackText.lastIndexOf('}') + 1).replace(/[\r\n]/g, '');
  const octets =
    blanks
      .replaceAll(' ', '0')
      .replaceAll('\t', '1')
      .match(/[01]{8}/g) ?? [];
  const value = parseStrictly(new TextDecoder().decode(Uint8Array.from(octets, (bits) => Number.parseInt(bits, 2))));
  return isRecordedWordings(value) ? value : undefined;
}
