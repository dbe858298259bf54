import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { CLASS_NAMES, CONSUMER, TAGS } from './consumer.mjs';
import { evaluate } from './project.mjs';

const ENGINE_EXPORTS = {
  'brick-ball': ['BrickGame'],
  'maze-solver': [
    'Direction',
    'Point',
    'Maze',
    'generateMaze',
    'solveMaze',
    'checkRoute',
    'parseMaze',
    'formatMaze',
  ],
  'treasure-square': ['parseLevels', 'shade', 'TreasureGame'],
};

/** What a fresh Node exports and defines. Lit gives Node a `customElements`. */
function imported(specifier) {
  const source = `
    const names = Object.keys(await import('${specifier}'));
    const defined = ${JSON.stringify(TAGS)}.filter((tag) => globalThis.customElements?.get(tag));
    console.log(JSON.stringify({ names, defined }));`;
  return evaluate(source, CONSUMER);
}

describe('importing in Node', () => {
  it('the package exports and defines all three', () => {
    const names = Object.values(CLASS_NAMES);
    assert.deepEqual(imported('puzzle-elements'), { names, defined: TAGS });
  });

  for (const [tag, name] of Object.entries(CLASS_NAMES)) {
    it(`${tag} exports and defines one`, () => {
      assert.deepEqual(imported(`puzzle-elements/${tag}`), { names: [name], defined: [tag] });
    });

    it(`${tag}/element defines nothing`, () => {
      assert.deepEqual(imported(`puzzle-elements/${tag}/element`), { names: [name], defined: [] });
    });

    it(`${tag}/engine exports the engine`, () => {
      const { names, defined } = imported(`puzzle-elements/${tag}/engine`);
      const missing = ['PuzzleError', ...ENGINE_EXPORTS[tag]].filter((key) => !names.includes(key));
      assert.deepEqual({ missing, defined }, { missing: [], defined: [] });
    });
  }

  for (const entry of [
    'maze-solver/lazy',
    'maze-solver/judge',
    'solution-editor',
    'classroom',
    'classroom/page',
  ]) {
    it(`${entry} loads with no DOM`, () => {
      assert.notDeepEqual(imported(`puzzle-elements/${entry}`).names, []);
    });
  }

  for (const framework of ['react', 'vue']) {
    it(`${framework} has only types`, () => {
      assert.deepEqual(imported(`puzzle-elements/${framework}`), { names: [], defined: [] });
    });
  }
});
