// The `readers` feature: a maze from a file that is fetched, or that the user opens.
import { download } from '../../common/download.js';
import { isPuzzleError, type PuzzleError } from '../../common/engine/errors.js';
import { decodeText } from '../../common/engine/text.js';
import type { Perform } from '../../common/time-slicing.js';
import { WALL } from '../formats/floor-plan.js';
import { MAX_MAZE_BYTES } from '../formats/limits.js';
import { planOfFile } from '../formats/parse-maze.js';
import { isPicture, isSvg } from '../formats/picture/header.js';
import { Question } from '../formats/question.js';
import {
  foundIn,
  readingOf,
  type Found,
  type MazeOptions,
  type Reading,
} from '../formats/reading.js';
import type * as pictures from './pictures.js';

export { parseInlineMaze, parseMaze } from '../formats/parse-maze.js';

export interface ReadingContext {
  readonly signal: AbortSignal;
  readonly perform: Perform;
  readonly loadPictures: () => Promise<typeof pictures>;
}

/** An SVG may begin with a licence. */
const SVG_HEAD = 4000;

async function readerOf(
  bytes: Uint8Array<ArrayBuffer>,
  { perform, loadPictures }: ReadingContext,
): Promise<pictures.FileReader> {
  if (isPicture(bytes) || isSvg(decodeText(bytes.subarray(0, SVG_HEAD)))) {
    return (await loadPictures()).pictureReader(bytes, perform);
  }
  return (options) => readingOf(planOfFile(bytes, options), options);
}

/** A page's own file is never asked about: its reader cannot mend it. */
export async function fetchMaze(
  url: string,
  options: MazeOptions,
  context: ReadingContext,
): Promise<Found> {
  const { signal } = context;
  const bytes = await download(url, { limit: MAX_MAZE_BYTES, inline: '<pre>', signal });
  return foundIn(await (await readerOf(bytes, context))(options));
}

type Outcome = Reading | PuzzleError;

const isFound = (outcome: Outcome): outcome is Found => 'maze' in outcome;
const isQuestion = (outcome: Outcome) => outcome instanceof Question;

/** The element's ends that a file has use for: first only those that it lacks, and then both. */
function endsFor(own: Outcome, { start, end, cellSize }: MazeOptions): MazeOptions[] {
  const has = isQuestion(own) ? own.ends : {};
  const lacked = { start: has.start ? undefined : start, end: has.end ? undefined : end };
  const choices = (has.start ?? has.end) ? [lacked, { start, end }] : [lacked];
  return choices.filter((ends) => ends.start ?? ends.end).map((ends) => ({ ...ends, cellSize }));
}

/** The question that is nearest to an answer, if any is worth asking. */
function bestQuestion(outcomes: readonly Outcome[]): Question | undefined {
  const questions = outcomes.filter(isQuestion).filter(({ isWorthAsking }) => isWorthAsking);
  return (
    questions.find(({ plan }) => !plan.refusal && plan.cells.includes(WALL)) ?? questions.at(0)
  );
}

/**
 * Reads a file that the user chose. The element's options may be left over from another file, so
 * they count only if this one is unclear without them. If it is still unclear, the user is asked.
 */
export async function openMaze(
  file: Blob,
  offered: MazeOptions,
  context: ReadingContext,
): Promise<Reading> {
  const bytes = new Uint8Array(await file.slice(0, MAX_MAZE_BYTES + 1).arrayBuffer());
  const read = await readerOf(bytes, context);
  const outcomeWith = async (options: MazeOptions): Promise<Outcome> => {
    try {
      return await read(options);
    } catch (error) {
      if (context.signal.aborted || !isPuzzleError(error)) throw error;
      return error;
    }
  };

  const { wall, cellSize } = offered;
  const outcomes: Outcome[] = [];
  for (const options of (wall ?? cellSize) ? [{}, { wall, cellSize }] : [{}]) {
    const own = await outcomeWith(options);
    if (isFound(own) && !own.assumedEnds) return own;
    outcomes.push(own);
    // A `wall` that the file does not use would make a field of it.
    if (outcomes.length > 1 && isQuestion(own) && !own.plan.cells.includes(WALL)) break;
    for (const ends of endsFor(own, offered)) {
      const outcome = await outcomeWith({ ...options, ...ends });
      if (isFound(outcome)) return outcome;
    }
    if (isFound(own)) return own;
  }
  const question = bestQuestion(outcomes);
  if (question) return question;
  const [first] = outcomes as (Question | PuzzleError)[];
  throw isQuestion(first) ? first.refusal : first;
}
