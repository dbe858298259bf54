// Lets `npm start` and `npm test` work on a fresh clone. It may import only what Node has.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = readJson('package.json');
const { packages } = readJson('package-lock.json');

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing dependencies…');
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
