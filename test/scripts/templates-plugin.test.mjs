import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { minifyTemplates } from '../../scripts/lib/templates-plugin.mjs';

const minified = (source) => minifyTemplates(source).replaceAll('\n', '');

describe('minifyTemplates', () => {
  it('drops line breaks beside tags and values', () => {
    assert.equal(minified('html`<p>\n  ${a}\n  ${b}\n</p>`'), 'html`<p>${a}${b}</p>`');
  });

  it('keeps a space that is written within a line', () => {
    assert.equal(minified('html`<b>${a}</b>   ${b} c`'), 'html`<b>${a}</b> ${b} c`');
  });

  it('keeps attributes apart', () => {
    assert.equal(minified('html`<a\n  id=${a}\n  hidden\n></a>`'), 'html`<a id=${a} hidden></a>`');
  });

  it('reaches a template inside a template', () => {
    assert.equal(
      minified('html`<p>\n ${html`<b>\n x</b>`}</p>`'),
      'html`<p>${html`<b>x</b>`}</p>`',
    );
  });

  it('minifies CSS', () => {
    assert.equal(minified('css`\n  /* why */\n  a {\n    top: 0px;\n  }\n`'), 'css`a{top:0}`');
  });

  it('leaves other templates alone', () => {
    const source = 'const text = `a\n  b` + other`c\n  d`;';
    assert.equal(minifyTemplates(source), source);
  });

  it('keeps later code on its line, for source maps', () => {
    const lines = minifyTemplates('html`<p>\n  ${a}\n</p>`;\nnext();').split('\n');
    assert.equal(lines[3], 'next();');
  });
});
