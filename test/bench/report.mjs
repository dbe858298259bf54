const rounded = (value) => Number(value.toPrecision(3)).toLocaleString('en');

export function duration(ms) {
  return ms < 0.1 ? `${rounded(ms * 1000)} µs` : `${rounded(ms)} ms`;
}

export function megabytes(bytes) {
  return `${rounded(bytes / 1e6)} MB`;
}

/** Prints a figure beside its target: `atLeast`, `atMost`, or neither for one that has none. */
export function report(work, { figure, unit = '×', atLeast, atMost, detail = '' }) {
  let verdict = '';
  if (atLeast !== undefined)
    verdict = `≥ ${atLeast}${unit} ${figure >= atLeast ? 'met' : 'MISSED'}`;
  if (atMost !== undefined) verdict = `≤ ${atMost}${unit} ${figure <= atMost ? 'met' : 'MISSED'}`;
  const columns = [
    work.padEnd(42),
    `${rounded(figure)}${unit}`.padStart(8),
    verdict.padEnd(14),
    detail,
  ];
  console.log(`  ${columns.join('  ')}`.trimEnd());
}
