interface Entry {
  readonly entryType: 'mark' | 'measure';
  readonly name: string;
  readonly startTime: number;
  readonly duration: number;
}

/** A mark's name, or a time. */
type Moment = string | number;
interface Span {
  start?: Moment;
  end?: Moment;
}

/** As much of `performance` as a program needs to time itself. */
export function createPerformance(now: () => number, timeOrigin: number) {
  let entries: Entry[] = [];
  const add = (entry: Entry) => (entries[entries.length] = entry);
  const matching = (type?: string, name?: string) =>
    entries.filter(
      (each) => each.entryType === (type ?? each.entryType) && each.name === (name ?? each.name),
    );

  function clear(type: string, name?: string): void {
    const cleared = new Set(matching(type, name));
    entries = entries.filter((entry) => !cleared.has(entry));
  }

  function timeOf(moment: Moment): number {
    if (typeof moment === 'number') return moment;
    const mark = entries.findLast(({ entryType, name }) => entryType === 'mark' && name === moment);
    if (!mark) throw new SyntaxError(`The mark '${moment}' does not exist.`);
    return mark.startTime;
  }

  return {
    now,
    timeOrigin,
    mark: (name: string) => add({ entryType: 'mark', name, startTime: now(), duration: 0 }),
    measure(name: string, from?: string | Span, to?: string) {
      const { start = 0, end = now() } = typeof from === 'object' ? from : { start: from, end: to };
      const startTime = timeOf(start);
      return add({ entryType: 'measure', name, startTime, duration: timeOf(end) - startTime });
    },
    getEntries: () => matching(),
    getEntriesByType: (type: string) => matching(type),
    getEntriesByName: (name: string, type?: string) => matching(type, name),
    clearMarks: (name?: string) => clear('mark', name),
    clearMeasures: (name?: string) => clear('measure', name),
  };
}
