// The two sides of a changed file, as read-only files. Each address names one version, so a tab's text never changes.

import * as vscode from 'vscode';
import type { DiffFile } from '../../core/index.ts';
import type { Server } from '../server.ts';

export const SCHEME = 'verdict-change';

export interface Side {
  /** The URI of the round. */
  review: string;
  path: string;
  side: 'old' | 'new';
  version: string;
}

export function addressOf(review: string, { path, formerPath, sides }: DiffFile, side: Side['side']): vscode.Uri {
  const query = JSON.stringify({ review, path, side, version: sides?.[side].version ?? '' } satisfies Side);
  return vscode.Uri.from({ scheme: SCHEME, path: `/${(side === 'old' && formerPath) || path}`, query });
}

/** Undefined for any other address. */
export function sideAt({ scheme, query }: vscode.Uri): Side | undefined {
  return scheme === SCHEME && query ? JSON.parse(query) : undefined;
}

/** The editor ends a line at a lone carriage return too, and would then count lines in another way than git. */
const LONE_RETURN = /\r(?!\n)/g;
/** It makes the editor read UTF-8, whatever encoding its settings name. */
const BYTE_ORDER_MARK = '\uFEFF';

function refuse(): never {
  throw vscode.FileSystemError.NoPermissions('The files of a round cannot be changed.');
}

/** A file system, since the editor brings no other kind of made-up text back after a reload. */
export class Sides implements vscode.FileSystemProvider {
  readonly onDidChangeFile = new vscode.EventEmitter<vscode.FileChangeEvent[]>().event;
  /** By address. A round that is replaced no longer has what its open tabs show. */
  private readonly texts = new Map<string, string>();

  constructor(private readonly server: Server) {}

  /** As the round keeps it. Empty for a version that it no longer has, whose tab is about to be replaced. */
  async textAt(address: vscode.Uri): Promise<string> {
    const known = this.texts.get(address.toString());
    if (known !== undefined) return known;
    const named = sideAt(address);
    if (!named) throw vscode.FileSystemError.FileNotFound(address);
    const { files } = await this.server.request('verdict/diff', { uri: named.review, paths: [named.path] });
    const side = files.map(({ sides }) => sides?.[named.side]).find((one) => one?.version === named.version);
    if (side) this.texts.set(address.toString(), side.text);
    return side?.text ?? '';
  }

  forget(address: vscode.Uri): void {
    this.texts.delete(address.toString());
  }

  async readFile(address: vscode.Uri): Promise<Uint8Array> {
    const text = (await this.textAt(address)).replace(LONE_RETURN, '␍');
    return new TextEncoder().encode(text.startsWith(BYTE_ORDER_MARK) ? text : BYTE_ORDER_MARK + text);
  }

  async stat(address: vscode.Uri): Promise<vscode.FileStat> {
    return { type: vscode.FileType.File, ctime: 0, mtime: 0, size: (await this.readFile(address)).length };
  }

  watch = () => vscode.Disposable.from();
  readDirectory = () => [];
  createDirectory = refuse;
  writeFile = refuse;
  delete = refuse;
  rename = refuse;
}
