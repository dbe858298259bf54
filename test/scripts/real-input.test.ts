// The component tests rely on this in every browser, and WebKit's launcher is our own.
import { expect, fixture, html } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';

function summary(event: Event): string {
  if (event instanceof KeyboardEvent) {
    return event.shiftKey && event.key !== 'Shift' ? `Shift+${event.key}` : event.key;
  }
  const { type, clientX, clientY, buttons } = event as PointerEvent;
  return `${type} ${clientX},${clientY} ${buttons}`;
}

function record(target: EventTarget, types: string[]): string[] {
  const log: string[] = [];
  for (const type of types) {
    target.addEventListener(type, (event) => {
      if (event.isTrusted) log.push(summary(event));
    });
  }
  return log;
}

describe('the test browser', () => {
  const fullPage = () => fixture(html`<div style="position: fixed; inset: 0"></div>`);

  afterEach(() => resetMouse());

  it('has a viewport of 800 by 600', () => {
    expect([innerWidth, innerHeight]).to.eql([800, 600]);
  });

  it('drags with a real mouse', async () => {
    const types = ['pointermove', 'pointerdown', 'pointerup'];
    const page = await fullPage();
    await sendMouse({ type: 'move', position: [10, 20] });
    const log = record(page, types);
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [790, 590] });
    await sendMouse({ type: 'up' });
    expect(log).to.eql(['pointerdown 10,20 1', 'pointermove 790,590 1', 'pointerup 790,590 0']);
  });

  it('clicks, and lets go of a button on reset', async () => {
    const log = record(await fullPage(), ['pointerup']);
    await sendMouse({ type: 'click', position: [30, 40] });
    await sendMouse({ type: 'move', position: [50, 60] });
    await sendMouse({ type: 'down' });
    await resetMouse();
    expect(log).to.eql(['pointerup 30,40 0', 'pointerup 50,60 0']);
  });

  it('presses and holds real keys', async () => {
    const button = await fixture<HTMLElement>(html`<button>Go</button>`);
    const log = record(button, ['keydown']);
    button.focus();
    await sendKeys({ down: 'Shift' });
    await sendKeys({ press: 'ArrowLeft' });
    await sendKeys({ press: 'ArrowUp' });
    await sendKeys({ up: 'Shift' });
    await sendKeys({ press: 'Enter' });
    await sendKeys({ press: ' ' });
    expect(log).to.eql(['Shift', 'Shift+ArrowLeft', 'Shift+ArrowUp', 'Enter', ' ']);
  });

  it('tabs to a field and types', async () => {
    const form = await fixture(html`<div><input /><input /></div>`);
    const [first, second] = form.querySelectorAll('input');
    first.focus();
    await sendKeys({ press: 'Tab' });
    await sendKeys({ type: 'Ab 1,۲' });
    expect(second.matches(':focus-visible')).to.equal(true);
    expect(second.value).to.equal('Ab 1,۲');
  });
});
