// The HTML of a page that links to its script: the editor's panel, and the page that `verdict open` serves.

export interface LinkedPage {
  /** The name of its built script and styles. */
  bundle: 'panel' | 'served';
  nonce: string;
  addressOf(builtFile: string): string;
}

/** The page may run its own scripts and show inline pictures. A served one may also talk to its server. */
export function linkedPageHtml({ bundle, nonce, addressOf }: LinkedPage): string {
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    'img-src data:',
    ...(bundle === 'served' ? ["connect-src 'self'"] : []),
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
    <link rel="icon" href="data:,">
    <link rel="stylesheet" nonce="${nonce}" href="${addressOf(`${bundle}.css`)}">
    <template id="mermaid-script"><script nonce="${nonce}" src="${addressOf('mermaid.js')}"></script></template>
  </head>
  <body>
    <div id="app"></div>
    <script nonce="${nonce}" src="${addressOf(`${bundle}.js`)}"></script>
  </body>
</html>`;
}
