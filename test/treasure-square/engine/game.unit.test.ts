import { expect } from 'chai';
import {
  isReachable,
  shade,
  TreasureGame,
} from '../../../components/treasure-square/engine/index.js';

const game = new TreasureGame([
  { x: 30, y: 30 },
  { x: 30, y: 30 },
  { x: 200, y: 100 },
]);

describe('TreasureGame', () => {
  it('dims by half the distance, floored, and never below 0', () => {
    expect([0, 1, 2, 11, 510, 511, 9999].map(shade)).to.eql([255, 255, 254, 250, 0, 0, 0]);
  });

  it('finds a treasure at distance 9 and not at 10', () => {
    expect(game.moveTo({ x: 35, y: 35 }).level).to.equal(0);
    expect(game.moveTo({ x: 35, y: 34 }).level).to.equal(1);
  });

  it('floors the pointer', () => {
    expect(game.moveTo({ x: 35.9, y: 34.9 }).level).to.equal(1);
    expect(game.moveTo({ x: 20.9, y: 30 }).level).to.equal(0);
  });

  it('ends one level a movement, and then shades for the new treasure', () => {
    const second = game.moveTo({ x: 30, y: 30 });
    const third = second.moveTo({ x: 30, y: 30 });
    expect([game.level, second.level, third.level]).to.eql([0, 1, 2]);
    expect(third.shade).to.equal(135);
    expect(third.leave().shade).to.equal(0);
  });

  it('stays white once won', () => {
    const won = game.levels.reduce((state, spot) => state.moveTo(spot), game);
    expect([won.won, won.leave().shade, won.moveTo({ x: 0, y: 0 }).shade]).to.eql([true, 255, 255]);
  });

  it('can reach a treasure up to 9 pixels outside the square', () => {
    const reach = [264, 265, -9, -10].map((x) => isReachable({ x, y: 5 }, 256, 256));
    expect(reach).to.eql([true, false, true, false]);
  });
});
