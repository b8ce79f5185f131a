// Shows one component alone, with the page's styles and under the page's content policy.

import { build } from 'esbuild';
import { PROJECT } from '../../scripts/editor/profile.mjs';
import { applyTheme } from './themes.js';

const NONCE = 'component';
const POLICY = `default-src 'none'; img-src data:; style-src 'nonce-${NONCE}'; script-src 'nonce-${NONCE}'`;

const STYLES = `import './webview/styles/index.css';`;
const HARNESS = `
  import { render as renderSubject } from 'preact';
  window.calls = [];
  const record = (...values) => void window.calls.push(values);
  window.show = (props) => renderSubject(<Subject {...props} record={record} />, document.getElementById('app'));
`;

/**
 * Bundles JSX that defines a component named `Subject`. Its imports start at the project's folder.
 * Beside the test's props, `Subject` gets `record(...values)`, which stands in for any callback:
 *
 *   import { Thing } from './webview/Thing.tsx';
 *   const Subject = ({ record, ...props }) => <Thing {...props} onPick={record} />;
 */
export async function bundleComponent(snippet) {
  const { outputFiles } = await build({
    stdin: { contents: [STYLES, snippet, HARNESS].join('\n'), loader: 'jsx', resolveDir: PROJECT },
    bundle: true,
    write: false,
    outfile: 'component.js',
    mainFields: ['module', 'main'],
    loader: { '.svg': 'text' },
    jsx: 'automatic',
    jsxImportSource: 'preact',
  });
  const output = (extension) => outputFiles.find((file) => file.path.endsWith(extension)).text;
  return { script: output('.js'), styles: output('.css') };
}

/** Replaces what `page` shows with a bundled component. Props are plain data. */
export async function mountComponent(page, bundle, { props = {}, theme = 'light', width = 800, height = 800 } = {}) {
  await page.setViewportSize({ width, height });
  await page.goto('about:blank');
  await page.setContent(`<!doctype html>
    <html lang="en">
      <head>
        <meta http-equiv="Content-Security-Policy" content="${POLICY}">
        <title>Component</title>
        <style nonce="${NONCE}">${bundle.styles}</style>
      </head>
      <body><main><h1 class="unseen">Component</h1><div id="app"></div></main></body>
    </html>`);
  await applyTheme(page, theme);
  await page.evaluate(bundle.script);

  let shown = {};
  /** Draws again in place, with these props changed and the others kept. */
  async function setProps(changes) {
    shown = { ...shown, ...changes };
    await page.evaluate((next) => window.show(next), shown);
  }
  await setProps(props);
  return {
    setProps,
    /** The arguments of each call of `record`, oldest first. */
    calls: () => page.evaluate(() => window.calls),
  };
}
