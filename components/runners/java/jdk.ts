import { MEGABYTE } from '../../common/engine/text.js';
import type { Executors, Folder, ProcessOptions, ProcessResult } from '../executors.js';
import { MissingTools } from '../language.js';
import { HELPERS } from './launcher.js';

const OLDEST_VERSION = 17;
export const INSTALL = `Install a JDK of version ${OLDEST_VERSION} or later, with its javac on the PATH. On Debian or Ubuntu: apt-get install openjdk-17-jdk-headless, or a later one.`;

/** The folder that classes are compiled into. */
export const CLASSES = 'classes';
const COMPILE_LIMIT_MS = 60_000;
/** The heap, and as much again for the rest of the machine and for anything that it starts. */
const MEMORY_LIMIT = 512 * MEGABYTE;

/** A short run starts soonest with the plain collector and the quick compiler. */
export const MACHINE = [
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-Xms32m',
  '-Xmx256m',
  '-Xss16m',
  '-Dfile.encoding=UTF-8',
  '-Duser.language=en',
  '-Duser.country=US',
  '-Djava.awt.headless=true',
];

/** With no annotation processor, nothing of the student's runs. Inline concatenation starts faster. */
const COMPILER = [
  '-proc:none',
  '-XDstringConcat=inline',
  '-encoding',
  'UTF-8',
  '-nowarn',
  '-Xmaxerrs',
  '1',
];

/** The machine's Java tools. */
export class Jdk {
  private constructor(readonly home: string) {}

  /** It asks the compiler itself, since what is on the PATH may be a link, a shim or a stub. */
  static async find(executors: Executors): Promise<Jdk> {
    const facts = (await executors.ask(['javac', '-J-XshowSettings:properties', '-version'])) ?? '';
    const home = /^\s*java\.home = (.+?)\r?$/m.exec(facts)?.[1];
    const version = /^\s*java\.specification\.version = (\S+)/m.exec(facts)?.[1];
    if (!home || !version) throw new MissingTools(`No working Java compiler was found. ${INSTALL}`);
    if (Number(version) < OLDEST_VERSION)
      throw new MissingTools(`Java ${version} is too old. ${INSTALL}`);
    return new Jdk(home);
  }

  compile(folder: Folder, paths: readonly string[], signal: AbortSignal): Promise<ProcessResult> {
    const machine = MACHINE.map((option) => `-J${option}`);
    const words = [
      `${this.home}/bin/javac`,
      ...machine,
      ...COMPILER,
      '-cp',
      CLASSES,
      '-d',
      CLASSES,
      ...paths,
    ];
    return folder.build(words, { timeLimit: COMPILE_LIMIT_MS, memoryLimit: MEMORY_LIMIT, signal });
  }

  /** Runs the first of the `classes` that has a main method. */
  run(folder: Folder, classes: readonly string[], options: ProcessOptions): Promise<ProcessResult> {
    const launcher = ['-cp', `${folder.path}/${CLASSES}`, `${HELPERS}.Launcher`];
    const words = [`${this.home}/bin/java`, ...MACHINE, ...launcher, ...classes];
    return folder.run(words, { ...options, memoryLimit: MEMORY_LIMIT });
  }
}
