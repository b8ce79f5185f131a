// The editor's tabs that show a file of a change.

import * as vscode from 'vscode';
import { type DiffFile, Failure, nameOf } from '../../core/index.ts';
import { addressOf, type Side, sideAt } from './sides.ts';

export interface DiffTab extends Pick<Side, 'review' | 'path'> {
  tab: vscode.Tab;
  /** One for each side that it shows. */
  addresses: vscode.Uri[];
}

function diffIn(tab: vscode.Tab | undefined): DiffTab | undefined {
  const input = tab?.input;
  const isDiff = input instanceof vscode.TabInputTextDiff;
  const shown = isDiff ? [input.original, input.modified] : input instanceof vscode.TabInputText ? [input.uri] : [];
  const addresses = shown.filter(sideAt);
  const side = addresses[0] && sideAt(addresses[0]);
  return tab && side && { tab, addresses, review: side.review, path: side.path };
}

export const diffTabs = () =>
  vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.flatMap((tab) => diffIn(tab) ?? []));

export const activeDiff = () => diffIn(vscode.window.tabGroups.activeTabGroup.activeTab);

/** Whether the tab has the versions that the round keeps of this file. */
export function isCurrent({ review, addresses }: DiffTab, file: DiffFile): boolean {
  const current = (['old', 'new'] as const).map((side) => addressOf(review, file, side).toString());
  return addresses.every((address) => current.includes(address.toString()));
}

export async function showDiff(
  review: string,
  round: number,
  file: DiffFile,
  options: vscode.TextDocumentShowOptions,
): Promise<void> {
  if (!file.sides) throw new Failure('request', `${file.path} is binary or too large, so it has no lines to compare.`);
  const title = `${nameOf(file.path)} (round ${round})`;
  const sides = [addressOf(review, file, 'old'), addressOf(review, file, 'new')];
  await vscode.commands.executeCommand('vscode.diff', ...sides, title, options);
}
