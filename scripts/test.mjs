import { runBrowserTests } from './lib/browser-tests.mjs';
import { filesIn } from './lib/files.mjs';
import { runNodeTests } from './lib/node-tests.mjs';
import { runNode } from './lib/run-node.mjs';

const NODE_TEST_FOLDERS = ['test/pages', 'test/scripts'];

if (!(await runNode('scripts/build.mjs'))) process.exit(1);

const inBrowser = await runBrowserTests();
const inNode = await runNodeTests(NODE_TEST_FOLDERS.flatMap((path) => filesIn(path, '.test.mjs')));

const sum = (kind) => [...inBrowser.totals, inNode].reduce((all, each) => all + each[kind], 0);
console.log(`\n${sum('passed')} passed, ${sum('failed')} failed`);
process.exitCode = inBrowser.succeeded && !sum('failed') ? 0 : 1;
