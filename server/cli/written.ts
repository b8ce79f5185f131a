// What `verdict next` and `verdict report` share.
import { resolve } from 'node:path';
import { feedbackFileFor } from '../../core/base/file-names.ts';
import type { AnyDocument } from '../../core/document/document.ts';
import { readDocument } from '../../core/document/read.ts';
import type { Written } from '../../core/service/written.ts';
import { readText } from '../files/read.ts';
import { EXIT } from './call.ts';
import { CommandHost } from './host.ts';
import { problemLines } from './output.ts';

export function openChain(file: string, root: string | undefined): { host: CommandHost; document: AnyDocument } {
  const host = new CommandHost(root);
  const document = readDocument(resolve(file), readText(file));
  host.include(document);
  // Feedback that cannot be read must not pass for "not answered yet".
  host.documentsInFolder(document.file);
  const usual = feedbackFileFor(document.file);
  const [fault] = host.disk.faultsIn(usual);
  if (fault) throw fault;
  return { host, document };
}

export function announce({ kind, text, errors = [] }: Written): number {
  const succeeded = kind === 'written' || kind === 'needless';
  (succeeded ? console.log : console.error)([...problemLines(errors), text].join('\n'));
  return succeeded ? EXIT.ok : EXIT.failed;
}
