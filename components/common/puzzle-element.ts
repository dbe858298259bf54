import { LitElement } from 'lit';
import { Connection } from './connection.js';
import type { PuzzleError } from './engine/errors.js';
import type { Setting } from './engine/settings.js';
import { attributeOf, Inputs, type Settings } from './inputs.js';
import {
  followLanguage,
  redrawAll,
  translatorFor,
  type Languages,
  type StringTable,
  type Translate,
} from './language.js';

export interface ErrorDetail {
  code: string;
  message: string;
}

type Events = HTMLElementEventMap;
export type EventWith<Detail> = {
  [Type in keyof Events]: Events[Type] extends CustomEvent<Detail> ? Type : never;
}[keyof Events];
export type Emit = <Type extends keyof Events>(
  type: Type,
  detail: Events[Type] extends CustomEvent<infer Detail> ? Detail : never,
) => void;

/**
 * What the three elements have in common: inputs, language, errors and a lifetime.
 *
 * @csspart error - The error message.
 *
 * @cssprop --puzzle-accent - The colour of the focus ring, and of the main buttons.
 * @cssprop --puzzle-error - The colour of error text.
 * @cssprop [--puzzle-radius=0.75rem] - How round the corners are.
 */
export abstract class PuzzleElement<Strings extends StringTable = StringTable> extends LitElement {
  /** The string tables by language. `strings.en` lists every key. */
  declare static readonly strings: Languages<StringTable>;
  /** @internal */
  static settings: Settings = {};

  static override get observedAttributes(): string[] {
    // Reading Lit's own list is what makes it prepare the class.
    return [...super.observedAttributes, ...Object.keys(this.settings).map(attributeOf)];
  }

  /** Adds a language, or rewords one. Keys that are left out fall back to English. */
  static addLanguage<Table>(
    this: { strings: Languages<Table> },
    tag: string,
    strings: Partial<NoInfer<Table>>,
  ): void {
    const language = new Intl.Locale(tag).baseName.toLowerCase();
    this.strings[language] = { ...this.strings[language], ...strings };
    redrawAll();
  }

  /** @internal */
  readonly inputs = new Inputs(this, (this.constructor as typeof PuzzleElement).settings);
  /** @internal */
  readonly connection = new Connection(this);
  #reported?: PuzzleError;

  constructor() {
    super();
    this.addController(followLanguage(this));
    this.connection.onOpen((signal) => {
      const parsed = () => this.requestUpdate();
      this.ownerDocument.addEventListener('DOMContentLoaded', parsed, { signal });
    });
  }

  /** The error to show, if any. */
  protected abstract get problem(): PuzzleError | undefined;
  protected abstract readonly errorEvent: EventWith<ErrorDetail>;

  protected get t(): Translate<Strings> {
    const { strings } = this.constructor as typeof PuzzleElement;
    return translatorFor(this, strings as Languages<Strings>);
  }

  override attributeChangedCallback(name: string, _old: string | null, text: string | null): void {
    this.inputs.setFromAttribute(name, text);
  }

  protected readonly emit: Emit = (type, detail) => {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  };

  /** Fires the events that follow from inputs. */
  protected report(): void {
    const { problem } = this;
    if (problem === this.#reported) return;
    this.#reported = problem;
    if (!problem) return;
    this.emit(this.errorEvent, { code: problem.code, message: this.t.phrase(problem) });
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override updated(): void {
    // Until the page is parsed, children may be missing and listeners not yet added.
    if (this.ownerDocument.readyState === 'loading') return;
    queueMicrotask(() => {
      if (this.isConnected) this.report();
    });
  }
}

/** Declares a property and its attribute, both read by `setting`. */
export function input(setting: Setting<unknown>) {
  return (prototype: Pick<PuzzleElement, 'inputs'>, name: string): void => {
    const element = prototype.constructor as typeof PuzzleElement;
    element.settings = { ...element.settings, [name]: setting };
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: PuzzleElement) {
        return this.inputs.get(name);
      },
      set(this: PuzzleElement, given: unknown) {
        this.inputs.set(name, given);
      },
    });
  };
}
