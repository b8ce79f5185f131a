import { TextDocument } from 'vscode-languageserver-textdocument';
import { checkFile } from '../../../core/features/check/workspace-check.ts';
import { quickFixes } from '../../../core/features/fixes/index.ts';
import { memoryWorkspace } from '../../support/memory-host.js';

/** The problems of one file among `files`, each with its fixes and the text that they leave. */
export function problemsWithFixes(files, file, options) {
  const workspace = memoryWorkspace(files, options);
  const document = workspace.get(file);
  const apply = ({ file, edits }) =>
    TextDocument.applyEdits(TextDocument.create('', '', 0, workspace.get(file).source.text), edits);
  return checkFile(workspace, document).map((problem) => ({
    ...problem,
    fixes: quickFixes(document, problem).map((fix) => ({ ...fix, text: apply(fix) })),
  }));
}
