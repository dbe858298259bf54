// Runs the tests that need no browser and no build, in one process, so that each module is compiled
// once. Arguments keep only the files whose path has one of them in it.
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { filesIn, UNIT_TEST } from '../scripts/lib/files.mjs';
import { importSource } from './support/source.mjs';

// Those in TypeScript run in the browsers too, where Mocha gives them these.
Object.assign(globalThis, { after, afterEach, before, beforeEach, describe, it });

const filters = process.argv.slice(2);
const files = filesIn('test', '').filter(
  (path) =>
    UNIT_TEST.test(path) && (!filters.length || filters.some((each) => path.includes(each))),
);
if (!files.length) throw new Error(`No unit test has “${filters.join('” or “')}” in its path.`);
for (const path of files) await importSource(path);
