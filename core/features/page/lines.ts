// The lines of an offline page that hold its data. Other tools write and read them too.

export type LineName = 'REVIEW' | 'SEED' | 'HISTORY' | 'ORIGIN' | 'CODE' | 'PLAN' | 'CHANGE';

export function dataLine(name: LineName, value: unknown): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `const ${name} = ${JSON.stringify(value).replace(/[<\u2028\u2029]/g, escaped)};`;
}

function isLine(name: LineName, line: string): boolean {
  return line.trimStart().startsWith(`const ${name} = `);
}

/** The JSON text of each line of this name. A page is read as text, and never run. */
export function linesNamed(name: LineName, html: string): string[] {
  const lines = html.split('\n').filter((line) => isLine(name, line));
  return lines.map((line) =>
    line
      .slice(line.indexOf('=') + 1)
      .trimEnd()
      .replace(/;$/, ''),
  );
}

export function withLine(html: string, name: LineName, value: unknown): string {
  const lines = html.split('\n').map((line) => (isLine(name, line) ? dataLine(name, value) : line));
  return lines.join('\n');
}
