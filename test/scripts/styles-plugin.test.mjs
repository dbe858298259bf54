import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { minifyStyles } from '../../scripts/lib/styles-plugin.mjs';

describe('minifyStyles', () => {
  it('minifies CSS, and keeps later code on its line for source maps', () => {
    const source = 'css`\n  /* why */\n  a {\n    top: 0px;\n  }\n`;\nnext();';
    assert.equal(minifyStyles(source), 'css`a{top:0}`\n\n\n\n\n;\nnext();');
  });

  it('leaves markup and other templates alone', () => {
    const source = 'html`<p>\n  ${a}\n  ${b}\n</p>` + `a\n  b` + other`c\n  d`;';
    assert.equal(minifyStyles(source), source);
  });
});
