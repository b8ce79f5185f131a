// "Start next round" and "Write report".
import type { AnyDocument } from '../../../core/document/document.ts';
import type { Host } from '../../../core/host.ts';
import { nameOf } from '../../../core/protocol.ts';
import { optionsFault } from '../../../core/rounds/report/plan.ts';
import type { ReportOptions } from '../../../core/rounds/report/report.ts';
import type { Written } from '../../../core/rounds/written.ts';
import { quote } from '../../../core/text/words.ts';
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
