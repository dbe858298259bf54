import { expect } from '@open-wc/testing';
import { generateMaze } from '../../../components/maze-solver/engine/index.js';
import {
  controlOf,
  frames,
  mount,
  partOf,
  record,
  textOf,
  transfer,
  until,
} from '../../support/elements.js';
import { drawn } from '../formats/reading.js';
import { bytesOf, draw, withDoors } from './drawing.js';

const editable = () => mount('<maze-solver mode="edit" maze="S.E"></maze-solver>');
const drop = (element, content) => element.dispatchEvent(transfer('drop', 'dataTransfer', content));
const fileOf = async (maze, manner) => new File([await bytesOf(draw(maze, manner))], 'maze.png');

describe('opening a large picture', () => {
  const maze = withDoors(generateMaze({ cols: 401, rows: 301, seed: 1 }));
  let file;
  before(async () => (file = await fileOf(maze, { pitch: 14, line: 2 })));

  it('shows progress that only grows, between paints', async () => {
    const element = await editable();
    const shares = [];
    element.addController({
      hostUpdated: () =>
        controlOf(element, 'Cancel') && shares.push(partOf(element, 'progress').value),
    });
    drop(element, file);
    await until(() => element.current.equals(maze));
    const shown = shares.filter(Boolean);
    expect(new Set(shown).size).to.be.above(2);
    expect(shown).to.eql(shown.toSorted((one, other) => one - other));
  });

  it('stops on Cancel, and the maze stays', async () => {
    const element = await editable();
    const events = record(element, 'maze-load', 'maze-error');
    element.addController({
      hostUpdated: () => partOf(element, 'progress')?.value && controlOf(element, 'Cancel').click(),
    });
    drop(element, file);
    await frames();
    await until(() => !partOf(element, 'progress'));
    // The next file would arrive after the first, had that gone on.
    const other = await editable();
    drop(other, file);
    await until(() => other.current.equals(maze));
    expect([drawn(element.current), events]).to.eql(['S.E', []]);
  });
});

describe('what a file was found to be', () => {
  const foundIn = (element) => textOf(partOf(element, 'found'));

  it('is said until the maze is changed', async () => {
    const element = await editable();
    const maze = withDoors(generateMaze({ cols: 13, rows: 9, seed: 1 }));
    drop(element, await fileOf(maze, { pitch: 20, line: 2 }));
    await until(() => foundIn(element) === 'Found 6×4 rooms.');
    await element.generate();
    await frames();
    expect(foundIn(element)).to.equal(undefined);
  });

  it('follows cell-size, which is refused if it is no size', async () => {
    const src = new URL('../fixtures/thin-walls.png', import.meta.url);
    const element = await mount(`<maze-solver src="${src}" cell-size="1"></maze-solver>`);
    await until(() => foundIn(element) === 'Found 98×66 cells of one pixel.');
    element.cellSize = 'Auto';
    await until(() => foundIn(element) === 'Found 6×4 rooms.');
    element.cellSize = 'big';
    await until(() => textOf(partOf(element, 'error'))?.includes('cell-size must be a number'));
  });

  it('includes the ends that it did not have', async () => {
    const element = await editable();
    drop(element, 'D3\nD6');
    await until(() => foundIn(element));
    expect(foundIn(element)).to.include('put in two corners');
  });
});

it('pastes a spreadsheet’s cells, and not the picture that comes with them', async () => {
  const element = await editable();
  const paste = transfer('paste', 'clipboardData', new File(['GIF89a'], 'image.gif'));
  paste.clipboardData.setData('text/plain', '1\tS\t1\n1\tE\t1\n');
  element.dispatchEvent(paste);
  await until(() => element.current.height === 2);
  expect(drawn(element.current)).to.equal('#S#/#E#');
});
