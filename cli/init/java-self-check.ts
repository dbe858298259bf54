// Fills in the starter's SelfCheck.java, so that it runs a program just as the command does.
import { brick } from '../../components/exercises/brick/index.js';
import { mostLines } from '../../components/exercises/brick/plan.js';
import { timeLimitFor } from '../../components/exercises/exercise.js';
import { java } from '../../components/runners/java/index.js';
import { MACHINE } from '../../components/runners/java/jdk.js';
import { HELPERS, OUR_SOURCES } from '../../components/runners/java/launcher.js';
import { PAUSE } from '../../components/runners/java/source.js';
import { OUTPUT_LIMIT } from '../../components/runners/program.js';
import { gamesToRecord } from '../../components/self-check/brick/recording.js';
import type { Assignment } from '../assignment.js';
import type { Files } from '../output-folder.js';
import { fillTemplate } from './templates.js';

const RUNNER = 'SelfCheck.java';

/** A compiler on Windows may read the file in any encoding, so it is kept to ASCII. */
const literal = (text = '') =>
  JSON.stringify(text).replace(
    /[^ -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const listOf = (items: readonly string[]) => items.join(',\n        ');

/** The starter's files, with the blanks of its runner filled, if it has one. */
export async function withRunnerFilled(starter: Files, assignment: Assignment): Promise<Files> {
  if (!(`starter/${RUNNER}` in starter)) return starter;
  const games = gamesToRecord().map(
    (game) => `new Game("${game.purpose}", ${game.length}, ${game.rounds}, ${mostLines(game)})`,
  );
  const runner = await fillTemplate(`brick/starter/java/${RUNNER}`, [], {
    timeLimit: String(Math.ceil(timeLimitFor(brick, java, assignment))),
    outputLimit: String(OUTPUT_LIMIT),
    games: listOf(games),
    machine: listOf(MACHINE.map((option) => literal(option))),
    pause: literal(PAUSE.source),
    untouched: literal(brick.files.run?.untouched?.source),
    helpers: HELPERS,
    launcher: literal(OUR_SOURCES.get('Launcher.java')),
    pauses: literal(OUR_SOURCES.get('Pauses.java')),
  });
  return { ...starter, [`starter/${RUNNER}`]: runner };
}
