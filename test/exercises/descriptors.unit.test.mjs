// What a new exercise or language must bring along.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { describe, it } from 'node:test';
import { importSource } from '../support/source.mjs';

const { wayFor } = await importSource('components/exercises/exercise.ts');
const { EXERCISES } = await importSource('components/exercises/exercises.ts');
const { LANGUAGES } = await importSource('components/runners/languages.ts');

describe('each exercise', () => {
  for (const exercise of EXERCISES) {
    const { name, texts, usualLanguage } = exercise;
    const languages = LANGUAGES.filter((language) => wayFor(exercise, language));

    it(`${name} has its page, and a starter and stated limits in each language that it takes`, () => {
      const handout = `components/exercises/${name}/handout`;
      const paths = [
        ...['statement', 'hand-in', 'practice'].map((part) => `${handout}/${part}.html`),
        ...languages.flatMap((language) => [
          `${handout}/starter/${language.name}`,
          ...['en', 'fa'].map(
            (tongue) => `components/runners/${language.name}/handout/${tongue}.html`,
          ),
        ]),
      ];
      assert.deepEqual(
        paths.filter((path) => !existsSync(path)),
        [],
      );
      assert.ok(languages.some((language) => language.name === usualLanguage));
    });

    it(`${name} has Persian for each of its texts`, () => {
      assert.deepEqual(
        Object.keys(texts.en).filter((code) => !texts.fa[code]),
        [],
      );
    });
  }
});
