// How a file's symbols are named in a message.
import { excerpt } from '../../common/engine/errors.js';
import type { FileSymbol } from './floor-plan.js';

/** Names a symbol by its code if it cannot be seen. */
export function quoteSymbol(symbol: string): string {
  if (symbol === ' ' || !/^[\s\p{C}]$/u.test(symbol)) return excerpt(symbol);
  return `U+${(symbol.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

export function listSymbols(symbols: readonly FileSymbol[]): string {
  return symbols.map(({ text }) => `“${quoteSymbol(text)}”`).join(' ');
}
