// Thin walls in `┌─┬─┐`, with posts at any pitch, and with or without lines for the rooms.
import { OPEN, spelledPlan, UNKNOWN, WALL, type Cells, type FloorPlan } from '../floor-plan.js';
import { checkSides } from '../limits.js';
import { formatError } from '../messages.js';
import { Alphabet } from './alphabet.js';
import { cutIndent, placeIn, type Block } from './block.js';
import { BOX_DRAWING, type Legend } from './legend.js';

const [UP, RIGHT, DOWN, LEFT] = [1, 2, 4, 8];

/** The characters that have each set of arms, in every weight. */
const CHARACTERS = {
  [UP]: '╵╹',
  [RIGHT]: '╶╺',
  [DOWN]: '╷╻',
  [LEFT]: '╴╸',
  [UP | DOWN]: '|│┃┆┇┊┋╎╏║╽╿',
  [LEFT | RIGHT]: '-─━┄┅┈┉╌╍═╼╾',
  [DOWN | RIGHT]: '┌┍┎┏╒╓╔╭',
  [DOWN | LEFT]: '┐┑┒┓╕╖╗╮',
  [UP | RIGHT]: '└┕┖┗╘╙╚╰',
  [UP | LEFT]: '┘┙┚┛╛╜╝╯',
  [UP | DOWN | RIGHT]: '├┝┞┟┠┡┢┣╞╟╠',
  [UP | DOWN | LEFT]: '┤┥┦┧┨┩┪┫╡╢╣',
  [LEFT | RIGHT | DOWN]: '┬┭┮┯┰┱┲┳╤╥╦',
  [LEFT | RIGHT | UP]: '┴┵┶┷┸┹┺┻╧╨╩',
  [UP | RIGHT | DOWN | LEFT]: '+┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬',
};

/** By character code. */
const ARMS = new Uint8Array(0x2580);
for (const [arms, characters] of Object.entries(CHARACTERS)) {
  for (const character of characters) ARMS[character.charCodeAt(0)] = Number(arms);
}

function armsAt(line: string | undefined, index: number): number {
  const code = line?.charCodeAt(index) ?? NaN;
  return code < ARMS.length ? ARMS[code] : 0;
}

/** How many characters there are from one post to the next, and how many rooms in a row. */
interface Posts {
  readonly across: number;
  readonly down: number;
  readonly rooms: number;
}

const commonDivisor = (one: number, other: number): number =>
  other ? commonDivisor(other, one % other) : one;

const broken = (block: Block, row: number, index: number) =>
  formatError('broken-thin-wall', placeIn(block, row, index));

/** A `wall` that names the characters asks for one character a cell, and so do solid walls. */
export function isBoxDrawing({ lines }: Block, { wall }: Legend): boolean {
  const first = BOX_DRAWING.exec(lines[0])?.[0];
  if (!first || wall.includes(first) || lines.length < 2) return false;
  return !lines.some((line) => /[#█]/.test(line));
}

/** Upright strokes stand only in the columns of posts, and level ones in their lines. */
function findPosts(block: Block): Posts {
  const { lines } = block;
  let [across, down, last] = [0, 0, 0];
  lines.forEach((line, y) => {
    for (let index = 0; index < line.length; index++) {
      const arms = armsAt(line, index);
      if (arms & (LEFT | RIGHT)) down = commonDivisor(y, down);
      if (arms & (UP | DOWN)) across = commonDivisor(index, across);
      if (arms) last = Math.max(last, index);
    }
  });
  if (!across || !down || (lines.length - 1) % down) throw broken(block, lines.length, 0);
  return { across, down, rooms: Math.ceil(last / across) };
}

/** The column or row of cells that a character lies in. */
const cellAt = (place: number, pitch: number) =>
  Math.floor(place / pitch) + Math.ceil(place / pitch);

function readWalls(block: Block, { across, down, rooms }: Posts): Cells {
  const { lines } = block;
  const [width, height] = [2 * rooms + 1, cellAt(lines.length - 1, down) + 1];
  checkSides(width, height);
  const cells = new Uint8Array(width * height).fill(OPEN);
  for (let y = 0; y < lines.length; y += down) {
    const line = lines[y];
    for (let room = 0, index = 0; room <= rooms; room++, index += across) {
      const post = cellAt(y, down) * width + 2 * room;
      cells[post] = WALL;
      // Some draw a post with all its arms, so a wall is known by its middle where it has one.
      const below = down > 1 ? lines.at(y + (down >> 1)) : line;
      const goesDown = armsAt(below, index) & DOWN && armsAt(lines.at(y + 1), index) & UP;
      if (goesDown) cells[post + width] = WALL;
      if (room === rooms) continue;
      const [first, last] = [index + 1, index + across - 1].map((at) => armsAt(line, at));
      if (across > 2 && !first !== !last) throw broken(block, y, index + 1);
      if (armsAt(line, index + (across >> 1)) & RIGHT && first & LEFT) cells[post + 1] = WALL;
    }
  }
  return { width, height, cells };
}

/** Puts what is written between the walls into its cells. */
function readSymbols(block: Block, walls: Cells, posts: Posts, legend: Legend): FloorPlan {
  const { width, cells } = walls;
  const alphabet = new Alphabet(legend);
  let refusal: FloorPlan['refusal'];
  block.lines.forEach((line, y) => {
    for (let index = 0; index < line.length; index++) {
      const symbol = line[index];
      if (symbol === ' ' || armsAt(line, index) || legend.kindOf(symbol) === OPEN) continue;
      const kind = legend.kindOf(symbol) === WALL ? UNKNOWN : legend.kindOf(symbol);
      const code = alphabet.meet(symbol, placeIn(block, y, index), kind);
      const x = cellAt(index, posts.across);
      const cell = cellAt(y, posts.down) * width + x;
      if (x >= width || (cells[cell] !== OPEN && cells[cell] !== code))
        throw broken(block, y, index);
      if (kind === UNKNOWN) refusal ??= broken(block, y, index);
      cells[cell] = code;
    }
  });
  return { ...spelledPlan(walls, alphabet.symbols), refusal };
}

export function readBoxDrawing(given: Block, legend: Legend): FloorPlan {
  const lines = given.lines.map((line) => line.trimEnd());
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  const block = cutIndent({ ...given, lines }, margin);
  const posts = findPosts(block);
  const plan = readSymbols(block, readWalls(block, posts), posts, legend);
  return { ...plan, hasGoals: true, unit: 'rooms' };
}
