const EASTERN_DIGIT = /[\u0660-\u0669\u06f0-\u06f9]/g;
const EASTERN_DECIMAL_POINT = '\u066b';
/** Threes of digits, parted by spaces, or by Latin or Persian commas or thousands separators. */
const GROUPED_NUMBER = /^[1-9]\d{0,2}([,\u060c\u066c\s]\d{3})+$/;
/** `Number` would also take `0x10`, `Infinity` and an empty text. */
const DECIMAL_NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** Rewrites Persian and Arabic digits, and their decimal point, as Latin ones. */
export function toLatinDigits(text: string): string {
  // Both runs of digits start at a multiple of 16.
  return text
    .replace(EASTERN_DIGIT, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll(EASTERN_DECIMAL_POINT, '.');
}

/** Takes the separators out of `10,000`, `10 000` or `۱۰٬۰۰۰`, and leaves `1,5` to be refused. */
export function ungroup(text: string): string {
  const latin = toLatinDigits(text).trim();
  return GROUPED_NUMBER.test(latin) ? latin.replace(/\D/g, '') : text;
}

/** A number, or its text in Latin, Persian or Arabic digits. Anything else is NaN. */
export function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return NaN;
  const text = toLatinDigits(value).trim();
  return DECIMAL_NUMBER.test(text) ? Number(text) : NaN;
}
