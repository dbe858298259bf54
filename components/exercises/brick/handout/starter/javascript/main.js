const KINDS = 'QTMGFS';

function randomKind() {
  return KINDS[Math.floor(Math.random() * KINDS.length)];
}

function show(ball, score, cells) {
  console.log(ball + ' ' + score + ' ' + cells.join(''));
}

const length = Number(prompt('Cells?'));
const rounds = Number(prompt('Rounds?'));

const cells = new Array(length).fill('.');
cells[length - 1] = randomKind();
let ball = 0;
let score = 0;
show(ball, score, cells);

// Play the rounds here, and call show after every move.

console.log('Final score: ' + score);
