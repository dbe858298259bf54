import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { runTool, TARBALL } from './consumer.mjs';

describe('the tarball', () => {
  it('passes publint', () => {
    assert.match(runTool('publint', 'publint', ['run', TARBALL, '--strict']), /All good/);
  });

  it('passes are-the-types-wrong', () => {
    const args = [TARBALL, '--profile', 'esm-only', '--no-definitely-typed', '--format', 'ascii'];
    assert.match(runTool('@arethetypeswrong/cli', 'attw', args), /puzzle-elements\/maze-solver/);
  });
});
