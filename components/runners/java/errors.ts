// The line that matters in what javac and java write.
import { excerpt } from '../../common/engine/errors.js';
import type { ProcessResult } from '../executors.js';
import { LONGEST_ERROR } from '../process-run.js';
import type { Source } from './source.js';

/** Each source has a numbered folder, since two may need one name. */
export const pathFor = ({ name }: Source, index: number) => `src/${index}/${name}.java`;

/** The first error, under the name that the student gave the file. */
export function compileError(errors: string, sources: readonly Source[]): string | undefined {
  const match = /^src[\\/](\d+)[\\/].*?\.java(:\d+: error: .*)/m.exec(errors);
  if (!match) return undefined;
  const symbol = /^\s*symbol:\s*(.*)/m.exec(errors)?.[1];
  const error = sources[Number(match[1])].path + match[2] + (symbol ? `: ${symbol}` : '');
  return excerpt(error, LONGEST_ERROR);
}

/** Puts an uncaught exception on one line with its place in the student's code. */
export function withException(result: ProcessResult): ProcessResult {
  const start = result.errors.lastIndexOf('Exception in thread "');
  if (result.ending !== 'crashed' || start < 0) return result;
  const trace = result.errors.slice(start);
  if (trace.includes('java.lang.OutOfMemoryError')) return { ...result, ending: 'out-of-memory' };
  const exception = /" (.*)/.exec(trace)?.[1] ?? '';
  // The library's own frames begin with a module, as in `java.base/`.
  const place = /^\s*at (?!puzzleelements\.)[^/(]*\((.+:\d+)\)/m.exec(trace)?.[1];
  return { ...result, errors: place ? `${exception} (${place})` : exception };
}
