// What the manual says of React and Vue, with its examples as they are printed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { bundleApp, compileVue, embeddingExample } from '../support/docs.mjs';
import { boxOf, frames, textOf, usePages } from '../support/pages.mjs';

const pages = usePages();

const RECIPE = embeddingExample('useEffect');
const CLIENT_ONLY = embeddingExample('ontreasure-level');

async function renderOnServer(component) {
  const main = `import App from './App'; import { renderToString } from 'react-dom/server';
    console.log(renderToString(<App />));`;
  const input = await bundleApp(main, { './App': component }, { platform: 'node' });
  return execFileSync(process.execPath, { input, encoding: 'utf8' }).trim();
}

const STARTS = {
  hydrateRoot: 'hydrateRoot(app, <Page />)',
  createRoot: 'createRoot(app).render(<Page />)',
};

/** A page with neither React nor the element yet, so that a test can load them in either order. */
async function openReactPage(component, start) {
  const main = `import App from './App';
    import { StrictMode, useEffect } from 'react';
    import { createRoot, hydrateRoot } from 'react-dom/client';
    function Page() {
      useEffect(() => void (window.started = true));
      return <StrictMode><App /></StrictMode>;
    }
    ${STARTS[start]}`;
  const modules = { './App': component, 'puzzle-elements/treasure-square': '' };
  const html = start === 'hydrateRoot' ? await renderOnServer(component) : '';
  const page = await pages.open(`<div id="app">${html}</div>`, {
    files: { 'app.js': await bundleApp(main, modules) },
  });
  return {
    page,
    async react() {
      await page.addScriptTag({ url: 'app.js' });
      await page.waitForFunction(() => window.started);
    },
    async element() {
      await page.addScriptTag({ url: 'treasure-square.js' });
      await frames(page);
    },
    async pointAt(offset) {
      const { left, top } = await boxOf(page, '>>> #square');
      await page.mouse.move(left + offset, top + offset);
      await frames(page);
    },
    shown: () => textOf(page, '#app > p'),
  };
}

for (const start of Object.keys(STARTS)) {
  for (const order of [
    ['element', 'react'],
    ['react', 'element'],
  ]) {
    test(`the recipe has its levels and hears them with ${start}, ${order[0]} first`, async () => {
      const app = await openReactPage(RECIPE, start);
      for (const step of order) await app[step]();
      await app.pointAt(30);
      assert.equal(await app.shown(), 'You are on level 1.');
      await app.pointAt(70);
      assert.equal(await textOf(app.page, '>>> #level'), 'You won!');
    });
  }
}

test('the recipe counts a treasure that was found before React hydrated', async () => {
  const app = await openReactPage(RECIPE, 'hydrateRoot');
  await app.element();
  await app.pointAt(30);
  await app.react();
  await frames(app.page);
  assert.equal(await app.shown(), 'You are on level 1.');
});

test('without the recipe, an array is lost in hydration, and refused if the script is late', async () => {
  const hydrated = await openReactPage(CLIENT_ONLY, 'hydrateRoot');
  await hydrated.element();
  await hydrated.react();
  assert.equal(await hydrated.page.$eval('treasure-square', ({ levels }) => levels), undefined);

  const late = await openReactPage(CLIENT_ONLY, 'createRoot');
  await late.react();
  await late.element();
  assert.equal(
    await late.page.$eval('treasure-square', (game) => game.getAttribute('levels')),
    '30,30,70,70',
  );
  assert.match(await textOf(late.page, '>>> [part=error]'), /JSON/);
});

/** The length and the error that a Vue component shows as it is given each value in turn. */
async function lengthsInVue(component, values) {
  const main = `import App from './App'; import { h, render } from 'vue';
    window.give = (length) => render(h(App, { length }), app);`;
  const page = await pages.open('<div id="app"></div><script src="app.js"></script>', {
    files: { 'app.js': await bundleApp(main, { './App': compileVue(component) }) },
  });
  const seen = [];
  for (const value of values) {
    await page.evaluate((length) => window.give(length), value);
    await frames(page);
    seen.push(
      await page.$eval('brick-ball', ({ length, shadowRoot }) => [
        length,
        shadowRoot.querySelector('[part=error]')?.textContent.trim() ?? '',
      ]),
    );
  }
  return seen;
}

test('in Vue an absent number is the default with .attr, and 0 without it', async () => {
  const example = embeddingExample('<script setup');
  assert.deepEqual(
    await lengthsInVue(example, [undefined, 8, null, 7, undefined]),
    [10, 8, 10, 7, 10].map((length) => [length, '']),
  );
  const [[, error]] = await lengthsInVue(example.replace('.attr', ''), [undefined]);
  assert.match(error, /^length .* not “0”/);
});
