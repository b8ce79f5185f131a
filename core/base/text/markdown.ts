// Text that must stay text where Markdown is read.

/** Without the two spaces, Markdown joins the lines. */
const LINE_BREAK = '  \n';

/** One line as Markdown that shows exactly it: no emphasis, picture, table or HTML comes of it. */
export function escapeLine(line: string): string {
  return line
    .replace(/[\\`*[\]<|~$]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<= )#(?=#*$)/gu, '\\$&')
    .replace(/^[#>+=-]/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}

/** Several lines as Markdown that shows exactly them. They lose their indentation, which would make a block of code. */
export function escapeText(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map((line) => escapeLine(line.trim()))
    .join('\n')
    .replace(/(?<=[^\n])\n(?=[^\n])/g, LINE_BREAK);
}

/** Undoes `escapeLine`. */
export function unescaped(markdown: string): string {
  return markdown.replace(/\\([!-/:-@[-`{-~])/g, '$1');
}
