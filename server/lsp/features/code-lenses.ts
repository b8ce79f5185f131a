import { type ClientCapabilities, type CodeLens, Range } from 'vscode-languageserver/node';
import { refusalOf } from '../../../core/language.ts';
import { LENS_COMMANDS } from '../../../core/messages.ts';
import { canRun } from '../client-commands.ts';
import type { Subject } from './feature.ts';

export function lensCommandsFor(editor: ClientCapabilities) {
  return LENS_COMMANDS.filter(({ command }) => canRun(editor, command));
}

export function codeLenses({ document, editor }: Subject): CodeLens[] {
  const isSomethingElse = refusalOf(document.value) !== undefined;
  return isSomethingElse
    ? []
    : lensCommandsFor(editor).map((command) => ({ range: Range.create(0, 0, 0, 0), command }));
}
