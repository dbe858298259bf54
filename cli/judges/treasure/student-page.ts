import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { excerpt } from '../../../components/common/engine/errors.js';
import type { Spot } from '../../../components/treasure-square/engine/index.js';
import type { Treasure } from './given-files.js';
import type { Site } from './site.js';

/** What a player sees. A part is `null` if its element is missing. */
export interface Sight {
  readonly text: string | null;
  readonly colour: string | null;
  readonly box: { left: number; top: number; width: number; height: number } | null;
}

export class PageHung extends Error {}

/** Patience is counted in glances, so a busy machine has more of it. */
const GLANCES = 20;
const MILLISECONDS_BETWEEN_GLANCES = 50;

/** Runs in the page. It waits for two frames, as a page may paint in the next one. */
async function readSight(): Promise<Sight> {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const square = document.getElementById('square');
  return {
    text: document.getElementById('level')?.innerText.trim() ?? null,
    colour: square && getComputedStyle(square).backgroundColor,
    box: square && (square.getBoundingClientRect().toJSON() as Sight['box']),
  };
}

/** A student's page under a real mouse. Spots are counted from the square's corner. */
export class StudentPage {
  /** The first error or missing file since the page was loaded, which may explain a failure. */
  mishap?: string;

  private corner: Spot = { x: 0, y: 0 };

  constructor(
    private readonly page: Page,
    private readonly site: Site,
    private readonly timeLimit: number,
  ) {
    page.on('dialog', (dialog) => void dialog.accept().catch(() => undefined));
    page.on('pageerror', (error) => {
      const [firstLine] = String(error).replaceAll(`${site.origin}/`, '').split('\n');
      this.mishap ??= `The page threw ${excerpt(firstLine, 200)}`;
    });
    page.on('requestfailed', (request) => {
      // Our own files fail only when a reload cuts them off.
      if (!request.url().startsWith(site.origin)) this.noteMissing(request.url());
    });
    page.on('response', (response) => {
      if (response.status() === 404) this.noteMissing(response.url());
    });
  }

  /** Starts afresh, with the mouse outside the square. */
  async load(levels: readonly Treasure[]): Promise<void> {
    const { page, site } = this;
    site.levels = levels;
    await this.inTime(page.mouse.move(0, 0));
    if (page.url().startsWith(site.origin)) {
      await this.inTime(page.evaluate('localStorage.clear(); sessionStorage.clear()'));
    }
    this.mishap = undefined;
    await this.inTime(page.goto(`${site.origin}/index.html`, { timeout: 0 }));
    await this.rest();
  }

  /** Lets what the page is fetching arrive. One that never stops is played as it is. */
  async rest(): Promise<void> {
    await this.page.waitForNetworkIdle({ idleTime: 50, timeout: 2000 }).catch(() => undefined);
    await this.look();
  }

  async moveTo({ x, y }: Spot): Promise<void> {
    await this.inTime(this.page.mouse.move(this.corner.x + x, this.corner.y + y));
  }

  /** Whether `#level` lies over a spot, as a heading does with its margin. */
  isUnderText({ x, y }: Spot): Promise<boolean> {
    const isText = (x: number, y: number) => !!document.elementFromPoint(x, y)?.closest('#level');
    return this.inTime(this.page.evaluate(isText, this.corner.x + x, this.corner.y + y));
  }

  async look(): Promise<Sight> {
    const sight = await this.inTime(this.page.evaluate(readSight));
    if (sight.box) this.corner = { x: Math.ceil(sight.box.left), y: Math.ceil(sight.box.top) };
    return sight;
  }

  /** Looks until the sight is as wanted or patience ends, and gives the last sight. */
  async waitFor(isWanted: (sight: Sight) => boolean, nudge?: () => Promise<void>): Promise<Sight> {
    for (let glance = 1; ; glance++) {
      await nudge?.();
      const sight = await this.look();
      if (isWanted(sight) || glance === GLANCES) return sight;
      await sleep(MILLISECONDS_BETWEEN_GLANCES);
    }
  }

  private noteMissing(url: string): void {
    const name = url.replace(`${this.site.origin}/`, '');
    if (name === 'favicon.ico') return;
    const why = name === url ? 'there is no internet here' : 'the hand-in has no such file';
    this.mishap ??= `The page asked for ${excerpt(name, 200)}, but ${why}.`;
  }

  private inTime<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new PageHung(`The page hung for ${this.timeLimit / 1000} s.`));
      const timer = setTimeout(giveUp, this.timeLimit);
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
