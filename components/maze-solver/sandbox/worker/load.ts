import type { Program } from '../../judge/javascript/program.js';

declare function importScripts(url: string): void;

type Solve = (maze: unknown) => unknown;
type Exports = Partial<Record<string, unknown>>;

/** Finds the function whether or not it is exported. It is put first so that it moves no line. */
const FINDER = `function __solveMaze(){return typeof solveMaze=="function"?solveMaze:undefined};`;

export function scriptUrl(text: string): string {
  return URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
}

export function importUrl(url: string): Promise<Exports> {
  return import(url) as Promise<Exports>;
}

/** The address of the program, with its imports pointed at the starter's classes. */
export function programUrl({ source, imports, isModule }: Program): string {
  const linked = imports.reduceRight((text, { from, to, gives }) => {
    const file = `export const {Direction,Point,Maze}=__starter;export default __starter.${gives}`;
    return text.slice(0, from) + scriptUrl(file) + text.slice(to);
  }, source);
  return scriptUrl(isModule ? `export ${FINDER}${linked}` : linked);
}

/** Runs the program's top level and returns its `solveMaze`, if it has one. */
export async function loadSolution(url: string, isModule: boolean): Promise<Solve | undefined> {
  const commonJs = { exports: {} as Exports };
  let exports = self as unknown as Exports;
  if (isModule) {
    exports = await importUrl(url);
  } else {
    // A classic script, since many lean on what strict mode forbids.
    Object.assign(self, { module: commonJs, exports: commonJs.exports });
    importScripts(url);
    importScripts(scriptUrl(FINDER));
  }
  const declared = (exports.__solveMaze as () => unknown)();
  const main = (isModule ? exports.default : commonJs.exports) as Exports | undefined;
  return [exports.solveMaze, declared, main?.solveMaze, main].find(
    (candidate): candidate is Solve => typeof candidate === 'function',
  );
}
