import * as vscode from 'vscode';

/** Notifications turn `[words](target)` into a link, which may run a command. A title must stay text. */
export function asText(message: string): string {
  return message.replaceAll('](', ']\u200b(');
}

/** Quick picks turn `$(name)` into an icon. */
export function asLabel(text: string): string {
  return text.replaceAll('$(', '\\$(');
}

/** A file's path from the workspace folder, which tells it from others of its name. */
export function pathOf(uri: string): string {
  return vscode.workspace.asRelativePath(vscode.Uri.parse(uri));
}
