import { imageMeta } from 'image-meta';

type ImageType = 'image/png' | 'image/jpeg' | 'image/webp';

export const IMAGE_NAMES: Record<ImageType, string> = {
  'image/png': 'PNG',
  'image/jpeg': 'JPEG',
  'image/webp': 'WebP',
};

/** An image's bytes as `atob` gives them: one character each. */
type Bytes = string;

export interface Image {
  type: ImageType;
  bytes: Bytes;
}

export function splitDataUrl(url: string): { type: ImageType; data: string } | undefined {
  const match = /^data:(image\/(?:png|jpeg|webp));base64,/.exec(url);
  return match ? { type: match[1] as ImageType, data: url.slice(match[0].length) } : undefined;
}

/** Undefined when the text is not the base64 of a PNG, JPEG or WebP. */
export function decodeImage(base64: string): Image | undefined {
  let bytes: Bytes;
  try {
    bytes = atob(base64);
  } catch {
    return undefined;
  }
  if (bytes.startsWith('\x89PNG\r\n\x1a\n')) return { type: 'image/png', bytes };
  if (bytes.startsWith('\xff\xd8\xff')) return { type: 'image/jpeg', bytes };
  if (bytes.startsWith('RIFF') && bytes.startsWith('WEBP', 8)) return { type: 'image/webp', bytes };
  return undefined;
}

/** An image's size is within this many bytes of its start, except in a JPEG. */
const HEADER = 256;

export function sizeOf({ type, bytes }: Image): { width: number; height: number } | undefined {
  let beforePixels = 0;
  if (type === 'image/jpeg') for (const { end } of CHUNKS[type](bytes)) beforePixels = end;
  const array = new Uint8Array(Math.min(bytes.length, beforePixels + HEADER));
  for (let at = 0; at < array.length; at++) array[at] = bytes.charCodeAt(at);
  try {
    const { width, height } = imageMeta(array);
    return width > 0 && height > 0 ? { width, height } : undefined;
  } catch {
    return undefined;
  }
}

interface Chunk {
  name: string;
  start: number;
  end: number;
}

const DETAIL_CHUNKS = new Map([
  ['eXIf', 'EXIF data'],
  ['tEXt', 'text'],
  ['zTXt', 'text'],
  ['iTXt', 'text'],
  ['EXIF', 'EXIF data'],
  ['XMP ', 'XMP data'],
  ['\xff\xe1', 'EXIF or XMP data'],
  ['\xff\xed', 'IPTC data'],
  ['\xff\xfe', 'a comment'],
]);

/** What the image carries beside its pixels, such as a place, a device or a comment. */
export function hiddenDetails(image: Image): string[] {
  const names = [...CHUNKS[image.type](image.bytes)].flatMap((chunk) => DETAIL_CHUNKS.get(chunk.name) ?? []);
  return [...new Set(names)];
}

function without({ type, bytes }: Image, isUnwanted: (name: string) => boolean): Bytes {
  let kept = '';
  let copied = 0;
  for (const { name, start, end } of CHUNKS[type](bytes)) {
    if (!isUnwanted(name)) continue;
    kept += bytes.slice(copied, start);
    copied = end;
  }
  return kept + bytes.slice(copied);
}

/** The same picture, without what `hiddenDetails` finds. */
export function withoutDetails(image: Image): Image {
  const bytes = without(image, (name) => DETAIL_CHUNKS.has(name));
  if (image.type !== 'image/webp' || bytes.length === image.bytes.length) return { ...image, bytes };
  // A WebP states its length, and flags its EXIF and XMP chunks.
  const length = [0, 8, 16, 24].map((shift) => ((bytes.length - 8) >>> shift) & 0xff);
  const flags = bytes.startsWith('VP8X', 12) ? String.fromCharCode(bytes.charCodeAt(20) & ~0x0c) : bytes.charAt(20);
  return { ...image, bytes: `RIFF${String.fromCharCode(...length)}${bytes.slice(8, 20)}${flags}${bytes.slice(21)}` };
}

const OPTIONAL_CHUNKS: Record<ImageType, (name: string) => boolean> = {
  'image/png': (name) => /^[a-z]/.test(name),
  'image/jpeg': (name) => name >= '\xff\xe0' && name <= '\xff\xfe',
  'image/webp': (name) => ['VP8X', 'EXIF', 'XMP ', 'ICCP'].includes(name),
};

/** The image data alone, by which two copies of a picture compare equal even if one has lost its metadata. */
export function pixelsOf(image: Image): Bytes {
  return without(image, OPTIONAL_CHUNKS[image.type]).slice(image.type === 'image/webp' ? 8 : 0);
}

function bigEndian(bytes: Bytes): number {
  return [...bytes].reduce((value, byte) => value * 256 + byte.charCodeAt(0), 0);
}

const CHUNKS: Record<ImageType, (bytes: Bytes) => Iterable<Chunk>> = {
  *'image/png'(bytes) {
    for (let start = 8; start + 8 <= bytes.length; ) {
      const end = start + 12 + bigEndian(bytes.slice(start, start + 4));
      yield { name: bytes.slice(start + 4, start + 8), start, end };
      start = end;
    }
  },
  *'image/jpeg'(bytes) {
    const startOfScan = '\xff\xda';
    for (let start = 2; bytes[start] === '\xff' && !bytes.startsWith(startOfScan, start); ) {
      const isPadding = bytes[start + 1] === '\xff';
      const end = isPadding ? start + 1 : start + 2 + bigEndian(bytes.slice(start + 2, start + 4));
      yield { name: bytes.slice(start, start + 2), start, end };
      start = end;
    }
  },
  *'image/webp'(bytes) {
    for (let start = 12; start + 8 <= bytes.length; ) {
      const length = bigEndian([...bytes.slice(start + 4, start + 8)].reverse().join(''));
      const end = start + 8 + length + (length % 2);
      yield { name: bytes.slice(start, start + 4), start, end };
      start = end;
    }
  },
};
