import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';

/** The page may run its own script and show inline pictures, and nothing else: no request can leave it. */
export function pageHtml(webview: vscode.Webview, assets: vscode.Uri): string {
  const nonce = randomBytes(16).toString('base64');
  const asset = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(assets, name));
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    'img-src data:',
    `style-src 'nonce-${nonce}'`,
    `script-src 'nonce-${nonce}'`,
  ].join('; ');
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Verdict</title>
    <link rel="stylesheet" nonce="${nonce}" href="${asset('panel.css')}">
  </head>
  <body>
    <div id="app"></div>
    <script nonce="${nonce}" src="${asset('panel.js')}"></script>
  </body>
</html>`;
}
