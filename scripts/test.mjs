import { runBrowserTests } from './lib/browser-tests.mjs';
import { filesIn, UNIT_TEST } from './lib/files.mjs';
import { runNodeTests } from './lib/node-tests.mjs';
import { runNode } from './lib/run-node.mjs';

/** These need the registry, or Python and Java, so `.ci/run` runs them. */
const RUN_APART = ['test/package/', 'test/languages/'];

if (!(await runNode('scripts/build.mjs'))) process.exit(1);

const inBrowser = await runBrowserTests();
const inNode = await runNodeTests([
  'test/units.mjs',
  ...filesIn('test', '.test.mjs').filter(
    (path) => !UNIT_TEST.test(path) && !RUN_APART.some((folder) => path.startsWith(folder)),
  ),
]);

const sum = (kind) => [...inBrowser.totals, inNode].reduce((all, each) => all + each[kind], 0);
console.log(`\n${sum('passed')} passed, ${sum('failed')} failed`);
process.exitCode = inBrowser.succeeded && !sum('failed') ? 0 : 1;
