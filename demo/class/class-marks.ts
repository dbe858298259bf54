import { byName, drawSeed, gradedRow, JAVASCRIPT_MAZE, MazeCases } from 'puzzle-elements/classroom';
import { openedRow, openHandIn, readRoster } from 'puzzle-elements/classroom';
import type { ClassFile, Marks } from 'puzzle-elements/classroom';
import { markMaze } from 'puzzle-elements/classroom/page';
import { decodeText, readAssignment } from 'puzzle-elements/maze-solver/judge';
import { saveSheet, type Entry, type Sheet, type Terms } from './class-store.js';

export function newSheet(): Sheet {
  return { version: 1, terms: { seed: drawSeed(), extras: false }, entries: [], ignored: [] };
}

const isWaiting = ({ row }: Entry) => row.status === 'waiting';

function casesOn({ seed, extras, assignment }: Terms): MazeCases {
  const given = assignment?.json ?? { exercise: 'maze' };
  return new MazeCases({ seed, extras, assignment: readAssignment(given) });
}

/** A sheet that is being marked. Every change is stored, and shown through `onChange`. */
export class ClassMarks {
  /** Why marking stopped by itself. */
  failure?: Error;
  isStored = true;

  #sheet: Sheet;
  #cases: MazeCases;
  #marking?: AbortController;
  #saving: 'idle' | 'busy' | 'behind' = 'idle';

  constructor(
    sheet: Sheet,
    private readonly onChange: () => void,
  ) {
    this.#sheet = sheet;
    this.#cases = casesOn(sheet.terms);
  }

  get terms(): Terms {
    return this.#sheet.terms;
  }

  get marks(): Marks {
    const { entries, ignored, terms } = this.#sheet;
    const { title, points } = this.#cases.assignment;
    const rows = entries.map(({ row }) => row);
    return { exercise: 'maze', title, points, seed: terms.seed, rows, ignored };
  }

  get waiting(): number {
    return this.#sheet.entries.filter(isWaiting).length;
  }

  get isMarking(): boolean {
    return this.#marking !== undefined;
  }

  /** A student who is there already keeps one row. It gives the names of those whose work changed. */
  async add(name: string, files: readonly ClassFile[]): Promise<string[]> {
    const roster = await readRoster(name, files, JAVASCRIPT_MAZE);
    const added: Entry[] = [];
    let ignored = [...roster.ignored];
    for (const student of roster.students) {
      const opened = await openHandIn(student, JAVASCRIPT_MAZE);
      const bytes = 'handIn' in opened ? opened.handIn.files.get(opened.handIn.main) : undefined;
      added.push({ row: openedRow(student, opened), source: bytes && decodeText(bytes) });
      ignored = ignored.concat(opened.ignored);
    }

    const byId = new Map(this.#sheet.entries.map((entry) => [entry.row.id, entry]));
    const replaced: string[] = [];
    for (const entry of added) {
      const old = byId.get(entry.row.id);
      if (old && old.source !== entry.source) replaced.push(entry.row.name);
      if (entry.source === undefined || old?.source !== entry.source) byId.set(entry.row.id, entry);
    }
    this.#change({
      entries: [...byId.values()].sort((one, other) => byName(one.row, other.row)),
      ignored: [...new Set([...this.#sheet.ignored, ...ignored])],
    });
    void this.start();
    return replaced;
  }

  /** Marks everybody again, since marks on different terms cannot share a sheet. */
  setTerms(changes: Partial<Terms>): void {
    const terms = { ...this.terms, ...changes };
    this.#cases = casesOn(terms);
    this.stop();
    const entries = this.#sheet.entries.map(({ row, source }): Entry => {
      return {
        source,
        row: source === undefined ? row : { ...row, status: 'waiting', checks: [] },
      };
    });
    this.#change({ terms, entries });
    void this.start();
  }

  clear(): void {
    this.stop();
    this.#change({ entries: [], ignored: [] });
  }

  async start(): Promise<void> {
    if (this.#marking) return;
    const { signal } = (this.#marking = new AbortController());
    this.failure = undefined;
    this.onChange();
    try {
      while (await this.#markNext(signal));
    } catch (error) {
      if (!signal.aborted) this.failure = error as Error;
    }
    if (!signal.aborted) this.stop();
  }

  stop(): void {
    this.#marking?.abort();
    this.#marking = undefined;
    this.onChange();
  }

  /** Whether anybody was waiting. */
  async #markNext(signal: AbortSignal): Promise<boolean> {
    const entry = this.#sheet.entries.find(isWaiting);
    if (!entry) return false;
    const checks = await markMaze(this.#cases, entry.source ?? '', signal);
    signal.throwIfAborted();
    entry.row = gradedRow(entry.row, checks);
    this.#change({});
    return true;
  }

  #change(changes: Partial<Sheet>): void {
    this.#sheet = { ...this.#sheet, ...changes };
    this.onChange();
    if (this.#saving === 'idle') void this.#save();
    else this.#saving = 'behind';
  }

  async #save(): Promise<void> {
    this.#saving = 'busy';
    this.isStored = await saveSheet(this.#sheet);
    if ((this.#saving as string) === 'behind') return this.#save();
    this.#saving = 'idle';
    if (!this.isStored) this.onChange();
  }
}
