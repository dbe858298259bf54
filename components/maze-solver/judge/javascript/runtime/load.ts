import type { Program } from '../program.js';
import { starterNameOf, type StarterName } from '../starter-files.js';

export type Exports = Partial<Record<string, unknown>>;
export type Starter = Record<StarterName, object>;
export type Solve = (maze: unknown) => unknown;

/** How a JavaScript engine is given code. */
export interface CodeHost {
  /** An address for a text, which a module may import and a stack trace will name. */
  addressOf(text: string): string;
  importModule(address: string): Promise<Exports>;
  /** As a classic script, since many lean on what strict mode forbids. */
  runScript(address: string): void;
}

/** Finds the function whether or not it is exported. It is put first so that it moves no line. */
const FINDER = `function __solveMaze(){return typeof solveMaze=="function"?solveMaze:undefined};`;

const world = globalThis as unknown as Exports;

/** The address of the program, with its imports pointed at the starter's classes. */
export function link(
  { source, imports, isModule }: Program,
  starter: Starter,
  host: CodeHost,
): string {
  world.__starter = starter;
  const names = Object.keys(starter).join();
  const linked = imports.reduceRight((text, { from, to, gives }) => {
    const file = `export const {${names}}=__starter;export default __starter.${gives}`;
    return text.slice(0, from) + host.addressOf(file) + text.slice(to);
  }, source);
  return host.addressOf(isModule ? `export ${FINDER}${linked}` : linked);
}

/** A module of Node's may be required for a part that never runs here, so only its use is refused. */
function absentModule(name: string): unknown {
  const refuse = () => {
    throw new Error(`“${name}” cannot be required here`);
  };
  const absent: unknown = new Proxy(function () {}, {
    get: () => absent,
    apply: refuse,
    construct: refuse,
  });
  return absent;
}

/** Each file can be used as its class, or as an object of classes. */
function requireFrom(starter: Starter) {
  return (specifier: string) => {
    const name = starterNameOf(specifier);
    if (!name) return absentModule(specifier);
    const members: Partial<Record<PropertyKey, unknown>> = {
      __proto__: null,
      ...starter,
      default: starter[name],
    };
    return new Proxy(starter[name], {
      get: (main, key) => members[key] ?? (Reflect.get(main, key) as unknown),
    });
  };
}

function firstFunction(...candidates: unknown[]): Solve | undefined {
  return candidates.find((candidate): candidate is Solve => typeof candidate === 'function');
}

/** Runs the program's top level, and finds its `solveMaze` in any of the places that it may be. */
export async function loadSolution(
  address: string,
  isModule: boolean,
  starter: Starter,
  host: CodeHost,
) {
  const commonJs = { exports: {} as Exports };
  let exports = world;
  if (isModule) {
    exports = await host.importModule(address);
  } else {
    const finder = host.addressOf(FINDER);
    Object.assign(world, {
      module: commonJs,
      exports: commonJs.exports,
      require: requireFrom(starter),
    });
    host.runScript(address);
    host.runScript(finder);
  }
  const declared = (exports.__solveMaze as () => unknown)();
  const main = (isModule ? exports.default : commonJs.exports) as Exports | undefined;
  const solve = firstFunction(exports.solveMaze, declared, main?.solveMaze, main, world.solveMaze);
  return { solve, isExported: isModule && solve === exports.solveMaze };
}
