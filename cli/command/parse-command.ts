import { resolve } from 'node:path';
import { UsageError } from '../usage-error.js';

export const FILE = '{file}';

/** A program and its arguments, in which `{file}` stands for the student's file. */
export type Command = readonly string[];

const WORD = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;
const QUOTED = /"[^"]*"|'[^']*'/g;

/** Splits at spaces outside quotes. A backslash is plain, since Windows paths are full of them. */
export function parseCommand(text: string): Command {
  const unquoted = text.replace(QUOTED, '');
  if (/["']/.test(unquoted)) throw new UsageError('--command has a quote that is never closed.');
  const operator = /[|&<>]+|;(?=\s|$)/.exec(unquoted)?.[0];
  if (operator) {
    throw new UsageError(
      `--command is run with no shell, so "${operator}" means nothing. Put the steps in a script, and give --command "./script.sh ${FILE}".`,
    );
  }
  const words = text.match(WORD) ?? [];
  const [program, ...args] = words.map((word) => word.replace(QUOTED, (part) => part.slice(1, -1)));
  if (!program) throw new UsageError(`--command names no program. Try "python3 ${FILE}".`);

  // It will start in the student's folder, where the teacher's relative path means nothing.
  const isTeachersPath = /[\\/]/.test(program) && !program.includes(FILE);
  return [isTeachersPath ? resolve(program) : program, ...args];
}
