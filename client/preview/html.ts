import { randomBytes } from 'node:crypto';

/**
 * The page may run its own scripts and show inline pictures, and nothing else: no request can leave it.
 * `addressOf` gives the address of a built file.
 */
export function pageHtml(addressOf: (name: string) => string): string {
  const nonce = randomBytes(16).toString('base64');
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    'img-src data:',
    `style-src 'nonce-${nonce}'`,
    // Mermaid gives a drawing its colours in an attribute.
    "style-src-attr 'unsafe-inline'",
    `script-src 'nonce-${nonce}'`,
  ].join('; ');
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Verdict</title>
    <link rel="stylesheet" nonce="${nonce}" href="${addressOf('panel.css')}">
    <template id="mermaid-script"><script nonce="${nonce}" src="${addressOf('mermaid.js')}"></script></template>
  </head>
  <body>
    <div id="app"></div>
    <script nonce="${nonce}" src="${addressOf('panel.js')}"></script>
  </body>
</html>`;
}
