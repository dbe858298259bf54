export type Params = Readonly<Record<string, string | number>>;

/** A text that has not been put into a language yet. */
export interface Phrase<Code extends string = string> {
  readonly code: Code;
  readonly params?: Params;
}

/** `{name}` or `{name:one|many}`. */
const PLACEHOLDER = /\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g;

const numberFormats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, language = 'en'): string {
  let format = numberFormats.get(language);
  if (!format) {
    format = new Intl.NumberFormat(language, { useGrouping: 'min2' });
    numberFormats.set(language, format);
  }
  return format.format(value);
}

/** Fills in `{name}`, and `{name:one|many}` for a word that depends on a count. */
export function fill(template: string, params: Params = {}, language = 'en'): string {
  return template.replace(PLACEHOLDER, (placeholder, name: string, one?: string, many?: string) => {
    if (!Object.hasOwn(params, name)) return placeholder;
    const value = params[name];
    if (typeof value === 'number') {
      return (value === 1 ? one : many) ?? formatNumber(value, language);
    }
    // Isolated, a file name or a line of code keeps its order inside a right-to-left sentence.
    return language === 'en' ? value : `\u2068${value}\u2069`;
  });
}
