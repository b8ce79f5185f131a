import { Failure } from '../base/failure.ts';
import type { Host } from '../base/host.ts';
import { readText } from '../base/host.ts';
import type { Workspace } from '../document/workspace.ts';
import type { Assets, ExportOptions, OfflinePage } from '../features/page/export.ts';
import { offlinePage } from '../features/page/export.ts';
import { linesNamed } from '../features/page/lines.ts';
import { openReview } from './open.ts';

export interface ExportedPage extends OfflinePage {
  /** Where it goes unless the user names another file. */
  file: string;
}

export function exportPage(workspace: Workspace, file: string, assets: Assets, options: ExportOptions): ExportedPage {
  const review = openReview(workspace, file);
  return { ...offlinePage(workspace, review, assets, options), file: `${review.file.replace(/\.json$/i, '')}.html` };
}

export function writePage(host: Host, { html, file }: ExportedPage): void {
  const type = host.stat(file)?.type;
  if (type === 'other' || (type && linesNamed('SEED', readText(host, file)).join().trim() !== 'null')) {
    throw new Failure('request', `${host.shown(file)} exists, and is no unanswered page. Name another file to write.`);
  }
  host.write(file, html);
}
