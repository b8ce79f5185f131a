/** By how a file begins, whatever it is called. SVG can hold a script, and is shown as the text that it is. */
const TYPES = Object.entries({
  png: /^\x89PNG\r\n/,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  avif: /^.{4}ftypavif/s,
});

export function pictureOf(content: Buffer): string | undefined {
  const opening = content.toString('latin1', 0, 12);
  const [type] = TYPES.find(([, mark]) => mark.test(opening)) ?? [];
  return type && `data:image/${type};base64,${content.toString('base64')}`;
}
