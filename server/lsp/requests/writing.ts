// "Start next round" and "Write report".

import { nameOf } from '../../../core/base/file-names.ts';
import { quote } from '../../../core/base/text/words.ts';
import type { AnyDocument } from '../../../core/document/document.ts';
import type { Workspace as Host } from '../../../core/document/workspace.ts';
import { optionsFault } from '../../../core/features/report/plan.ts';
import type { ReportOptions } from '../../../core/features/report/report.ts';
import type { Written } from '../../../core/service/written.ts';
import { FileError } from '../../files/read.ts';
import { writeNextRound } from '../../rounds/next.ts';
import { writeReport } from '../../rounds/report.ts';
import { fileOf, isOnDisk } from '../uris.ts';
import type { Session } from './handler.ts';

const refused = (text: string): Written => ({ kind: 'refused', text });

export function nextRound(session: Session, { uri }: { uri: string }): Promise<Written> {
  return writing(session, uri, writeNextRound);
}

export async function report(session: Session, params: { uri: string } & ReportOptions): Promise<Written> {
  const { uri, task, pause, blocked } = params;
  const fault = optionsFault(params);
  if (fault) return refused(fault);
  const root = session.workspace.rootOf(fileOf(uri));
  return writing(session, uri, (host, document) => writeReport(host, document, { task, pause, blocked, root }));
}

async function writing(
  { workspace, diagnostics }: Session,
  uri: string,
  write: (host: Host, document: AnyDocument) => Written,
): Promise<Written> {
  await workspace.reindex();
  const document = workspace.get(uri);
  if (!document) return refused(`${quote(nameOf(fileOf(uri)))} is gone, or is not a review.`);
  if (!isOnDisk(document.file)) return refused('Save the review as a file first.');
  try {
    const result = write(workspace.host(), document);
    // The files with errors need not be open, and would otherwise show none.
    if (result.errors) diagnostics.pin(result.errors.map(({ file }) => file));
    else diagnostics.schedule();
    return { ...result, file: result.file && workspace.uriOf(result.file) };
  } catch (fault) {
    if (fault instanceof FileError) return refused(fault.message);
    throw fault;
  }
}
