import { after, before } from 'node:test';
import { launchChromium } from '../support/chromium.mjs';

/** Keeps Chromium open for a suite. Returns a function that runs a script in a new page. */
export function useBrowser() {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser?.close());

  return async (script) => {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    // The elements hold still while off screen, so all three must fit.
    await page.setViewport({ width: 800, height: 2000 });
    await page.setContent('<!doctype html><div id="app"></div>');
    await page.addScriptTag({ content: script });
    return { page, errors };
  };
}
