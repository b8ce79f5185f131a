import { Failure } from '../../core/index.ts';

const BYTE_ORDER_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** For an editor that cannot decode for us. Another encoding is refused, since a guess would garble the plan. */
export function decodeUnicode(bytes: Uint8Array, name: string): string {
  const encoding = BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()] ?? 'utf-8';
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Failure('file', `Cannot read ${name}: it is not UTF-8 text. Save it as UTF-8.`);
  }
  if (text.includes('\0')) throw new Failure('file', `${name} is not a Markdown plan: it holds binary data.`);
  return text;
}
