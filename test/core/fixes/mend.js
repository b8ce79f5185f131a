import { TextDocument } from 'vscode-languageserver-textdocument';
import { checkFile } from '../../../core/features/check/workspace-check.ts';
import { quickFixes } from '../../../core/features/fixes/index.ts';
import { memoryHost } from '../../support/memory-host.js';

/** The problems of one file among `files`, each with its fixes and the text that they leave. */
export function problemsWithFixes(files, file, options) {
  const host = memoryHost(files, options);
  const document = host.get(file);
  const apply = (edits) => TextDocument.applyEdits(TextDocument.create('', '', 0, document.source.text), edits);
  return checkFile(host, document).map((problem) => ({
    ...problem,
    fixes: quickFixes(document, problem).map((fix) => ({ ...fix, text: apply(fix.edits) })),
  }));
}
