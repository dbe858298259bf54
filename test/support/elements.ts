import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../components/index.js';

export const TAGS = ['treasure-square', 'maze-solver', 'brick-ball'];

afterEach(() => scrollTo(0, 0));

export async function frames(count = 2) {
  for (let frame = 0; frame < count; frame++) await nextFrame();
}

export const until = (condition) => waitUntil(condition, String(condition), { timeout: 15_000 });

/** Renders markup and returns the first game in it, laid out and painted. */
export async function mount(markup) {
  const box = await fixture(`<div>${markup}</div>`);
  await frames();
  return box.querySelector(TAGS.join());
}

export const partOf = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]`);

export const textOf = (node) => node?.textContent.replace(/\s+/g, ' ').trim();

export const spoken = (element) => textOf(element.shadowRoot.querySelector('[role=status]'));

export function controlOf(element, name) {
  return [...element.shadowRoot.querySelectorAll('button, select, input')].find(
    (control) => (control.getAttribute('aria-label') ?? textOf(control)) === name,
  );
}

export function choose(element, name, value) {
  const select = controlOf(element, name);
  select.value = value;
  select.dispatchEvent(new Event('change'));
}

/** A list that fills with `[type, detail]` as the events reach `target`. */
export function record(target, ...types) {
  const events = [];
  for (const type of types)
    target.addEventListener(type, ({ detail }) => events.push([type, detail]));
  return events;
}

export const moveMouse = (x, y) =>
  sendMouse({ type: 'move', position: [Math.round(x), Math.round(y)] });

export function releaseMouseAfterEach() {
  afterEach(() => resetMouse());
}

/** With the real mouse. */
export async function click(control) {
  control.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  await sendMouse({
    type: 'click',
    position: [left + width / 2, top + height / 2].map(Math.round),
  });
  await frames();
}

export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
  await frames(1);
}

export async function pressHolding(modifier, ...keys) {
  await sendKeys({ down: modifier });
  await press(...keys);
  await sendKeys({ up: modifier });
}

export function expectError(element, code, events) {
  expect(events.at(-1)[1].code).to.equal(code);
  expect(textOf(partOf(element, 'error'))).to.equal(events.at(-1)[1].message);
  expect(partOf(element, 'error').offsetHeight).to.be.above(0);
}

/** Holds back every `fetch` of a test until the test answers it. */
export function holdFetches() {
  const requests = [];
  const realFetch = window.fetch;
  beforeEach(() => {
    requests.length = 0;
    window.fetch = (url, { signal }) =>
      new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason));
        requests.push({ url, signal, answer: (...args) => resolve(new Response(...args)) });
      });
  });
  afterEach(() => (window.fetch = realFetch));
  return requests;
}

/** Browsers differ on whether a scripted event may be given files, so it is set by hand. */
export function transfer(type, field, content) {
  const data = new DataTransfer();
  if (typeof content === 'string') data.setData('text/plain', content);
  else data.items.add(content);
  const event = new Event(type, { bubbles: true, composed: true, cancelable: true });
  return Object.assign(event, { [field]: data });
}
