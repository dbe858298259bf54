import { readAddress, writeAddress } from '../address.js';
import { games, type GameName } from '../page.js';
import { FIELDS } from './fields.js';

/** Attribute values by name. A flag is `'true'` or `'false'`, and `''` is unset. */
export type Values = Record<string, string>;

const propertyOf = (name: string) => name.replace(/-(.)/g, (_, next: string) => next.toUpperCase());

function textOf(value: unknown): string {
  if (value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** The settings of one game on the page, kept in step with the address. */
export class Setup {
  readonly element;
  /** What a bare tag has, so that links and snippets can leave it out. */
  readonly defaults: Values;
  isTooLargeToShare = false;
  /** Why the last change was refused. The element says so too, but may be off screen. */
  problem?: string;

  constructor(readonly name: GameName) {
    this.element = games[name];
    const bare = document.createElement(this.element.localName);
    this.defaults = { ...this.#readFrom(bare), seed: '' };
  }

  get values(): Values {
    return this.#readFrom(this.element);
  }

  /** What a link or a snippet must hold to give the same game. */
  get shared(): Values {
    return this.values;
  }

  /** What a link may leave unsaid, and a snippet may not. */
  get implied(): Values {
    return {};
  }

  set(name: string, value: string): void {
    this.problem = undefined;
    Reflect.set(this.element, propertyOf(name), value);
  }

  /** Takes up the settings in the address. */
  restore(): void {
    for (const name of Object.keys(this.shared)) {
      const value = readAddress(`${this.name}.${name}`);
      if (value !== undefined) this.set(name, value);
    }
  }

  /** Writes to the address the settings that differ from those that the page starts with. */
  save(initial: Values): void {
    const changes = Object.entries(this.shared).map(([name, value]) => [
      `${this.name}.${name}`,
      name === 'seed' || value !== initial[name] ? value : undefined,
    ]);
    writeAddress(Object.fromEntries(changes) as Record<string, string | undefined>);
  }

  #readFrom(element: Element): Values {
    const entries = FIELDS[this.name].map(({ name }) => [
      name,
      textOf(Reflect.get(element, propertyOf(name))),
    ]);
    return Object.fromEntries(entries) as Values;
  }
}
