import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'coverage', 'cli/init/templates', '**/handout', 'test/**/fixtures'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['{components,cli,demo}/**/*.ts'],
    extends: [
      ts.configs.strictTypeChecked,
      lit['flat/recommended'],
      wc['flat/recommended'],
      litA11y.configs.recommended,
    ],
    languageOptions: {
      parserOptions: { project: ['tsconfig.json', 'tsconfig.engine.json', 'cli/tsconfig.json'] },
    },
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
    // What follows from a seed is the same everywhere.
    files: ['components/*/engine/**', 'components/maze-solver/{formats,model}/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'globalThis'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
