import type { Job, Spent } from '../../common/engine/job.js';
import { MEGABYTE } from '../../common/engine/text.js';
import { LONGEST_TEXT } from '../../maze-solver/judge/javascript/protocol.js';
import { OUTPUT_LIMIT, type Ending, type Printout, type RunOptions } from '../program.js';
import type { ConsoleMessage, ConsoleRequest } from './console-run.js';

// eslint-disable-next-line no-control-regex -- A colour code begins with one.
const COLOUR_CODE = /\u001b\[[\d;]*[A-Za-z]/g;

/** The judge's end of a `ConsoleRun`. The worker ran a stranger's code, so its limits are kept here. */
export class ConsoleJob implements Job<Printout, ConsoleMessage> {
  readonly request: ConsoleRequest;
  isCutShort = false;
  /** See `Observations`. */
  lacked?: string;

  readonly #isEnough: RunOptions['isEnough'];
  #output = '';

  constructor(program: ConsoleRequest['program'], options: RunOptions, timeLimit: number) {
    this.request = { program, input: options.input, limit: Math.ceil(timeLimit * options.share) };
    this.#isEnough = options.isEnough;
  }

  note(message: ConsoleMessage): Printout | undefined {
    if (message.type === 'lacks') this.lacked = message.name.slice(0, LONGEST_TEXT);
    if (message.type === 'print') return this.#add(message.text);
    if (message.type === 'threw') return this.threw(message.text, message.line);
    if (message.type === 'timeout') return this.ranOut();
    return message.type === 'ended' ? this.#ended('exited') : undefined;
  }

  ranOut(spent?: Spent): Printout {
    const { limit } = this.request;
    const params = { limit, seconds: limit / 1000 };
    return this.#ended('timeout', { code: spent ?? 'program-timeout', params });
  }

  threw(text: string, line = 0): Printout {
    const params = { error: text.slice(0, LONGEST_TEXT), line };
    return this.#ended('crashed', { code: line ? 'program-threw-at' : 'program-threw', params });
  }

  #add(piece: string): Printout | undefined {
    this.#output += piece;
    const isTooMuch = this.#output.length > OUTPUT_LIMIT;
    this.isCutShort = isTooMuch || Boolean(this.#isEnough?.(piece));
    if (!this.isCutShort) return undefined;
    if (!isTooMuch) return this.#ended('enough', { code: 'program-stopped' });
    const params = { megabytes: OUTPUT_LIMIT / MEGABYTE };
    return this.#ended('too-much-output', { code: 'program-output', params });
  }

  #ended(ending: Ending, problem?: Printout['problem']): Printout {
    const output = this.#output.slice(0, OUTPUT_LIMIT).replace(COLOUR_CODE, '');
    return { ending, output, problem };
  }
}
