import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { compileScript, parse } from 'vue/compiler-sfc';
import { usePages } from '../support/pages.mjs';

const pages = usePages();

const DOCS = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);

async function expectGames(markup, files) {
  const page = await pages.open(markup, { files });
  const games = await page.$$eval('treasure-square, maze-solver, brick-ball', (all) =>
    all.map((game) => [
      game.offsetHeight > 200,
      game.shadowRoot.querySelector('[part=error]')?.textContent ?? '',
    ]),
  );
  assert.ok(games.length > 0);
  for (const game of games) assert.deepEqual(game, [true, '']);
}

async function expectApp(component, mounting) {
  const folder = pages.folderOf({
    'App.tsx': component,
    'main.tsx': `import App from './App';${mounting}`,
  });
  const { outputFiles } = await build({
    entryPoints: [join(folder, 'main.tsx')],
    // From here, the package's own name resolves to what was built.
    alias: Object.fromEntries(
      ['puzzle-elements', 'react', 'react-dom', 'vue'].map((name) => [name, name]),
    ),
    bundle: true,
    jsx: 'automatic',
    write: false,
  });
  await expectGames('<div id="app"></div><script src="app.js"></script>', {
    'app.js': outputFiles[0].text,
  });
}

const RUNNERS = {
  html: (markup) => expectGames(markup),
  /** Each `console.log` line ends with a comment that says what it prints. */
  js(code) {
    const promised = [...code.matchAll(/^console\.log.*\/\/ (.*)$/gm)].map(
      ([, line]) => `${line}\n`,
    );
    const env = { ...process.env, FORCE_COLOR: '0' };
    const printed = execFileSync(process.execPath, ['--input-type=module'], { input: code, env });
    assert.equal(String(printed), promised.join(''));
  },
  tsx: (code) =>
    expectApp(
      code,
      `import { createRoot } from 'react-dom/client'; createRoot(app).render(<App />);`,
    ),
  vue(code) {
    const compilerOptions = { isCustomElement: (tag) => tag.includes('-') };
    const { descriptor } = parse(code, { templateParseOptions: compilerOptions });
    const { content } = compileScript(descriptor, {
      id: 'app',
      inlineTemplate: true,
      templateOptions: { compilerOptions },
    });
    return expectApp(content, `import { createApp } from 'vue'; createApp(App).mount(app);`);
  },
};

for (const path of DOCS) {
  const text = readFileSync(path, 'utf8');
  for (const { 1: language, 2: code, index } of text.matchAll(
    /^```(html|js|tsx|vue)\n([^]*?)^```/gm,
  )) {
    const line = text.slice(0, index).split('\n').length;
    test(`the example at ${path}:${line} runs`, () => RUNNERS[language](code));
  }
}

test('every link in the docs leads to a file, and to a heading in it', () => {
  for (const path of DOCS) {
    for (const [, file, anchor] of readFileSync(path, 'utf8').matchAll(
      /\]\((?!https:)([^)#]+)#?([^)]*)\)/g,
    )) {
      const target = join(dirname(path), file);
      assert.ok(existsSync(target), `${path} links to ${file}`);
      if (anchor)
        assert.match(
          readFileSync(target, 'utf8'),
          new RegExp(`^#+ ${anchor.replaceAll('-', '[ -]')}$`, 'im'),
        );
    }
  }
});
