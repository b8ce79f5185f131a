import { type CodeLens, Range } from 'vscode-languageserver/node';
import { refusalOf } from '../../../core/language.ts';
import type { Subject } from './feature.ts';

/** Without an argument, these commands take the active editor: the one whose lens was clicked. */
const COMMANDS = [
  { title: 'Open preview', command: 'verdict.showPreview' },
  { title: 'Check rounds', command: 'verdict.checkRounds' },
];

export function codeLenses({ document }: Subject): CodeLens[] {
  const isSomethingElse = refusalOf(document.value) !== undefined;
  return isSomethingElse ? [] : COMMANDS.map((command) => ({ range: Range.create(0, 0, 0, 0), command }));
}
