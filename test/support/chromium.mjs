import { launch } from 'puppeteer-core';
import { chromiumFlags, findChromium } from '../../scripts/lib/browsers.mjs';

export const launchChromium = () => launch({ executablePath: findChromium(), args: chromiumFlags });
