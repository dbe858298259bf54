import { expect, fixture, oneEvent } from '@open-wc/testing';
import { define } from '../../components/common/puzzle-element.js';
import { colourAt } from '../support/board.js';
import { frames, mount, partOf, record, TAGS, textOf, until } from '../support/elements.js';

const EXAMPLES = {
  'treasure-square': {
    prefix: 'treasure',
    name: 'levels',
    good: ['[[1,2],[3,4]]', '[[5,6]]'],
    bad: '[[1]]',
    state: (element) => element.levelCount,
    states: [2, 1],
    works(element) {
      const square = partOf(element, 'square');
      const { left, top } = square.getBoundingClientRect();
      const shadeAfter = (target, x) => {
        target.dispatchEvent(new MouseEvent('mousemove', { clientX: left + x, clientY: top + 2 }));
        return square.style.backgroundColor;
      };
      expect(shadeAfter(square, 101)).to.equal('rgb(205, 205, 205)');
      expect(shadeAfter(element.ownerDocument, 900)).to.equal('rgb(0, 0, 0)');
    },
  },
  'maze-solver': {
    prefix: 'maze',
    name: 'cols',
    good: ['7', '9'],
    bad: '4',
    state: (element) => element.current.width,
    states: [7, 9],
    async works(element) {
      const canvas = element.shadowRoot.querySelector('canvas');
      element.style.width = '300px';
      await until(() => Math.abs(canvas.width - canvas.offsetWidth * devicePixelRatio) < 1);
      expect(colourAt(element, 0, 0)).to.equal('43,55,70');
      element.style.width = '400px';
    },
  },
  'brick-ball': {
    prefix: 'brick',
    name: 'length',
    good: ['7', '9'],
    bad: '2',
    state: (element) => element.frame.bricks[0].cell + 1,
    states: [7, 9],
    async works(element) {
      element.play();
      await until(() => element.position > 0);
      element.reset();
    },
  },
};

const PERSIAN = /[\u0600-\u06ff]/;

for (const tag of TAGS) {
  const { prefix, name, good, bad, state, states, works } = EXAMPLES[tag];
  const Element = customElements.get(tag);

  describe(`<${tag}> as any of the three`, () => {
    it('works bare, and hides when hidden', async () => {
      const element = await mount(`<${tag}></${tag}>`);
      expect(element.offsetHeight).to.be.above(200);
      expect(textOf(partOf(element, 'error')) ?? '').to.equal('');
      element.hidden = true;
      expect(element.offsetHeight).to.equal(0);
    });

    it('answers from what was just set, before it is attached', () => {
      const element = document.createElement(tag);
      const bare = state(element);
      element[name] = good[0];
      expect(state(element)).to.equal(states[0]);
      for (const blank of [null, undefined, '']) {
        element[name] = good[1];
        element[name] = blank;
        expect(state(element)).to.equal(bare);
      }
    });

    it('keeps a property that was set before upgrade, over an older attribute', async () => {
      const late = `late-${tag}`;
      const element = await fixture(`<${late} ${name}="${good[0]}"></${late}>`);
      element[name] = good[1];
      customElements.define(late, class extends Element {});
      expect(state(element)).to.equal(states[1]);
      element.setAttribute(name, good[0]);
      expect(state(element)).to.equal(states[0]);
    });

    it('has setters that never throw', async () => {
      const element = await mount(`<${tag}></${tag}>`);
      const names = Element.observedAttributes.map((each) =>
        each.replace(/-./, (s) => s[1].toUpperCase()),
      );
      for (const value of [
        Symbol('s'),
        10n,
        {},
        Object.create(null),
        [],
        NaN,
        () => 1,
        true,
        'x',
      ]) {
        for (const each of names) expect(() => (element[each] = value)).not.to.throw();
        await element.updateComplete;
      }
      for (const each of names) element[each] = null;
      await frames();
      expect(textOf(partOf(element, 'error')) ?? '').to.equal('');
    });

    it('reports a bad value once, keeps its game, and recovers', async () => {
      const element = await mount(`<${tag} ${name}="${good[0]}"></${tag}>`);
      const events = record(document, `${prefix}-error`);
      for (let time = 0; time < 2; time++) {
        element[name] = bad;
        await frames();
      }
      expect(events).to.have.length(1);
      expect(textOf(partOf(element, 'error'))).to.equal(events[0][1].message);
      expect(state(element)).to.equal(states[0]);
      element[name] = good[1];
      await frames();
      expect(textOf(partOf(element, 'error')) ?? '').to.equal('');
      expect(state(element)).to.equal(states[1]);
    });

    it('says nothing of a bad value that is mended in the same turn', async () => {
      const element = await mount(`<${tag}></${tag}>`);
      const events = record(element, `${prefix}-error`);
      element[name] = bad;
      element[name] = good[0];
      await frames();
      expect(events).to.eql([]);
    });

    it('shows what it was given as text', async () => {
      const element = await mount(`<${tag}></${tag}>`);
      element[name] = '["<img src=x>"]';
      await frames();
      expect(textOf(partOf(element, 'error'))).to.contain('<img src=x>');
      expect(element.shadowRoot.querySelector('img')).to.equal(null);
    });

    it('follows the nearest lang through shadow roots, errors included', async () => {
      const outer = await fixture('<div lang="en"><div></div></div>');
      const root = outer.firstChild.attachShadow({ mode: 'open' });
      root.innerHTML = `<${tag} ${name}="${bad}"></${tag}>`;
      const speaksPersian = async (lang) => {
        outer.lang = lang;
        await frames();
        return PERSIAN.test(textOf(partOf(root.firstChild, 'error')));
      };
      for (const lang of ['fa', 'auto', 'FA-ir', 'en_US', 'fa', '', 'constructor']) {
        expect(await speaksPersian(lang), lang).to.equal(/^fa/i.test(lang));
      }
    });

    it('calls a refused setting by its attribute, and in Persian by a word too', async () => {
      const element = await mount(`<${tag}></${tag}>`);
      const errorIn = async (lang) => {
        element.lang = lang;
        await frames();
        return textOf(partOf(element, 'error')) ?? '';
      };
      const named = [];
      for (const attribute of Element.observedAttributes.filter((each) => each !== 'src')) {
        element.setAttribute(attribute, '?');
        if ((await errorIn('en')).startsWith(`${attribute} `)) {
          expect(await errorIn('fa')).to.match(
            RegExp(`^\u2068?[\u0600-\u06ff\u200c ]+\\(${attribute}\\)`),
          );
          named.push(attribute);
        }
        element.removeAttribute(attribute);
      }
      const keys = Object.keys(Element.strings.en).filter((key) => key.startsWith('setting-'));
      expect(named.map((attribute) => `setting-${attribute}`)).to.have.members(keys);
    });

    it('takes a word for a setting from a language that the page adds', async () => {
      const setting = tag === 'treasure-square' ? 'count' : 'rate';
      Element.addLanguage('sv', { [`setting-${setting}`]: 'Värdet' });
      const element = await mount(`<${tag} lang="sv" ${setting}="?"></${tag}>`);
      expect(textOf(partOf(element, 'error'))).to.contain(`Värdet (${setting})`);
    });

    it('takes a new language, and fills its gaps from English', async () => {
      const element = await mount(`<p lang="eo"><${tag}></${tag}></p>`);
      const key = tag === 'treasure-square' ? 'square' : 'play';
      Element.addLanguage('eo', { [key]: 'Ludu' });
      await frames();
      expect(element.shadowRoot.querySelector('[aria-label="Ludu"]')).not.to.equal(null);
      expect(textOf(element.shadowRoot)).to.match(/Level|Generate|Length/);
    });

    it('has every text in Persian, with the same placeholders', () => {
      const { en, fa } = Element.strings;
      const placeholders = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
      expect(Object.keys(fa)).to.have.members(Object.keys(en));
      for (const key of Object.keys(en)) {
        expect(placeholders(fa[key]), key).to.eql(placeholders(en[key]));
        if (/[a-z]/i.test(en[key].replace(/\{.*?\}/g, ''))) expect(fa[key], key).to.match(PERSIAN);
      }
    });

    it('fits a narrow box, and has a width where nothing gives it one', async () => {
      const narrow = await mount(`<div style="width:200px"><${tag}></${tag}></div>`);
      expect(narrow.parentElement.scrollWidth).to.equal(200);
      const floating = await mount(`<div style="display:flex"><${tag}></${tag}></div>`);
      expect(floating.offsetWidth).to.be.above(255);
    });

    it('shrinks with its column in a grid', async () => {
      const pair = `<${tag}></${tag}><div><${tag}></${tag}></div>`;
      const element = await mount(
        `<div style="display:grid;grid-template-columns:1fr 1fr;width:600px">${pair}</div>`,
      );
      expect([element.offsetWidth, element.parentElement.scrollWidth]).to.eql([300, 600]);
    });

    it('lets a subclass have Lit attributes and hooks of its own', async () => {
      const seen = [];
      customElements.define(
        `sub-${tag}`,
        class extends Element {
          static properties = { note: {} };
          updated(changed) {
            seen.push(...changed.keys());
          }
        },
      );
      const element = await fixture(`<sub-${tag} note="first"></sub-${tag}>`);
      const events = record(element, `${prefix}-error`);
      seen.length = 0;
      element.setAttribute('note', 'second');
      element[name] = good[0];
      await frames();
      expect([element.note, state(element), seen]).to.eql(['second', states[0], ['note', name]]);
      element[name] = bad;
      await frames();
      expect(textOf(partOf(element, 'error'))).to.equal(events[0][1].message);
    });

    it('looks and works the same in an iframe’s document, and back', async () => {
      const element = await mount(
        `<${tag} style="width:400px;font:16px serif;--maze-max-height:300px" seed="1" ${name}="${good[0]}"></${tag}>`,
      );
      const home = element.parentElement;
      const frame = await fixture('<iframe width="600" height="900"></iframe>');
      frame.srcdoc = '<!doctype html><body>';
      await oneEvent(frame, 'load');
      const { body } = frame.contentDocument;
      const size = (each) => [each.offsetWidth, each.offsetHeight];
      const before = size(element);
      const unattached = element.cloneNode();
      for (const [each, parent] of [
        [element, body],
        [unattached, body],
        [element, home],
      ]) {
        parent.prepend(each);
        await frames();
        expect(size(each)).to.eql(before);
        await works(each);
        each.remove();
      }
    });

    it('may be defined twice', () => {
      define(tag, class extends HTMLElement {});
      expect(customElements.get(tag)).to.equal(Element);
    });
  });
}
