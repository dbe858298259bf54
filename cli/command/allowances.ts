// What a teacher would forgive in a program that --command runs, where its file tells its language.
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeText } from '../../components/common/engine/text.js';
import type { HandIn } from '../../components/runners/hand-in.js';
import { builtFile } from '../built-file.js';
import type { SpawnOptions } from '../executors/processes/run-process.js';

const STRICT_ABOUT_UTF8 = /\.(py|java)(\.txt)?$/i;
const NAMES_ITS_ENCODING = /^(.*\r?\n)?[ \t]*#.*coding[:=]/;

/** A byte-order mark, or a comment in a Windows code page, would stop the compiler. */
export function inUtf8({ main, files }: HandIn): HandIn {
  const converted = [...files].map(([path, bytes]) => {
    const text = STRICT_ABOUT_UTF8.test(path) ? decodeText(bytes) : undefined;
    const isKept = text === undefined || NAMES_ITS_ENCODING.test(text);
    return [path, isKept ? bytes : Buffer.from(text)] as const;
  });
  return { main, files: new Map(converted) };
}

export function allowancesFor({ main }: HandIn): Pick<SpawnOptions, 'env' | 'isTyped'> {
  // Python imports the sitecustomize.py there, which makes pauses take no time.
  const pythonPath = [fileURLToPath(builtFile('python')), process.env.PYTHONPATH];
  return {
    env: {
      PYTHONUTF8: '1',
      PYTHONDONTWRITEBYTECODE: '1',
      PYTHONPATH: pythonPath.filter(Boolean).join(delimiter),
    },
    // Each Scanner takes all the input that is there. Other languages have one buffer for it.
    isTyped: /\.(java|jar)(\.txt)?$/i.test(main),
  };
}
