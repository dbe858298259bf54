import type { ReactiveControllerHost } from 'lit';
import { errorsFrom, type PuzzleError } from './engine/errors.js';

export const featureMessages = {
  'feature-unavailable': 'A part of this element ({feature}) could not be loaded: {reason}',
};

export interface Features<Modules> {
  /** The feature's module, if it is there. Asking fetches nothing. */
  get<Name extends keyof Modules>(name: Name): Modules[Name] | undefined;
  /** Fetches a feature for one action, whose failure it then is. */
  load<Name extends keyof Modules>(name: Name): Promise<Modules[Name]>;
}

/** For a build that holds every feature. */
export function included<Modules>(modules: Modules): Features<Modules> {
  return { get: (name) => modules[name], load: (name) => Promise.resolve(modules[name]) };
}

/** The features of a build that fetches them. All of a page's elements share it. */
export interface Catalogue<Modules> {
  readonly loaded: Partial<Modules>;
  readonly importers: { readonly [Name in keyof Modules]: () => Promise<Modules[Name]> };
}

/** One element's use of a catalogue: what it is waiting for, and what it could not get. */
export class FeatureLoader<Modules> implements Features<Modules> {
  readonly #host: ReactiveControllerHost;
  readonly #catalogue: Catalogue<Modules>;
  /** What the present state needs and does not have: on its way, or why it is not coming. */
  readonly #missing = new Map<keyof Modules, PuzzleError | 'awaited'>();

  constructor(host: ReactiveControllerHost, catalogue: Catalogue<Modules>) {
    this.#host = host;
    this.#catalogue = catalogue;
  }

  get errors(): PuzzleError[] {
    return [...this.#missing.values()].filter((each) => each !== 'awaited');
  }

  isAwaited(name: keyof Modules): boolean {
    return this.#missing.get(name) === 'awaited';
  }

  get<Name extends keyof Modules>(name: Name): Modules[Name] | undefined {
    return this.#catalogue.loaded[name];
  }

  async load<Name extends keyof Modules>(name: Name): Promise<Modules[Name]> {
    const { loaded, importers } = this.#catalogue;
    try {
      const module = loaded[name] ?? (await importers[name]());
      loaded[name] = module;
      return module;
    } catch (cause) {
      const params = { feature: String(name), reason: (cause as Error).message };
      throw errorsFrom(featureMessages)('feature-unavailable', params);
    }
  }

  /** Fetches what the present state needs. One that failed is tried when it is next needed anew. */
  need(needs: Partial<Record<keyof Modules, boolean>>): void {
    const missing = this.#missing;
    for (const name of Object.keys(needs) as (keyof Modules)[]) {
      if (!needs[name] || this.get(name)) missing.delete(name);
      else if (!missing.has(name)) {
        missing.set(name, 'awaited');
        void this.load(name)
          .catch((error: unknown) => missing.set(name, error as PuzzleError))
          .then(() => this.#host.requestUpdate());
      }
    }
  }

  retry(): void {
    this.#missing.clear();
    this.#host.requestUpdate();
  }
}
