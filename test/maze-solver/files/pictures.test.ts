import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Random } from '../../../components/common/engine/random.js';
import { generateMaze, GENERATORS } from '../../../components/maze-solver/engine/index.js';
import { mazeToSvg } from '../../../components/maze-solver/engine/svg.js';
import { rejectionOf } from '../../support/errors.js';
import { drawn } from '../formats/reading.js';
import { blankCanvas, bytesOf, draw, plot, withDoors } from './drawing.js';
import { readMazeFile } from './reading.js';

const side = fc.integer({ min: 3, max: 20 }).map((rooms) => 2 * rooms + 1);
const mazes = fc.record({
  cols: side,
  rows: side,
  seed: fc.nat(),
  generator: fc.constantFrom(...GENERATORS),
  braid: fc.constantFrom(0, 0, 0.5),
});

const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((each) => each / 10);
const maybe = (...values) => fc.constantFrom(undefined, ...values);
const surround = {
  margin: fc.constantFrom(0, 3, 10, 37),
  title: maybe('Exercise 3: find the way'),
  isCrisp: fc.boolean(),
};
const blocks = { ...surround, pitch: tenths(8, 24) };
const lines = { ...surround, pitch: tenths(12, 36), line: fc.integer({ min: 2, max: 4 }) };
const jpeg = { type: fc.constant('image/jpeg') };
const marks = { marks: fc.constantFrom(['green', 'red'], ['lime', 'blue'], ['#29f', '#e33']) };
const colours = {
  wall: fc.constantFrom('navy', '#2a7a2a', '#833', '#999', '#2b3746'),
  floor: fc.constantFrom('white', '#f7f4ec', '#ffe9a0'),
  page: fc.constant('white'),
};

const MANNERS = {
  blocks,
  'small blocks': { ...surround, pitch: tenths(2, 7), isCrisp: fc.constant(true) },
  'small blurred blocks': { ...surround, pitch: tenths(3, 7) },
  'blocks in JPEG': { ...blocks, ...jpeg },
  'blocks with grid lines': {
    ...blocks,
    gridLines: fc.constantFrom('black', '#888', '#ccc', 'white'),
  },
  'blocks with grid lines and marks in JPEG': {
    ...blocks,
    ...marks,
    ...jpeg,
    gridLines: maybe('black', '#ccc'),
  },
  'coloured blocks': { ...blocks, ...colours },
  'oblong blocks': { ...blocks, stretch: tenths(0.6, 1.8) },
  'blocks with a trail': { ...blocks, trail: fc.constantFrom('red', 'blue', 'orange') },
  'thin walls': lines,
  hairlines: { ...lines, pitch: tenths(5, 30), line: fc.constant(1) },
  'thin walls in JPEG': { ...lines, ...jpeg },
  'thin walls over grid lines': {
    ...lines,
    line: fc.constantFrom(3, 4),
    gridLines: fc.constantFrom('#ccc', '#444'),
  },
  'coloured thin walls with a trail': { ...lines, ...colours, trail: fc.constant('magenta') },
  'thin walls with a trail in JPEG': { ...lines, ...jpeg, trail: fc.constantFrom('red', 'blue') },
  'thin walls with marks and a trail': {
    ...lines,
    marks: fc.constant(['green', 'red']),
    trail: maybe('blue'),
  },
  'light thin walls': { ...lines, wall: fc.constant('white'), floor: fc.constant('black') },
  'light blocks': { pitch: blocks.pitch, wall: fc.constant('white'), floor: fc.constant('black') },
};

describe('a maze that is drawn and read back', () => {
  for (const [name, manners] of Object.entries(MANNERS)) {
    it(`is the same in ${name}`, () => {
      const survives = fc.asyncProperty(mazes, fc.record(manners), async (recipe, manner) => {
        const closed = generateMaze(recipe);
        const maze = manner.marks ? closed : withDoors(closed);
        const read = await readMazeFile(await bytesOf(draw(maze, manner), manner.type));
        expect(drawn(read)).to.equal(drawn(maze));
      });
      return fc.assert(survives, { seed: 14, numRuns: 10, endOnFailure: true });
    });
  }
});

describe('a colour-mapped plot', () => {
  const COLOUR_MAPS = [
    ['#440154', '#fde725', '#21918c'],
    ['#0d0887', '#f0f921', '#cc4778'],
    ['#3b4cc0', '#b40426', '#dddddd'],
    ['#000000', '#ffffff', '#808080'],
  ];
  const plots = fc.record({
    colours: fc
      .constantFrom(...COLOUR_MAPS)
      .chain((map) => fc.shuffledSubarray(map, { minLength: 3 })),
    pitch: tenths(8, 20),
    hasRoute: fc.boolean(),
    hasBar: fc.boolean(),
    hasGrid: fc.boolean(),
  });

  it('reads back, whichever colours are its walls, floor and route', () => {
    const larger = mazes.filter(({ cols, rows }) => Math.min(cols, rows) > 10);
    const survives = fc.asyncProperty(larger, plots, async (recipe, manner) => {
      const maze = withDoors(generateMaze(recipe));
      expect(drawn(await readMazeFile(await bytesOf(plot(maze, manner))))).to.equal(drawn(maze));
    });
    return fc.assert(survives, { seed: 18, numRuns: 20, endOnFailure: true });
  });
});

describe('a picture that holds no maze', () => {
  const squares = (isFilled) => (page) => {
    for (let cell = 0; cell < 400; cell++) {
      const [x, y] = [cell % 20, Math.floor(cell / 20)];
      if (isFilled(x, y)) page.fillRect(50 + 10 * x, 50 + 10 * y, 10, 10);
    }
  };
  const words = (text, size) => (page) =>
    Object.assign(page, { font: `bold ${size}px sans-serif` }).fillText(text, 20, 220);
  const PICTURES = {
    'a blank page': () => undefined,
    'a dot': (page) => page.fill(new Path2D('M140 150a10 10 0 1 0 0-1z')),
    'a triangle': (page) => page.fill(new Path2D('M150 20L280 280H20z')),
    'a letter': words('H', 200),
    'a word': words('Hello', 90),
    'a window': (page) => page.stroke(new Path2D('M30 30H270V270H30zM150 30V270M30 150H270')),
    'a cross': squares((x, y) => Math.abs(x - 9.5) < 2 || Math.abs(y - 9.5) < 2),
    'a chessboard': squares((x, y) => (x + y) % 2),
    'squared paper': (page) => {
      for (let at = 30; at <= 270; at += 20) page.stroke(new Path2D(`M${at} 30V270M30 ${at}H270`));
    },
    'a bar chart': (page) => {
      page.strokeRect(20.5, 20.5, 260, 260);
      [90, 200, 137, 61, 178].forEach((tall, at) => page.fillRect(35 + 48 * at, 280, 38, -tall));
    },
    'a gradient': (page) => {
      page.fillStyle = page.createRadialGradient(120, 130, 10, 150, 150, 200);
      ['orange', 'teal', 'black'].forEach((colour, at) =>
        page.fillStyle.addColorStop(at / 2, colour),
      );
      page.fillRect(0, 0, 300, 300);
    },
  };
  for (const [name, paint] of Object.entries(PICTURES)) {
    it(`is refused as such: ${name}`, async () => {
      const page = blankCanvas(300, 300);
      paint(Object.assign(page, { fillStyle: 'black', lineWidth: 2 }));
      for (const type of ['image/png', 'image/jpeg']) {
        const error = await rejectionOf(readMazeFile(await bytesOf(page.canvas, type)));
        expect(error.code, type).to.equal('no-grid');
      }
    });
  }
});

describe('a picture', () => {
  const maze = withDoors(generateMaze({ cols: 21, rows: 15, seed: 1 }));
  const read = async (canvas, options?) => readMazeFile(await bytesOf(canvas), options);
  const codeOf = async (canvas) => (await rejectionOf(read(canvas))).code;
  const thin = () => draw(maze, { pitch: 20, line: 2, margin: 20 });

  it('keeps ends that were given in pixels, unless cell-size says otherwise', async () => {
    const canvas = draw(maze, { pitch: 2 });
    const ends = { start: '3,3', end: '19,3' };
    expect((await read(canvas, ends)).width).to.equal(42);
    expect((await read(canvas, { ...ends, cellSize: 'auto' })).width).to.equal(21);
    expect((await read(canvas, { ...ends, cellSize: 2 })).width).to.equal(21);
    expect((await read(canvas, { cellSize: '1' })).width).to.equal(42);
    expect((await rejectionOf(read(canvas, { cellSize: 'big' }))).code).to.equal('out-of-range');
  });

  it('takes the pitch of thin walls as cell-size', async () => {
    expect(drawn(await read(thin(), { cellSize: 20 }))).to.equal(drawn(maze));
  });

  it('is found on a dark page', async () => {
    const page = blankCanvas(600, 400, '#222');
    page.drawImage(thin(), 133, 71);
    expect(drawn(await read(page.canvas))).to.equal(drawn(maze));
  });

  it('is found in an upright photograph, with its grain and shade', async () => {
    const page = blankCanvas(2000, 1500);
    page.drawImage(thin(), 200, 100, 1600, 1210);
    const photograph = page.getImageData(0, 0, 2000, 1500);
    const random = new Random(1);
    for (let at = 0; at < photograph.data.length; at += 4) {
      const light = 0.8 - (0.2 * (at % 8000)) / 8000;
      photograph.data.fill(20 + light * photograph.data[at] + random.below(16), at, at + 3);
    }
    page.putImageData(photograph, 0, 0);
    expect(drawn(await readMazeFile(await bytesOf(page.canvas, 'image/jpeg')))).to.equal(
      drawn(maze),
    );
  });

  it('is refused if it is tilted', async () => {
    const page = blankCanvas(320, 260);
    page.rotate(0.06);
    page.drawImage(thin(), 30, 10);
    expect(await codeOf(page.canvas)).to.equal('no-grid');
  });

  it('is refused if it is round', async () => {
    const page = Object.assign(blankCanvas(300, 300), { lineWidth: 2 });
    for (let ring = 1; ring < 8; ring++) {
      page.beginPath();
      page.arc(150, 150, 20 * ring, 2 * ring, 2 * ring + 6);
      page.stroke();
    }
    expect(await codeOf(page.canvas)).to.equal('no-grid');
  });

  it('is refused if the browser scrambles it', async () => {
    const { prototype } = CanvasRenderingContext2D;
    const { getImageData } = prototype;
    prototype.getImageData = (_, __, width, height) => {
      const noise = new Uint8ClampedArray(4 * width * height).map((_, at) => (at * 151) % 256);
      return new ImageData(noise, width, height);
    };
    try {
      expect(await codeOf(thin())).to.equal('canvas-scrambled');
    } finally {
      prototype.getImageData = getImageData;
    }
  });
});

describe('an SVG', () => {
  const maze = generateMaze({ cols: 21, rows: 15, seed: 1 });
  const read = (text) => readMazeFile(new TextEncoder().encode(text));

  it('that the element saved reads back', async () => {
    expect(drawn(await read(mazeToSvg(maze)))).to.equal(drawn(maze));
  });

  it('runs none of its script', async () => {
    await read(mazeToSvg(maze).replace('</svg>', '<script>top.name = "ran"</script></svg>'));
    expect(window.name).not.to.equal('ran');
  });

  it('is refused if it is damaged', async () => {
    expect((await rejectionOf(read(mazeToSvg(maze).slice(0, -3)))).code).to.equal('bad-svg');
  });
});
