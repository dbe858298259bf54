import { silenceOf, type Row } from '../../components/classroom/report/marks.js';
import { baseName } from '../../components/classroom/roster/class-file.js';
import { UsageError } from '../usage-error.js';

/** Fewer students may well have made the same mistake. */
const LEAST_STUDENTS = 3;

/** How a program ended before it answered anything, without the name of its file. */
function errorOf(row: Row): string | undefined {
  const silence = silenceOf(row);
  const [stem] = baseName(row.file ?? '').split('.');
  return silence?.isError
    ? silence.message
        .split(/(\W)/)
        .map((word) => (word === stem ? '' : word))
        .join('')
    : undefined;
}

/** No right program can be tried through `--command`, so the class itself has to show a broken one. */
export function refuseSameError(rows: readonly Row[]): void {
  const tried = rows.filter(({ status }) => status === 'graded');
  const errors = new Set(tried.map(errorOf));
  if (tried.length < LEAST_STUDENTS || errors.size > 1 || errors.has(undefined)) return;
  throw new UsageError(
    `All ${tried.length} programs ended with the same error, so --command or what it runs is at fault, and no marks were written:\n${silenceOf(tried[0])?.message ?? ''}\nCheck that its tools are installed, and try it on a right program with --one.`,
  );
}
