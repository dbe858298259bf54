import { describe } from './describe.js';
import { fieldsOf, isObject, noticeProxies } from './peek.js';
import { cellsOf, type Board } from './points.js';
import type { Hooks, InspectOrder, Snapshot, Traced, Variable } from './protocol.js';

/** Once it has the steps that were asked for, it goes on for this long, or to this many. */
const SPARE_MS = 30;
const MOST_SNAPSHOTS = 2000;
const MOST_FIELDS_OF_THIS = 20;

function isSame(a: Variable, b: Variable): boolean {
  if (a.name !== b.name || a.text !== b.text || a.cells?.length !== b.cells?.length) return false;
  return a.cells?.every((cell, index) => cell === b.cells?.[index]) ?? true;
}

/**
 * Runs the program again, and takes snapshots of its variables over a stretch of steps. A run
 * repeats exactly, so this takes the place of keeping every value that it ever had.
 */
export class Inspector implements Hooks {
  private snapshots: Snapshot[] = [];
  private step = -1;
  private site = 0;
  private deadline = Infinity;

  constructor(
    private readonly order: InspectOrder,
    private readonly run: Traced,
    private readonly board: Board,
  ) {
    noticeProxies();
  }

  at(site: number): boolean {
    this.site = site;
    return ++this.step >= this.order.from;
  }

  see(readers: [name: string, read: () => unknown][]): void {
    const { order, run, step } = this;
    const isFull = step - order.from >= MOST_SNAPSHOTS || run.now() > this.deadline;
    if (isFull) run.halt();
    const variables = readers.flatMap(([name, read]) => this.variablesOf(name, read));
    this.snapshots.push({ site: this.site, variables });
    if (step === order.to) this.deadline = run.now() + SPARE_MS;
  }

  begin(): void {
    // Only the recorder follows loops and calls.
  }

  enter(): undefined {
    return undefined;
  }

  leave<Value>(_: unknown, value: Value): Value {
    return value;
  }

  resume<Value>(_: unknown, value: Value): Value {
    return value;
  }

  flush(): void {
    this.run.send({ type: 'snapshots', snapshots: this.snapshots });
    this.snapshots = [];
  }

  private variablesOf(name: string, read: () => unknown): Variable[] {
    try {
      const value = read();
      // A class keeps its queue in a field, where a function would have a variable.
      const fields = name === 'this' && isObject(value) ? fieldsOf(value, MOST_FIELDS_OF_THIS) : [];
      return fields.length
        ? fields.map(([key, field]) => this.variableOf(`this.${key}`, field))
        : [this.variableOf(name, value)];
    } catch {
      return [];
    }
  }

  /** One that has not changed is the same object as before, and so is sent and kept once. */
  private variableOf(name: string, value: unknown): Variable {
    const variable = { name, text: describe(value), cells: cellsOf(value, this.board) };
    return this.snapshots.at(-1)?.variables.find((old) => isSame(old, variable)) ?? variable;
  }
}
