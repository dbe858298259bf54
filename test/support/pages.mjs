import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after, afterEach, before, describe } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { chosenBrowsers } from '../../scripts/lib/browsers.mjs';
import { launchChromium } from './chromium.mjs';
import { launchFirefox } from './firefox.mjs';

/** Puppeteer does not drive WebKit. */
const LAUNCHERS = { chromium: launchChromium, firefox: launchFirefox };

const TYPES = {
  '.html': 'text/html;charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export const SCRIPT = '<script src="puzzle-elements.js"></script>';
export const ALL_THREE =
  '<treasure-square></treasure-square><maze-solver></maze-solver><brick-ball></brick-ball>';

/** Serves `files`, then dist/, on loopback and under a path, as any static server might. A `null` file fails. */
export async function serve(files = {}, headers = {}) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const name = url
      .replace(/\?.*/, '')
      .replace('/some/path/', '')
      .replace(/(^|\/)$/, '$1index.html');
    const built = join('dist', name);
    const body = files[name] ?? (existsSync(built) ? readFileSync(built) : undefined);
    const found = body !== undefined || name === '/favicon.ico';
    const status = files[name] === null ? 503 : found ? 200 : 404;
    response.writeHead(status, {
      'content-type': TYPES[extname(name)] ?? 'text/plain',
      ...headers,
    });
    response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/some/path/`, requests, close };
}

/** Keeps a browser open for a file or suite. Any error in a page fails the test that opened it. */
export function usePages(browserName = 'chromium') {
  let browser;
  const cleanUps = [];
  const errors = [];
  before(async () => (browser = await LAUNCHERS[browserName]()));
  after(() => browser?.close());
  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
    assert.deepEqual(errors.splice(0), []);
  });

  /** `downloads` is the folder that takes them. Only Chromium can imitate `media`. */
  async function visit(url, { viewport, media, downloads, prepare, expectedError } = {}) {
    const downloadBehavior = downloads && { policy: 'allow', downloadPath: downloads };
    const context = await browser.createBrowserContext({ downloadBehavior });
    cleanUps.push(() => context.close());
    const page = await context.newPage();
    const note = (text) => expectedError?.test(text) || errors.push(text);
    page.on('pageerror', (error) => note(error.message));
    page.on('console', (message) => message.type() === 'error' && note(message.text()));
    await page.setViewport({ width: 800, height: 600, ...viewport });
    if (media) {
      const features = Object.entries(media).map(([name, value]) => ({ name, value }));
      await (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
    }
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(url);
    await frames(page);
    return page;
  }

  async function startServer(files, headers) {
    const server = await serve(files, headers);
    cleanUps.push(server.close);
    return server;
  }

  function folderOf(files = {}) {
    const folder = mkdtempSync(join(tmpdir(), 'puzzle-elements-'));
    cleanUps.push(() => rmSync(folder, { recursive: true }));
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    return folder;
  }

  return {
    visit,
    startServer,
    folderOf,
    async open(markup, { files, headers, ...options } = {}) {
      const head = '<!doctype html><meta name="viewport" content="width=device-width">';
      const server = await startServer({ 'index.html': head + markup, ...files }, headers);
      return visit(server.url, options);
    },
    /** Opens markup from file://, with the bundle beside it. */
    openFile(markup, options) {
      const bundle = readFileSync('dist/puzzle-elements.js');
      const folder = folderOf({ 'index.html': markup, 'puzzle-elements.js': bundle });
      return visit(pathToFileURL(join(folder, 'index.html')).href, options);
    },
  };
}

/** Declares a suite for each of Chromium and Firefox that `BROWSERS` names. */
export function inChosenBrowsers(declareTests) {
  for (const name of chosenBrowsers().filter((each) => each in LAUNCHERS)) {
    describe(`in ${name}`, () => declareTests(usePages(name), name));
  }
}

/** The text of a download, once it has come. Firefox first leaves an empty file in its place. */
export async function downloaded(folder, name) {
  const path = join(folder, name);
  for (let tries = 600; tries && !(existsSync(path) && readFileSync(path).length); tries--) {
    await sleep(50);
  }
  return readFileSync(path, 'utf8');
}

export function frames(page, count = 3) {
  return page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
}

export const boxOf = (page, selector) =>
  page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

export const textOf = (page, selector) =>
  page.$eval(selector, (element) => element.textContent.replace(/\s+/g, ' ').trim());

export const backgroundOf = (page, selector) =>
  page.$eval(selector, (element) => getComputedStyle(element).backgroundColor);
