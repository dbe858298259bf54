// The self-check on a page that init has written, used as a student uses it.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { command } from './classes.mjs';

const CARD = ':is(brick-check, treasure-check)';

export const inCard = (selector) => `${CARD} >>> ${selector}`;

/** Writes an assignment's folder under `cwd`, and gives its page's address. */
export async function handOut(cwd, ...args) {
  const { code, stderr } = await command(cwd, 'init', args[0], 'hw', ...args.slice(1));
  if (code !== 0) throw new Error(stderr);
  return pathToFileURL(join(cwd, 'hw/index.html')).href;
}

/** What the card says, once it is not checking. */
export async function outcomeOn(page) {
  const card = await page.$(CARD);
  const isIdle = ({ shadowRoot }) => !shadowRoot.querySelector('[data-phase=checking]');
  await page.waitForFunction(isIdle, { polling: 50, timeout: 170_000 }, card);
  return card.evaluate(({ shadowRoot }) => {
    const textIn = (root, selector) => root.querySelector(selector)?.textContent.trim() ?? '';
    const checks = Array.from(shadowRoot.querySelectorAll('li'), (row) => ({
      name: textIn(row, '.name'),
      standing: row.dataset.standing,
      message: textIn(row, '.message'),
    }));
    return {
      headline: textIn(shadowRoot, '.headline'),
      subject: textIn(shadowRoot, '.subject'),
      note: textIn(shadowRoot, '.note'),
      error: textIn(shadowRoot, '[part=error]'),
      checks,
      unmet: checks.filter(({ standing }) => standing !== 'passed'),
    };
  });
}

export async function choose(page, ...paths) {
  const picker = await page.$(inCard('input'));
  await picker.uploadFile(...paths);
}

export async function check(page, ...paths) {
  await choose(page, ...paths);
  return outcomeOn(page);
}

const STANDINGS = { passed: 'passed', failed: 'failed', timeout: 'failed' };

/** A row's cases as the card shows them: the failed ones first. */
export function asShown(cases) {
  const checks = cases.map(({ name, verdict, message }) => {
    return { name, standing: STANDINGS[verdict] ?? 'unseen', message };
  });
  const rank = ({ standing }) => Number(standing !== 'failed');
  return checks.sort((a, b) => rank(a) - rank(b));
}
