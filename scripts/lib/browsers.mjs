import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const isRoot = process.getuid?.() === 0;

export const chromiumFlags = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Chromium refuses to start its sandbox as root.
  ...(isRoot ? ['--no-sandbox'] : []),
];

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findInUsualPlaces() {
  const mac = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
    (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
  );
  const windows = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .map((name) => process.env[name])
    .filter(Boolean)
    .flatMap((folder) => [
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]);
  return [...mac, ...windows].find(existsSync);
}

const DEBIAN_INSTALL = 'apt-get update && apt-get install -y chromium';
const INSTALL_COMMANDS = {
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
};

function stop(message) {
  console.error(message);
  process.exit(1);
}

/** The path of a Chromium-based browser. With none, root installs one; others are told how to. */
export function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) return existsSync(chosen) ? chosen : stop(`CHROME_PATH names no file: ${chosen}`);

  const found =
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome') ??
    findInUsualPlaces();
  if (found) return found;

  if (isRoot && findOnPath('apt-get')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execSync(DEBIAN_INSTALL, { stdio: 'inherit', env });
    return findOnPath('chromium');
  }
  const command = INSTALL_COMMANDS[process.platform] ?? `sudo sh -c '${DEBIAN_INSTALL}'`;
  return stop(`No browser was found. Set CHROME_PATH, or install one:\n\n  ${command}\n`);
}

export function findFirefox() {
  return (
    process.env.FIREFOX_PATH ||
    findOnPath('firefox-esr', 'firefox') ||
    stop('Firefox was not found. Set FIREFOX_PATH, or put it on PATH.')
  );
}

export function findWebKitDriver() {
  return (
    (findOnPath('Xvfb') && findOnPath('WebKitWebDriver')) ||
    stop('WebKit needs WebKitWebDriver and Xvfb. On Debian: apt-get install webkit2gtk-driver xvfb')
  );
}
