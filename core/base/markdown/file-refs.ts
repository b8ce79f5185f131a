// Which links and inline code name a file. Each is put as a `ref` is: `path`, `path:line` or `path:line-line`.

/** Of "a.ts:3:14" and "a.ts:3, 9" the first line counts. GitHub writes "a.ts#L3-L9". */
const WITH_LINES = /^(.+?)(?::|#L)([1-9]\d*)(?:C\d+)?(?:[-–]L?([1-9]\d*)(?:C\d+)?)?(?::\d+|(?:, ?\d+(?:[-–]\d+)?)*)$/;
const PATH = /^(?![/\\]{2})(?:[a-z]:[/\\])?[^:*?"<>|=]+$/i;
const FILE_NAME = /\.[a-z]\w*$|(?:^|[/\\])(?:[A-Z][a-z]+file|LICENSE|README)$/;
/** With a port or a tag after it, a host or an image looks like a file with a line. */
const HOST = /^[\w.-]+\.(?:com|org|net|io|dev|app|local|internal)(?:\/|$)/i;

function refWithLines(text: string, isFile: (path: string) => boolean): string | undefined {
  const [, path, from, to] = WITH_LINES.exec(text) ?? [];
  if (!path || !PATH.test(path) || !isFile(path)) return undefined;
  return to ? `${path}:${from}-${to}` : `${path}:${from}`;
}

/** Code is a ref only with its lines, since `Math.max` looks like a file's name too. */
export function refInCode(code: string): string | undefined {
  return refWithLines(code, (path) => FILE_NAME.test(path) && !HOST.test(path));
}

/** A lone word is no file, or the "(x)" of "handlers[0](x)" would vanish from the text. */
export function refOfAddress(address: string): string | undefined {
  const isFile = (path: string) => !HOST.test(path) && (FILE_NAME.test(path) || /[/\\]/.test(path));
  const target = decoded(address.replace(/^file:\/\/(?:\/(?=[a-z]:)|(?=\/))/i, ''));
  const path = target.replace(/#[^/]*$/, '');
  return refWithLines(target, isFile) ?? (PATH.test(path) && isFile(path) ? path : undefined);
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
