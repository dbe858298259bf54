import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { elementsOf } from '../../scripts/lib/manifest.mjs';
import { CONSUMER, INSTALLED, TAGS } from './consumer.mjs';
import { evaluate, readJson } from './project.mjs';

const { customElements: manifestPath } = readJson(join(INSTALLED, 'package.json'));
const manifest = readJson(join(INSTALLED, manifestPath));
const elements = elementsOf(manifest);
const namesOf = (items) => items.map(({ name }) => name).sort();

describe('the manifest', () => {
  it('lists the three games and the editor, in modules that ship', () => {
    const tags = elements.map(({ tagName }) => tagName).sort();
    const missing = manifest.modules.filter(({ path }) => !existsSync(join(INSTALLED, path)));
    assert.deepEqual({ tags, missing }, { tags: [...TAGS, 'solution-editor'].sort(), missing: [] });
  });

  for (const { tagName, name, attributes, members, events, cssParts, cssProperties } of elements) {
    it(`has the attributes that ${tagName} observes`, () => {
      const source = `
        import { ${name} } from 'puzzle-elements/${tagName}';
        console.log(JSON.stringify(${name}.observedAttributes.sort()));`;
      assert.deepEqual(namesOf(attributes), evaluate(source, CONSUMER));
    });

    it(`describes all that it lists of ${tagName}, and nothing hidden`, () => {
      const listed = [...attributes, ...members, ...events, ...cssParts, ...cssProperties];
      assert.deepEqual(namesOf(listed.filter(({ description }) => !description)), []);
      assert.deepEqual(namesOf(members.filter(({ privacy }) => privacy)), []);
      assert.ok(!namesOf(members).includes('inputs'));
    });
  }
});
