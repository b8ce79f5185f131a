import { excerpt } from '../../core/toolkit.ts';

const LONGEST_PROSE = 1000;

/** Text that stays text: it can become no link, picture, icon or markup. */
export function asProse(text: string): string {
  return excerpt(text, LONGEST_PROSE).replace(/[\\`*_[\]<>#|~&$!]|^[-+=]|[.)](?<=^\d+.)|:(?=\/\/)/g, '\\$&');
}

export function asCode(line: string, language: string): string {
  const longestRun = Math.max(2, ...(line.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}${language.replace(/\W/g, '')}\n${line}\n${fence}`;
}
