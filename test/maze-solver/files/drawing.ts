// Draws mazes as people's programs do.
import { Point, solveMaze } from '../../../components/maze-solver/engine/index.js';

/** The maze with a door above its first room and below its last, as its ends. */
export function withDoors(maze) {
  const doors = [new Point(1, maze.height - 1), new Point(maze.width - 2, 0)];
  return maze.withWalls(doors, false).withEnds(...doors);
}

export async function bytesOf(canvas, type = 'image/png') {
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, type, 0.8));
  return new Uint8Array(await blob.arrayBuffer());
}

export function blankCanvas(width, height, colour = 'white') {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d');
  context.fillStyle = colour;
  context.fillRect(0, 0, size.width, size.height);
  return context;
}

/** With `line`, walls are that thin and `pitch` is a room's. Otherwise it is a cell's. */
export function draw(maze, manner) {
  const { pitch, line, margin = 0, wall = 'black', floor = 'white', page = floor } = manner;
  const { gridLines, title, trail, marks, isCrisp, stretch = 1 } = manner;
  const top = margin + (title ? 40 : 0);
  const round = isCrisp ? Math.round : (value) => value;
  const edge = (index, scale) =>
    line ? (index >> 1) * pitch * scale + (index % 2) * line : index * pitch * scale;
  const [xOf, yOf] = [(x) => round(margin + edge(x, stretch)), (y) => round(top + edge(y, 1))];
  const context = blankCanvas(
    Math.max(xOf(maze.width), title ? 260 : 0) + margin,
    yOf(maze.height) + margin,
    page,
  );
  const box = (x, y, across = 1, down = 1) => [
    xOf(x),
    yOf(y),
    xOf(x + across) - xOf(x),
    yOf(y + down) - yOf(y),
  ];
  const centreOf = ({ x, y }) => {
    const [left, upper, width, height] = box(x, maze.height - 1 - y);
    return [left + width / 2, upper + height / 2];
  };
  const paint = (colour, trace) => {
    context.fillStyle = colour;
    context.beginPath();
    trace();
    context.fill();
  };
  const rule = () =>
    paint(gridLines, () => {
      const [left, upper, width, height] = box(0, 0, maze.width, maze.height);
      const [step, inset] = line ? [2, line >> 1] : [1, 0];
      for (let x = 0; x <= maze.width; x += step)
        context.rect(Math.round(xOf(x)) + inset, upper, 1, height);
      for (let y = 0; y <= maze.height; y += step)
        context.rect(left, Math.round(yOf(y)) + inset, width, 1);
    });

  paint(floor, () => context.rect(...box(0, 0, maze.width, maze.height)));
  if (gridLines && line) rule();
  paint(wall, () =>
    maze.toCells().forEach((isWall, cell) => {
      if (isWall) context.rect(...box(cell % maze.width, Math.floor(cell / maze.width)));
    }),
  );
  if (gridLines && !line) rule();
  if (title) {
    context.font = 'bold 18px sans-serif';
    context.fillStyle = page === 'black' ? 'white' : 'black';
    context.fillText(title, margin, margin + 16);
  }
  if (trail) {
    let point = maze.startPoint;
    context.beginPath();
    context.moveTo(...centreOf(point));
    for (const direction of solveMaze(maze))
      context.lineTo(...centreOf((point = point.move(direction))));
    Object.assign(context, { strokeStyle: trail, lineWidth: pitch / 4 }).stroke();
  }
  marks?.forEach((colour, at) => {
    const centre = centreOf([maze.startPoint, maze.endPoint][at]);
    paint(colour, () => context.arc(...centre, (pitch - (line ?? 0)) * 0.35, 0, 7));
  });
  return context.canvas;
}

/** As a plotting library shows a matrix: within axes that have ticks, under a title. */
export function plot(maze, { colours: [wall, floor, route], pitch, hasRoute, hasBar, hasGrid }) {
  const cells = draw(maze, { pitch, wall, floor, isCrisp: true });
  const { width, height } = cells;
  const [left, top] = [50, 40];
  const page = blankCanvas(width + 140, height + 80);
  page.drawImage(cells, left, top);
  let point = maze.startPoint;
  const trail = [point, ...solveMaze(maze).map((direction) => (point = point.move(direction)))];
  page.fillStyle = route;
  for (const { x, y } of hasRoute ? trail : []) {
    const row = maze.height - 1 - y;
    const [x0, x1, y0, y1] = [x, x + 1, row, row + 1].map((edge) => Math.round(edge * pitch));
    page.fillRect(left + x0, top + y0, x1 - x0, y1 - y0);
  }
  // A plot's grid follows its ticks, and so runs through the middle of cells.
  page.fillStyle = '#b0b0b0';
  for (let at = pitch / 2; hasGrid && at < Math.max(width, height); at += 2.5 * pitch) {
    if (at < width) page.fillRect(left + Math.round(at), top, 1, height);
    if (at < height) page.fillRect(left, top + Math.round(at), width, 1);
  }
  if (hasBar) {
    page.fillStyle = page.createLinearGradient(0, top, 0, top + height);
    [wall, route, floor].forEach((colour, at) => page.fillStyle.addColorStop(at / 2, colour));
    page.fillRect(left + width + 25, top, 18, height);
    page.strokeRect(left + width + 25.5, top + 0.5, 18, height);
  }
  page.fillStyle = 'black';
  page.strokeRect(left + 0.5, top + 0.5, width, height);
  page.fillText('A maze', left + width / 2 - 20, top - 12);
  for (let cell = 0; cell < maze.height; cell += 5) {
    const y = Math.round(top + (cell + 0.5) * pitch);
    page.fillRect(left - 4, y, 4, 1);
    page.fillText(String(cell), left - 22, y + 4);
  }
  return page.canvas;
}
