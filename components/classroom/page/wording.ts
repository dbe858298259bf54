import { translatorFor, type Translate } from '../../common/language.js';
import type { Check } from '../report/marks.js';
import { en, type SheetStrings } from '../translations/en.js';
import { fa } from '../translations/fa.js';

export type Words = Translate<SheetStrings>;

/** The sheet's texts, in the language that an element is in. */
export const wordsFor = (element: Element): Words => translatorFor(element, { en, fa });

/** A check of your own making may have English alone. */
export function worded(check: Check, t: Words): Pick<Check, 'name' | 'message'> {
  return t.language === 'fa' ? (check.persian ?? check) : check;
}

/** A Persian sentence may begin with a file's name, which `dir="auto"` would go by. */
export function directionOf(text: string, t: Pick<Words, 'language'>): 'ltr' | 'rtl' {
  return t.language === 'fa' && /\p{Script=Arabic}/u.test(text) ? 'rtl' : 'ltr';
}
