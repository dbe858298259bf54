// Packs the package, installs it in a project outside the checkout, and runs the tests on that.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../../scripts/lib/files.mjs';
import { runNodeTests } from '../../scripts/lib/node-tests.mjs';
import { createProject, install, npm, packageJson } from './project.mjs';

const FRAMEWORKS = ['react', 'react-dom', '@types/react', '@types/react-dom', 'vue'];

const project = createProject();
try {
  npm(['pack', '--pack-destination', project], '.');
  const tarball = readdirSync(project).find((name) => name.endsWith('.tgz'));
  const frameworks = FRAMEWORKS.map((name) => `${name}@${packageJson.devDependencies[name]}`);
  install([`./${tarball}`, ...frameworks], project);
  cpSync('test/package/fixtures', project, { recursive: true });

  Object.assign(process.env, { CONSUMER: project, TARBALL: join(project, tarball) });
  const { passed, failed } = await runNodeTests(filesIn('test/package', '.test.mjs'));
  console.log(`\n${passed} passed, ${failed} failed`);
  process.exitCode = failed ? 1 : 0;
} finally {
  rmSync(project, { recursive: true, force: true });
}
