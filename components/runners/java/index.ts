import type { Language } from '../language.js';
import { startJava } from './runner.js';

export const java: Language = {
  name: 'java',
  title: 'Java',
  extensions: ['java'],
  entryPoint: /\bvoid\s+main\s*\(/,
  needsEntryPoint: true,
  readsInput: /\bSystem\s*\.\s*(in|console)\b|\breadln\b/,
  ways: ['run'],
  start: startJava,
};
