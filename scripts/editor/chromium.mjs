import { findProgram, programFromSetting } from './programs.mjs';

// The headless shell comes first: the whole browser also draws a window with its toolbar for each page.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const NO_NETWORK = ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

export const NO_BROWSER = 'there is no Chromium or Chrome on PATH, and VERDICT_BROWSER is not set';

export function findBrowser(env = process.env) {
  return programFromSetting('VERDICT_BROWSER', env) ?? findProgram(NAMES, env);
}

/** A headless browser that can reach 127.0.0.1 and nothing else. */
export async function launchBrowser() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(`Cannot start a browser: ${NO_BROWSER}.`);
  // Loading Playwright takes a second, which those who only look for a browser need not spend.
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: NO_NETWORK });
}
