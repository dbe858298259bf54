import { decodeText } from 'puzzle-elements/maze-solver/judge';
import { t } from '../site/language.js';

const MOST_BYTES = 2 ** 20;

export async function readSource(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(t('file-too-large'));
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
