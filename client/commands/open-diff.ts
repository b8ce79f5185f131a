import * as vscode from 'vscode';
import { Failure } from '../../core/index.ts';
import { activeDiff } from '../changes/tabs.ts';
import { asLabel } from '../notify.ts';
import { awayFrom } from '../preview/source.ts';
import type { CommandContext } from './target.ts';

export async function openDiff({ server, preview, diffs }: CommandContext): Promise<void> {
  const diff = activeDiff();
  const uri = diff?.review ?? preview.inSight;
  if (!uri) throw new Failure('request', 'Open the review of a change first, as with "Verdict: Review changes".');
  const { listing } = await server.request('verdict/diff', { uri, paths: [] });
  const picks = listing.map(({ path, added, removed }) => ({
    path,
    label: asLabel(path),
    description: `+${added} −${removed}`,
  }));
  const picked = await vscode.window.showQuickPick(picks, { placeHolder: 'Pick a file of the change' });
  if (picked) await diffs.open(uri, picked.path, diff?.tab.group.viewColumn ?? awayFrom(preview.column));
}
