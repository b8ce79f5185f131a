// The inbox needs the language server, and a workspace without reviews should not pay for one.
import * as vscode from 'vscode';
import { isOurs } from '../../core/index.ts';

const REVIEWS = '**/{*.review.json,review.json,*.REVIEW.JSON,*.review.JSON}';

async function isReview(uri: vscode.Uri): Promise<boolean> {
  if (uri.path.includes('/node_modules/')) return false;
  if (isOurs(uri.path, '{}')) return true;
  const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, () => new Uint8Array());
  return bytes.length > 0 && isOurs(uri.path, new TextDecoder().decode(bytes));
}

/** Calls `found` once, when the workspace has a review by its name. `isNew` tells that it had none at first. */
export function onFirstReview(found: (isNew: boolean) => void): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(REVIEWS);
  let isFound = false;

  async function consider(uris: readonly vscode.Uri[], isNew: boolean): Promise<void> {
    for (const uri of uris) {
      if (!(await isReview(uri)) || isFound) continue;
      isFound = true;
      watcher.dispose();
      return found(isNew);
    }
  }

  const search = vscode.workspace.findFiles(REVIEWS).then((uris) => consider(uris, false));
  const onEvent = (uri: vscode.Uri) => search.then(() => consider([uri], true));
  watcher.onDidCreate(onEvent);
  watcher.onDidChange(onEvent);
  return watcher;
}
