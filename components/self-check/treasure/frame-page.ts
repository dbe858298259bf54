import { excerpt } from '../../common/engine/errors.js';
import { setPatientTimer } from '../../common/sandbox/patient-timer.js';
import type { Limits } from '../../runners/executors.js';
import type { HandIn } from '../../runners/hand-in.js';
import { PageFault, type Page, type Seen } from '../../runners/page.js';
import { Refusal } from '../refusal.js';
import { guestOf } from './frame.js';
import { MISHAPS, type Guest, type Opening, type Report, type Request } from './protocol.js';

/** Some browsers run the frame on this page's own thread, so a loop is stopped well before the limit. */
const LOOP_LIMIT_MS = 3000;
const FRAME_MS = 16;
const REST_MS = 50;
const MOST_RESTS = 40;

export const pause = (milliseconds: number) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Where the student watches. */
export interface Stage {
  /** Shows a new frame in place of the last. */
  newFrame(): HTMLIFrameElement;
  showMouse(spot: Spot): void;
}

/** What was done to a page since it was loaded. */
export interface Visit {
  readonly given: Opening['given'];
  readonly moves: Spot[];
}

/** A student's page in a sandboxed frame, under a made-up mouse. */
export class FramePage implements Page {
  mishap?: Page['mishap'];
  visit: Visit = { given: {}, moves: [] };

  #port?: MessagePort;
  #fault?: PageFault;
  #waiting?: PromiseWithResolvers<unknown>;

  constructor(
    private readonly handIn: HandIn,
    private readonly stage: Stage,
    private readonly limits: Limits,
  ) {
    limits.signal.addEventListener('abort', () => {
      this.#port?.close();
      this.#waiting?.reject(limits.signal.reason);
    });
  }

  get #loopLimit(): number {
    return Math.min(LOOP_LIMIT_MS, this.limits.timeLimit);
  }

  async load(given: Opening['given']): Promise<void> {
    this.limits.signal.throwIfAborted();
    this.#port?.close();
    this.mishap = this.#fault = undefined;
    this.visit = { given, moves: [] };
    const frame = this.stage.newFrame();
    this.stage.showMouse({ x: 0, y: 0 });
    const loading = this.#answer();
    const waiting = this.#waiting;
    frame.addEventListener('load', () => waiting?.resolve(undefined));
    // None of this page's code has run yet, but an earlier one may still hold the frames' process.
    await loading.catch((error: unknown) => {
      throw error instanceof PageFault ? new Refusal({ code: 'frame-stuck' }) : error;
    });

    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Report>) => this.#note(data);
    this.#port = port1;
    const opening: Opening = { handIn: this.handIn, given, loopLimit: this.#loopLimit };
    guestOf(frame)?.postMessage(opening, '*', [port2]);
    await this.#ask('load');
  }

  async rest(): Promise<void> {
    for (let rests = 0; rests < MOST_RESTS; rests++) {
      await pause(REST_MS);
      if (await this.#ask('isAtRest')) return;
    }
  }

  async moveTo(x: number, y: number): Promise<void> {
    this.limits.signal.throwIfAborted();
    this.visit.moves.push({ x, y });
    this.stage.showMouse({ x, y });
    await this.#ask('moveTo', x, y);
  }

  async look(ids: readonly string[]): Promise<(Seen | null)[]> {
    for (let frames = 0; frames < 2; frames++) {
      await pause(FRAME_MS);
      await this.#ask('paint');
    }
    return this.#ask('look', ids);
  }

  covers(id: string, x: number, y: number): Promise<boolean> {
    return this.#ask('covers', id, x, y);
  }

  async #ask<Method extends keyof Guest>(method: Method, ...args: Parameters<Guest[Method]>) {
    this.limits.signal.throwIfAborted();
    if (this.#fault) throw this.#fault;
    this.#port?.postMessage({ method, args } satisfies Request);
    return (await this.#answer()) as Awaited<ReturnType<Guest[Method]>>;
  }

  #answer(): Promise<unknown> {
    const { timeLimit } = this.limits;
    this.#waiting = Promise.withResolvers();
    return this.#waiting.promise.finally(setPatientTimer(() => this.#hang(timeLimit), timeLimit));
  }

  #hang(milliseconds: number): void {
    this.#fail({ code: 'page-hung', params: { seconds: milliseconds / 1000 } });
  }

  #fail(problem: PageFault['problem']): void {
    this.#fault ??= new PageFault(problem);
    this.#waiting?.reject(this.#fault);
  }

  #note(report: Report): void {
    if (report.type === 'answer') this.#waiting?.resolve(report.value);
    else if (report.type === 'hung') this.#hang(this.#loopLimit);
    else if (report.type === 'lost') this.#fail({ code: 'page-lost' });
    else if (MISHAPS.includes(report.code) && !this.#fault) {
      const detail = excerpt(report.detail, 200);
      this.mishap ??= { code: report.code, params: { name: detail, error: detail } };
    }
  }
}
