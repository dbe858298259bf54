import { chromeLauncher } from '@web/test-runner';
import { chromiumFlags, findChromium, findFirefox, findWebKitDriver } from './browsers.mjs';
import { webKitLauncher } from './webkit-launcher.mjs';

const named = (name, launchOptions) => Object.assign(chromeLauncher({ launchOptions }), { name });

const LAUNCHERS = {
  chromium: () => named('Chromium', { executablePath: findChromium(), args: chromiumFlags }),
  firefox: () => named('Firefox', { executablePath: findFirefox(), browser: 'firefox' }),
  webkit: () => webKitLauncher(findWebKitDriver()),
};

/** The test runner's launchers for a list such as `chromium,firefox,webkit`. */
export function launchersFor(list) {
  return list.split(',').map((name) => {
    const launcher = LAUNCHERS[name.trim().toLowerCase()];
    if (launcher) return launcher();
    throw new Error(`BROWSERS may name ${Object.keys(LAUNCHERS).join(', ')}, but not "${name}".`);
  });
}
