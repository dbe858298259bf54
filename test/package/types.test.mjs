import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { runTool } from './consumer.mjs';

// The fixtures hold wrong uses too, each marked as an expected error. Libraries are checked as well.
describe('a consumer type-checks', () => {
  it('with tags, events and engines', () => {
    assert.equal(runTool('typescript', 'tsc', ['-p', 'plain']), '');
  });

  it('with engines alone, and no DOM', () => {
    assert.equal(runTool('typescript', 'tsc', ['-p', 'engines']), '');
  });

  it('with React JSX', () => {
    assert.equal(runTool('typescript', 'tsc', ['-p', 'react']), '');
  });

  it('with Vue templates', () => {
    assert.equal(runTool('vue-tsc', 'vue-tsc', ['-p', 'vue']), '');
  });
});
