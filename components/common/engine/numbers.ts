export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** Rewrites Persian and Arabic digits, and their decimal point, as Latin ones. */
export function toLatinDigits(text: string): string {
  // Both runs of digits start at a multiple of 16.
  return text
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('\u066b', '.');
}

/** A number, or its text in Latin, Persian or Arabic digits. Anything else is NaN. */
export function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return NaN;
  const text = toLatinDigits(value).trim();
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : NaN;
}
