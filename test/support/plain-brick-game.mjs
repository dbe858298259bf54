/**
 * The rules of ball and brick, followed one move at a time. It shares only the dice with the
 * engine, which tests and benchmarks compare with it.
 *
 * `dice` is `{hashSeed, kindAt, toughness, holdTime}`. `onFrame`, if given, sees every frame.
 */
export function playPlainly(dice, { length, rounds, seed, refill = 'last' }, onFrame) {
  const points = { quick: 1, tough: 2, magnet: 1, fast: 0.5, slow: 0.5 };
  const seedHash = dice.hashSeed(seed);
  const bricks = [{ cell: length - 1 }];
  const now = {
    move: 0,
    completedRounds: 0,
    ball: 0,
    direction: 1,
    speed: 1,
    score: 0,
    hit: null,
    hitsLeft: 0,
    holdLeft: 0,
  };

  function destroyFront() {
    const { kind, cell } = bricks[0];
    now.score += points[kind];
    if (kind !== 'quick' && refill === 'last' && cell < length - 1) bricks.shift();
  }

  function hitFront() {
    const { kind, cell } = bricks[0];
    now.hit = kind;
    now.direction = -1;
    if (kind === 'magic') {
      now.ball = cell - 1;
      bricks.unshift({ cell: cell - 1 });
    } else if (kind === 'magnet') {
      now.holdLeft = dice.holdTime(seedHash, now.move);
    } else if (kind === 'tough') {
      now.hitsLeft ||= dice.toughness(seedHash, now.move);
      if (--now.hitsLeft === 0) destroyFront();
    } else {
      if (kind !== 'quick') now.speed = kind === 'fast' ? 2 : 1;
      destroyFront();
    }
  }

  function moveBall() {
    if (now.holdLeft > 0) {
      if (--now.holdLeft === 0) destroyFront();
    } else if (now.direction === 1) {
      now.ball = Math.min(now.ball + now.speed, bricks[0].cell);
      if (now.ball === bricks[0].cell) hitFront();
    } else {
      now.ball = Math.max(now.ball - now.speed, 0);
      if (now.ball > 0) return;
      now.direction = 1;
      now.completedRounds++;
    }
  }

  function changeBricks() {
    const kept = now.hitsLeft > 0 || now.holdLeft > 0 ? bricks[0] : undefined;
    for (const brick of bricks) {
      if (brick !== kept) brick.kind = dice.kindAt(seedHash, brick.cell, now.move);
    }
    onFrame?.({ ...now, bricks: bricks.map((brick) => ({ ...brick })) });
  }

  changeBricks();
  while (now.completedRounds < rounds && bricks[0].cell > 1) {
    now.move++;
    now.hit = null;
    moveBall();
    changeBricks();
  }
  const { score, completedRounds, move: moves } = now;
  return { score, completedRounds, moves, reason: bricks[0].cell > 1 ? 'finished' : 'blocked' };
}
