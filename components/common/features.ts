import type { ReactiveControllerHost } from 'lit';
import { errorsFrom, type PuzzleError } from './engine/errors.js';

export const featureMessages = {
  'feature-unavailable': 'A part of this element ({feature}) could not be loaded: {reason}',
};

/** The code of one feature: there from the start, or fetched on first use. */
export interface Chunk<Module> {
  module?: Module;
  fetch(): Promise<Module>;
}

export type Chunks<Modules> = { readonly [Name in keyof Modules]-?: Chunk<Modules[Name]> };

export function included<Module>(module: Module): Chunk<Module> {
  return { module, fetch: () => Promise.resolve(module) };
}

export function onDemand<Module>(importModule: () => Promise<Module>): Chunk<Module> {
  const chunk: Chunk<Module> = { fetch: async () => (chunk.module ??= await importModule()) };
  return chunk;
}

export interface Features<Modules> {
  /** The feature's module, if it is there. Asking fetches nothing. */
  get<Name extends keyof Modules>(name: Name): Modules[Name] | undefined;
  /** Fetches a feature for one action, whose failure it then is. */
  load<Name extends keyof Modules>(name: Name): Promise<Modules[Name]>;
}

/** One element's use of its features: which it is waiting for, and which it could not get. */
export class FeatureLoader<Modules> implements Features<Modules> {
  readonly #host: ReactiveControllerHost;
  readonly #chunks: Chunks<Modules>;
  /** What the present state needs and does not have: on its way, or why it is not coming. */
  readonly #missing = new Map<keyof Modules, PuzzleError | 'awaited'>();

  constructor(host: ReactiveControllerHost, chunks: Chunks<Modules>) {
    this.#host = host;
    this.#chunks = chunks;
  }

  get errors(): PuzzleError[] {
    return [...this.#missing.values()].filter((each) => each !== 'awaited');
  }

  isAwaited(name: keyof Modules): boolean {
    return this.#missing.get(name) === 'awaited';
  }

  get<Name extends keyof Modules>(name: Name): Modules[Name] | undefined {
    return this.#chunks[name].module;
  }

  async load<Name extends keyof Modules>(name: Name): Promise<Modules[Name]> {
    try {
      return this.get(name) ?? (await this.#chunks[name].fetch());
    } catch (cause) {
      const params = { feature: String(name), reason: (cause as Error).message };
      throw errorsFrom(featureMessages)('feature-unavailable', params);
    }
  }

  /** Fetches what the present state needs. One that failed is tried when it is next needed anew. */
  need(names: readonly (keyof Modules)[]): void {
    const missing = this.#missing;
    const absent = names.filter((name) => !this.get(name));
    for (const name of missing.keys()) if (!absent.includes(name)) missing.delete(name);
    for (const name of absent.filter((each) => !missing.has(each))) {
      missing.set(name, 'awaited');
      void this.load(name)
        .catch((error: unknown) => missing.set(name, error as PuzzleError))
        .then(() => this.#host.requestUpdate());
    }
  }

  retry(): void {
    this.#missing.clear();
    this.#host.requestUpdate();
  }
}
