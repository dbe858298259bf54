import type { ReactiveController } from 'lit';
import type { Connection, Host } from '../../common/connection.js';
import { isPuzzleError, type PuzzleError } from '../../common/engine/errors.js';
import { checkFileSize, MEGABYTE, readText } from '../../common/engine/text.js';
import { saveFile } from '../../common/save-file.js';
import { editorError } from '../translations/en.js';
import { Draft, type Version } from './draft.js';
import { StartingCode } from './starting-code.js';

const MOST_BYTES = MEGABYTE;
const UNSAVED = editorError('draft-unsaved');

/** The code in an editor, and each way that it comes and goes. Nothing that it replaces is lost. */
export class Workspace implements ReactiveController {
  /** Whether the latest change put the student's code among the earlier versions. */
  hasSetAside = false;

  readonly #host: Host & { readonly name?: string };
  readonly #starting: StartingCode;
  #kept?: Draft;
  /** Given before the editor is in a page, when its name may be still to come. */
  #early?: string;
  #fileError?: PuzzleError;

  constructor(host: Host & { readonly name?: string }, connection: Connection) {
    this.#host = host;
    this.#starting = new StartingCode(host, connection);
    host.addController(this);
    connection.onOpen((signal) => {
      const catchUp = () => {
        this.#draft.catchUp();
        host.requestUpdate();
      };
      // A tab that was frozen, or an editor in the same page, gets no `storage` event.
      addEventListener('storage', catchUp, { signal });
      addEventListener('pageshow', catchUp, { signal });
      host.addEventListener('focusin', catchUp, { signal });
      catchUp();
    });
  }

  get text(): string {
    return this.#early ?? this.#draft.text ?? this.#starting.text;
  }

  /** Whether it is a draft, and not only the code to start from. */
  get isWritten(): boolean {
    return this.#draft.text !== undefined;
  }

  get earlier(): readonly Version[] {
    return this.#draft.earlier;
  }

  get problems(): (PuzzleError | undefined)[] {
    return [this.#fileError, this.#draft.isSafe ? undefined : UNSAVED];
  }

  get #draft(): Draft {
    const { name } = this.#host;
    if (!this.#kept || this.#kept.name !== name) this.#kept = new Draft(name);
    return this.#kept;
  }

  hostUpdate(): void {
    this.#starting.followAssignment();
  }

  hostConnected(): void {
    const early = this.#early;
    this.#early = undefined;
    if (early !== undefined) this.replace(early);
  }

  /** For typing, which changes the code a little at a time. */
  edit(text: string): void {
    this.#draft.write(text);
    this.#fileError = undefined;
    this.hasSetAside = false;
    this.#host.requestUpdate();
  }

  replace(given: string): void {
    const text = given.replace(/\r\n?/g, '\n');
    const old = this.text;
    if (!this.#host.isConnected) this.#early = text;
    if (!this.#host.isConnected || text === old) return;
    const isWork = old !== this.#starting.text && old.trim() !== '';
    if (isWork) this.#draft.setAside(old);
    this.edit(text);
    this.hasSetAside = isWork;
  }

  startOver(): void {
    this.replace(this.#starting.text);
  }

  async open(file: File): Promise<void> {
    try {
      checkFileSize(file.size, MOST_BYTES);
      const text = readText(await file.arrayBuffer(), MOST_BYTES);
      this.#fileError = undefined;
      this.replace(text);
    } catch (error) {
      this.#fileError = isPuzzleError(error) ? error : editorError('unreadable');
    }
    this.#host.requestUpdate();
  }

  save(): void {
    saveFile('solution.js', 'text/javascript', this.text);
  }
}
