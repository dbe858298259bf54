import type { ReactiveElement } from 'lit';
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

  get fault(): PuzzleError | undefined {
    return Object.values(this.#inputs).find((input) => input.fault)?.fault;
  }

  get(name: string): unknown {
    return this.#inputs[name].value;
  }

  set(name: string, given: unknown): void {
    const input = this.#inputs[name];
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
    this.#host.requestUpdate();
  }

  setFromAttribute(attribute: string, text: string | null): void {
    const name = Object.keys(this.#settings).find((each) => attributeOf(each) === attribute);
    if (!name || this.#overruled.delete(name)) return;
    this.set(name, this.#settings[name] === flag ? text !== null : text);
  }

  /** For each name its fault, or else its value. */
  snapshot(names: readonly string[]): unknown[] {
    return names.map((name) => this.#inputs[name].fault ?? this.#inputs[name].value);
  }
}
