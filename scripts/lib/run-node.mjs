import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs a script in this same Node, with no shell between. Resolves to whether it succeeded. */
export async function runNode(script, ...args) {
  const [code] = await once(
    spawn(process.execPath, [script, ...args], { stdio: 'inherit' }),
    'exit',
  );
  return code === 0;
}
