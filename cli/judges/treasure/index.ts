import { addAbortListener } from 'node:events';
import { launch, type Browser } from 'puppeteer-core';
import { excerpt } from '../../../components/common/engine/errors.js';
import { Random } from '../../../components/common/engine/random.js';
import { UnreadableHandIn, UsageError, type Check, type ExerciseJudge } from '../exercise-judge.js';
import { CHECKS, Mistake, type TreasureCheck } from './checks.js';
import { chromeFlags, findChrome } from './find-chrome.js';
import { EXERCISE_LEVELS } from './given-files.js';
import { Site } from './site.js';
import { PageHung, StudentPage } from './student-page.js';

export const TREASURE_CHECKS = CHECKS.map(({ name }) => name);

export interface TreasureJudgeOptions {
  readonly seed: string;
  /** For the page to load or to answer one movement, in milliseconds. */
  readonly timeLimit?: number;
}

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

async function startChrome(executablePath: string, site: Site): Promise<Browser> {
  const args = [
    ...chromeFlags,
    // Chrome would spend a second on an address bar that nobody sees.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
    `--proxy-server=${site.origin}`,
    // Loopback, name look-ups and WebRTC would each go round the proxy.
    '--proxy-bypass-list=<-loopback>',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  ];
  try {
    return await launch({
      executablePath,
      args,
      pipe: true,
      downloadBehavior: { policy: 'deny' },
      ignoreDefaultArgs: ['--disable-popup-blocking'],
      // The command hears these, and aborts.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    const reason = excerpt(messageOf(error), 500);
    throw new UsageError(`${executablePath} did not start. CHROME_PATH picks another. ${reason}`);
  }
}

async function runCheck(check: TreasureCheck, page: StudentPage, seed: string): Promise<Check> {
  const { name } = check;
  const random = new Random(`${seed} ${name}`);
  const levels = check.drawLevels?.(random) ?? EXERCISE_LEVELS;
  try {
    await page.load(levels);
    await check.run({ page, levels, random });
    return { name, passed: true, counts: true, verdict: 'passed', message: '' };
  } catch (error) {
    const verdict = error instanceof PageHung ? 'timeout' : 'failed';
    const isExplained = error instanceof Mistake || error instanceof PageHung;
    const cause = isExplained ? error.message : 'The page crashed, or went to another address.';
    const message = [cause, page.mishap].join(' ').trim();
    return { name, passed: false, counts: true, verdict, message, replay: { levels } };
  }
}

function reasonToSkip({ requires }: TreasureCheck, done: readonly Check[]): string | undefined {
  if (done.some(({ verdict }) => verdict === 'timeout')) return 'Skipped, since the page hung.';
  const unmet = done.find(({ name, passed }) => name === requires?.name && !passed);
  return unmet && `Skipped, since it needs “${unmet.name}”.`;
}

async function runChecks(page: StudentPage, seed: string): Promise<Check[]> {
  const done: Check[] = [];
  for (const check of CHECKS) {
    const message = reasonToSkip(check, done);
    const skipped = { name: check.name, passed: false, counts: true, verdict: 'skipped' };
    done.push(message ? { ...skipped, message } : await runCheck(check, page, seed));
  }
  return done;
}

/** Each student has a browser of their own, so that no page can spoil another's mark. */
export function treasureJudge({ seed, timeLimit = 15_000 }: TreasureJudgeOptions): ExerciseJudge {
  const executablePath = findChrome();

  async function play(site: Site, signal: AbortSignal): Promise<Check[]> {
    const browser = await startChrome(executablePath, site);
    let closing: Promise<void> | undefined;
    const close = () => (closing ??= browser.close());
    const listening = addAbortListener(AbortSignal.any([signal]), () => void close());
    try {
      const page = new StudentPage(await browser.newPage(), site, timeLimit);
      const checks = await runChecks(page, seed);
      if (site.wasBypassed) {
        throw new UsageError(
          `${executablePath} ignores our proxy, so pages could reach the network. CHROME_PATH picks another.`,
        );
      }
      if (browser.connected) return checks;
      throw new UnreadableHandIn('The browser ended while it played this page.');
    } finally {
      listening[Symbol.dispose]();
      await close();
      signal.throwIfAborted();
    }
  }

  return {
    async mark(handIn, signal) {
      signal.throwIfAborted();
      const site = await Site.serve(handIn);
      return play(site, signal).finally(() => site.close());
    },
    close: () => Promise.resolve(),
  };
}
