import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sandboxHash } from '../../scripts/lib/sandbox-hash.mjs';

// If this fails, mend the script or the build. A new hash would stop Run and Grade on every page
// whose Content Security Policy lists this one.
test('the sandbox’s relay has the hash that it was released with', async () => {
  assert.equal(await sandboxHash(), 'sha256-DvjcS21B3u/Sm4BQVWf1zPZqwwyELxKD3klRe4DmG5A=');
});
