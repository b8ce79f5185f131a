import { findBrowser, NO_BROWSER } from '../../scripts/editor/chromium.mjs';
import { describeUnless } from './needs.js';

export { launchBrowser } from '../../scripts/editor/chromium.mjs';

/** `describe`, for a suite that calls `launchBrowser()`. */
export function describeInBrowser(name, body) {
  return describeUnless(findBrowser() ? undefined : NO_BROWSER, name, body);
}
