// Standard error, where the command says how it is getting on.

/** What would move the cursor, recolour the screen or turn the rest of a line round. */
const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const CLEAR_LINE = '\r\u001b[K';
const BAR_WIDTH = 24;

/** A student's text as one harmless line. */
export const plainLine = (text: string) =>
  text.replace(CONTROLS, (control) => (/\s/.test(control) ? ' ' : '\ufffd'));

export function tell(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${plainLine(message)}\n`);
}

/** A bar on a terminal, and a line for each tenth in a log. */
export function showProgress(done: number, total: number): void {
  const text = `Marked ${done} of ${total}`;
  if (process.stderr.isTTY) {
    const bar = '█'.repeat(Math.round((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    process.stderr.write(done < total ? `${CLEAR_LINE}${bar} ${text}` : CLEAR_LINE);
  } else if (Math.floor((done * 10) / total) > Math.floor(((done - 1) * 10) / total) && done > 0) {
    tell(text);
  }
}
