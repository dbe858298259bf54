import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const games = ['treasure-square', 'maze-solver', 'brick-ball'];
const otherGames = (folder) => ({
  group: games.filter((game) => game !== folder).map((game) => `**/${game}/**`),
  message: 'What two games share belongs in common/.',
});
const outsideEngines = {
  regex: '^[^.]|/common/(?!engine/)',
  message: 'An engine imports only engine code.',
};

export default defineConfig(
  { ignores: ['dist', 'coverage', 'test/**/fixtures'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['{components,demo}/**/*.ts'],
    extends: [
      ts.configs.strictTypeChecked,
      lit['flat/recommended'],
      wc['flat/recommended'],
      litA11y.configs.recommended,
    ],
    languageOptions: { parserOptions: { project: ['tsconfig.json', 'tsconfig.engine.json'] } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['test/**'],
    extends: [ts.configs.base],
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
  },
  { files: ['test/**/*.ts'] },
  {
    files: ['demo/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { group: ['**/components/**'], message: 'The demo uses the public API alone.' },
          ],
        },
      ],
    },
  },
  [...games, 'common'].flatMap((folder) => [
    {
      files: [`components/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns: [otherGames(folder)] }] },
    },
    {
      files: [`components/${folder}/engine/**`],
      rules: {
        'no-restricted-imports': ['error', { patterns: [otherGames(folder), outsideEngines] }],
        'no-restricted-globals': ['error', 'Date', 'performance', 'globalThis'],
        'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      },
    },
  ]),
);
