const rounded = (value) => Number(value.toPrecision(3)).toLocaleString('en');

export function duration(ms) {
  return ms < 0.1 ? `${rounded(ms * 1000)} µs` : `${rounded(ms)} ms`;
}

export function megabytes(bytes) {
  return `${rounded(bytes / 1e6)} MB`;
}

export function report(work, { figure, unit = '×', detail = '' }) {
  const columns = [work.padEnd(42), `${rounded(figure)}${unit}`.padStart(8), detail];
  console.log(`  ${columns.join('  ')}`.trimEnd());
}
