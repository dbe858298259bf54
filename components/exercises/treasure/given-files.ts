// What the exercise puts beside a student's page.

export type Treasure = readonly [x: number, y: number];

export const SQUARE_SIZE = 256;

export const EXERCISE_LEVELS: readonly Treasure[] = [
  [30, 30],
  [70, 70],
  [30, 20],
];

const STYLE_SHEET = `body {
  margin: 0;
}

#square {
  position: absolute;
  left: 200px;
  top: 200px;
  width: ${SQUARE_SIZE}px;
  height: ${SQUARE_SIZE}px;
  background-color: #000;
}

#level {
  position: absolute;
  left: 200px;
  top: 180px;
}
`;

export function givenFiles(levels: readonly Treasure[]): Record<string, string> {
  return { 'style.css': STYLE_SHEET, 'levels.json': `${JSON.stringify({ levels })}\n` };
}
