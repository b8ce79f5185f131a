import { imageMeta } from 'image-meta';

export type ImageType = 'image/png' | 'image/jpeg' | 'image/webp';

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

export function sizeOf({ bytes }: Image): { width: number; height: number } | undefined {
  const array = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) array[at] = bytes.charCodeAt(at);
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
