import type { ReactiveElement } from 'lit';
import type { Connection, Host } from './connection.js';
import type { PuzzleError } from './engine/errors.js';
import { isBlank, type Setting } from './engine/settings.js';

export type Settings = Readonly<Record<string, Setting<unknown>>>;

interface Input {
  /** The last good value. */
  value: unknown;
  /** Why the latest value was refused. */
  fault?: PuzzleError;
  blank: boolean;
}

/** A boolean attribute. */
export const flag: Setting<boolean> = (given) => Boolean(given) && given !== 'false';

export const optionalText: Setting<string | undefined> = (given) =>
  isBlank(given) ? undefined : ((given as { toString?(): string }).toString?.() ?? '');

export function attributeOf(name: string): string {
  return name.replace(/[A-Z]/g, '-$&').toLowerCase();
}

function sameContent(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object') return false;
  const { equals } = a as { equals?: (other: unknown) => boolean };
  return equals ? equals.call(a, b) : JSON.stringify(a) === JSON.stringify(b);
}

/**
 * The values of an element's attributes and properties. Lit's own reactive properties would not
 * do: ours must not throw, compare by content, and be readable at once after an upgrade.
 */
export class Inputs {
  readonly #host: ReactiveElement;
  readonly #settings: Settings;
  readonly #inputs: Record<string, Input> = {};
  /** Attributes that an upgrade is about to report, though a property has since overruled them. */
  readonly #overruled = new Set<string>();

  constructor(host: ReactiveElement, settings: Settings) {
    this.#host = host;
    this.#settings = settings;
    for (const [name, read] of Object.entries(settings)) {
      this.#inputs[name] = { value: read(undefined), blank: true };
      if (!Object.hasOwn(host, name)) continue;
      this.set(name, Reflect.get(host, name));
      Reflect.deleteProperty(host, name);
      if (host.hasAttribute(attributeOf(name))) this.#overruled.add(name);
    }
  }

  /** The first refusal among some inputs, or among all. */
  faultOf(names: readonly string[] = Object.keys(this.#inputs)): PuzzleError | undefined {
    return names.map((name) => this.#inputs[name].fault).find(Boolean);
  }

  get(name: string): unknown {
    return this.#inputs[name].value;
  }

  set(name: string, given: unknown): void {
    const input = this.#inputs[name];
    const before = input.value;
    const blank = isBlank(given);
    // Reading the default again would draw another seed.
    if (blank && input.blank) return;
    input.blank = blank;
    try {
      const value = this.#settings[name](given);
      if (!sameContent(value, input.value)) input.value = value;
      input.fault = undefined;
    } catch (error) {
      const fault = error as PuzzleError;
      if (fault.message !== input.fault?.message) input.fault = fault;
    }
    // Named, a new value is among the changed properties that Lit gives a subclass.
    this.#host.requestUpdate(input.value === before ? undefined : name, before);
  }

  setFromAttribute(attribute: string, text: string | null): void {
    const name = Object.keys(this.#settings).find((each) => attributeOf(each) === attribute);
    if (!name || this.#overruled.delete(name)) return;
    this.set(name, this.#settings[name] === flag ? text !== null : text);
  }
}

/**
 * Returns a function that names the values that have changed since it was last called. The first
 * call names them all.
 */
export function watchChanges<Values extends object>(read: () => Values): () => Set<keyof Values> {
  let last: Values | undefined;
  return () => {
    const before = last;
    const now = read();
    last = now;
    const names = Object.keys(now) as (keyof Values)[];
    return new Set(names.filter((name) => !before || before[name] !== now[name]));
  };
}

/** Returns a reader of the text in the first child that matches, and renders when it changes. */
export function watchChildText(
  host: Host,
  connection: Connection,
  selector: string,
): () => string | undefined {
  connection.observe(() => {
    const observer = new MutationObserver(() => host.requestUpdate());
    observer.observe(host, { childList: true, characterData: true, subtree: true });
    return observer;
  });
  return () => host.querySelector(`:scope > :is(${selector})`)?.textContent;
}
