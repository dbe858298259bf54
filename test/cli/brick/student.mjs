/** A student's ball and brick, right but for the one `mistake`. `below(n)` is its die. */
export function play({ length, rounds, below, refill = 'last', mistake }) {
  const makes = (name) => mistake === name;
  const points = { Q: 1, T: 2, G: 1, F: makes('whole points') ? 1 : 0.5, S: 0.5 };
  const letters = makes('no magnets') ? 'QTMFS' : makes('quick twice') ? 'QQTMGFS' : 'QTMGFS';
  const draw = () => letters[below(letters.length)];
  if (makes('a cell too many')) length++;
  const cells = [...'.'.repeat(length - 1), draw()];
  const lines = [];
  let [ball, score, speed, hitsLeft] = [0, 0, 1, 0];
  const front = () => cells.findIndex((cell) => cell !== '.');

  function show(kept = hitsLeft > 0 && !makes('tough changes')) {
    const shared = draw();
    for (let cell = front() + Number(kept); cell < length; cell++) {
      const old = cells[cell];
      if (makes('seldom changes') && below(2)) continue;
      cells[cell] = makes('one kind for all') ? shared : draw();
      while (makes('always changes') && cells[cell] === old) cells[cell] = draw();
    }
    lines.push(`${ball} ${score} ${cells.join('')}`);
  }

  function destroy(kind) {
    score += points[kind];
    const returns = kind === 'Q' ? !makes('quick leaves a gap') : refill === 'always';
    if (!returns && ball < length - 1) cells[ball] = '.';
  }

  function hit() {
    const kind = hitsLeft ? 'T' : cells[ball];
    if (kind === 'T') {
      hitsLeft ||= 2 + below(makes('never four hits') ? 2 : 3);
      if (--hitsLeft === 0) destroy(kind);
    } else if (kind === 'M') {
      cells[ball - 1] = draw();
      if (!makes('magic leaves the ball') || ball === 2) ball--;
    } else if (kind === 'G') {
      if (makes('magnet throws')) throw new Error('stuck');
      const hold = (makes('short hold') ? 1 : 2) + below(makes('never five moves') ? 3 : 4);
      for (let move = 0; move < hold; move++) show(true);
      destroy(kind);
    } else {
      if (kind === 'F') speed = makes('ever faster') ? speed + 1 : 2;
      if (kind === 'S' && !makes('slow does nothing')) speed = 1;
      destroy(kind);
    }
    show();
  }

  function playRounds() {
    for (let round = makes('extra round') ? -1 : 0; round < rounds; round++) {
      while (ball + speed < front()) {
        ball += speed;
        show();
      }
      if (makes('overshoots') && ball + speed > front()) throw new Error('out of bounds');
      ball = front();
      hit();
      if (front() === 1 && !makes('plays on')) return;
      if (front() === 2 && ball === 2 && length > 3 && makes('blocked early')) return;
      if (front() === 0) return;
      while ((ball = Math.max(ball - speed, 0)) > 0) show();
      if (!makes('hides the cannon')) show();
    }
  }

  lines.push(`0 0 ${cells.join('')}`);
  const run = { ending: 'exited', problem: '' };
  try {
    playRounds();
    if (!makes('no final score'))
      lines.push(`Final score: ${makes('wrong final score') ? score + 100 : score}`);
  } catch ({ message }) {
    Object.assign(run, { ending: 'crashed', problem: message });
  }
  return { ...run, output: `${lines.join('\n')}\n` };
}

/** Each with the one check that it costs, and what that must say. */
export const MISTAKES = [
  ['quick leaves a gap', 'Quick brick', /breaks and forms again/],
  ['tough changes', 'Tough brick', /keeps its kind/],
  ['never four hits', 'Tough brick', /None of \d+ tough bricks took 4 hits/],
  ['magic leaves the ball', 'Magic brick', /the ball turns there/],
  ['short hold', 'Magnet', /2 to 5 moves/],
  ['never five moves', 'Magnet', /None of \d+ magnets held the ball for 5 moves/],
  ['magnet throws', 'Magnet', /came nothing.*stuck/],
  ['a cell too many', 'Movement', /Length \d+, .* a row of \d+ cells/],
  ['overshoots', 'Fast brick', /came nothing.*out of bounds/],
  ['ever faster', 'Fast brick', /two cells/],
  ['slow does nothing', 'Slow brick', /goes one cell/],
  ['whole points', 'Score', /After “.*” came “.*”, where a line like “\d+ \d+\.5 .*” was due/],
  ['no final score', 'Score', /was not printed after the last move/],
  ['wrong final score', 'Score', /final score is [\d.]+, but .* “Final score: 1\d\d/],
  ['extra round', 'Ends after the last round', /the game is over, but the program went on/],
  ['plays on', 'Ends when blocked', /forms in cell 1.*went on/],
  ['blocked early', 'Ends when blocked', /forms in cell 1.*came nothing/],
  ['quick twice', 'Equal chances', /became quick/],
  ['seldom changes', 'Equal chances', /kept its kind/],
  ['always changes', 'Equal chances', /kept its kind 0 times/],
  ['one kind for all', 'Equal chances', /neighbour's kind/],
];
