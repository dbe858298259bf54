import { launch } from 'puppeteer-core';
import { findFirefox } from '../../scripts/lib/browsers.mjs';

export const launchFirefox = () => launch({ browser: 'firefox', executablePath: findFirefox() });
