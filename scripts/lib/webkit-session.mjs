import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './free-port.mjs';

const START_TIMEOUT = 30_000;

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKitWebDriver: ${value.error}: ${value.message}`);
  return value;
}

async function untilReady(address) {
  const deadline = Date.now() + START_TIMEOUT;
  while (!(await request('GET', `${address}/status`).catch(() => false))) {
    if (Date.now() > deadline) throw new Error('WebKitWebDriver did not start.');
    await sleep(100);
  }
}

function start(program, args, options) {
  const child = spawn(program, args, options);
  process.once('exit', () => child.kill());
  return child;
}

/** WebKitGTK has no headless mode, so it gets a virtual display. */
async function startDisplay() {
  const args = ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'];
  const xvfb = start('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(xvfb.stdout, 'data', { signal: AbortSignal.timeout(START_TIMEOUT) });
  return { xvfb, display: `:${Number(number)}` };
}

/** Opens WebKit. `send(method, path, body)` gives its session a WebDriver command. */
export async function openWebKit(driverPath) {
  const { xvfb, display } = await startDisplay();
  const port = await freePort();
  // With no GPU, its compositor's thread may crash, and take the whole run with it.
  const settings = { DISPLAY: display, GDK_BACKEND: 'x11', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const env = { ...process.env, ...settings };
  const driver = start(driverPath, [`--port=${port}`], { env, stdio: 'ignore' });
  const address = `http://127.0.0.1:${port}`;
  await untilReady(address);

  const { sessionId } = await request('POST', `${address}/session`, { capabilities: {} });
  const send = (method, path, body) =>
    request(method, `${address}/session/${sessionId}${path}`, body);
  return {
    send,
    async close() {
      try {
        await send('DELETE', '');
      } finally {
        driver.kill();
        xvfb.kill();
      }
    },
  };
}
