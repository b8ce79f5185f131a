// What VS Code gives a webview in its four default themes, as far as webview/styles/theme.css reads it.
import axe from 'axe-core';

const FONTS = {
  'font-family': 'system-ui, "Ubuntu", "Droid Sans", sans-serif',
  'editor-font-family': '"Droid Sans Mono", monospace',
  'font-size': '13px',
};

/** A colour that a theme does not define is left out, as VS Code leaves it out. */
export const THEMES = {
  light: {
    bodyClass: 'vscode-light',
    colours: {
      'editor-background': '#ffffff',
      'editor-foreground': '#202020',
      'textLink-foreground': '#0069cc',
      focusBorder: '#0069cc',
      'widget-shadow': 'rgba(0, 0, 0, 0)',
      'button-background': '#0069cc',
      'button-hoverBackground': '#0063c1',
      'button-foreground': '#ffffff',
      'input-background': '#ffffff',
      'input-foreground': '#202020',
      'charts-green': '#388a34',
      'charts-blue': '#1a5cff',
      'charts-purple': '#652d90',
      'editorWarning-foreground': '#bf8803',
      errorForeground: '#ad0707',
    },
  },
  dark: {
    bodyClass: 'vscode-dark',
    colours: {
      'editor-background': '#121314',
      'editor-foreground': '#bbbebf',
      'textLink-foreground': '#48a0c7',
      focusBorder: 'rgba(57, 148, 188, 0.7)',
      'widget-shadow': 'rgba(0, 0, 0, 0.36)',
      'button-background': '#297aa0',
      'button-hoverBackground': '#2b7da3',
      'button-foreground': '#ffffff',
      'input-background': '#191a1b',
      'input-foreground': '#bfbfbf',
      'charts-green': '#86cf86',
      'charts-blue': '#57a3f8',
      'charts-purple': '#ad80d7',
      'editorWarning-foreground': '#cca700',
      errorForeground: '#f48771',
    },
  },
  'high-contrast': {
    bodyClass: 'vscode-high-contrast',
    colours: {
      'editor-background': '#000000',
      'editor-foreground': '#ffffff',
      contrastBorder: '#6fc3df',
      'textLink-foreground': '#21a6ff',
      focusBorder: '#f38518',
      'button-background': '#000000',
      'button-hoverBackground': '#000000',
      'button-foreground': '#ffffff',
      'input-background': '#000000',
      'input-foreground': '#ffffff',
      'charts-green': '#89d185',
      'charts-blue': '#59a4f9',
      'charts-purple': '#b180d7',
      'editorWarning-foreground': '#ffd370',
      errorForeground: '#f48771',
    },
  },
  'high-contrast-light': {
    bodyClass: 'vscode-high-contrast-light vscode-high-contrast',
    colours: {
      'editor-background': '#ffffff',
      'editor-foreground': '#292929',
      contrastBorder: '#0f4a85',
      'textLink-foreground': '#0f4a85',
      focusBorder: '#006bbd',
      'button-background': '#0f4a85',
      'button-hoverBackground': '#0f4a85',
      'button-foreground': '#ffffff',
      'input-background': '#ffffff',
      'input-foreground': '#292929',
      'charts-green': '#374e06',
      'charts-blue': '#0063d3',
      'charts-purple': '#652d90',
      'editorWarning-foreground': '#895503',
      errorForeground: '#b5200d',
    },
  },
};

export const THEME_NAMES = Object.keys(THEMES);

/** Replaces the page's theme, as VS Code does: variables on the root and a class on the body. */
export async function applyTheme(page, name) {
  const { bodyClass, colours } = THEMES[name];
  await page.evaluate(
    ({ bodyClass, variables }) => {
      const { style } = document.documentElement;
      style.cssText = '';
      for (const [key, value] of Object.entries(variables)) style.setProperty(`--vscode-${key}`, value);
      document.body.className = bodyClass;
    },
    { bodyClass, variables: { ...FONTS, ...colours } },
  );
}

/** One line for each element that breaks one of axe's rules. Empty when the page is accessible. */
export async function axeViolations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap((rule) =>
    rule.nodes.map((node) => `${rule.id} at ${node.target.join(' ')}: ${node.failureSummary.replace(/\s+/g, ' ')}`),
  );
}
