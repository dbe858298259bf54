// What a browser can run, against which QuickJS's gaps are told from a student's mistakes.
import { parse } from 'acorn';
import globals from 'globals';

/** The page's sandbox takes these away. */
const WITHHELD = ['postMessage', 'Worker'];

export const WORKER_GLOBALS = Object.keys({ ...globals.builtin, ...globals.worker }).filter(
  (name) => !WITHHELD.includes(name),
);

export function isStandard(text: string, sourceType: 'script' | 'module'): boolean {
  try {
    parse(text, { ecmaVersion: 'latest', sourceType });
    return true;
  } catch {
    return false;
  }
}
