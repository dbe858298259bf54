// Students' pages, as the files of a hand-in.
import { readFileSync } from 'node:fs';

const page = (body) => `<!doctype html><link rel="stylesheet" href="style.css">${body}`;

const PLAIN = {
  'index.html': page(
    '<div id="level">Level 0</div><div id="square"></div><script src="game.js"></script>',
  ),
  'game.js': `
    const square = document.getElementById('square');
    const label = document.getElementById('level');
    let level = 0, won = false;
    const paint = (value) => (square.style.backgroundColor = 'rgb(' + [value, value, value] + ')');
    fetch('levels.json').then((response) => response.json()).then(({ levels }) => {
      square.onmouseleave = () => won || paint(0);
      square.onmousemove = (event) => {
        if (won) return;
        const [x, y] = levels[level];
        const distance = Math.abs(event.offsetX - x) + Math.abs(event.offsetY - y);
        paint(255 - Math.floor(distance / 2));
        if (distance < 10) {
          won = ++level === levels.length;
          label.textContent = won ? 'You won!' : 'Level ' + level;
          if (won) paint(255);
        }
      };
    });`,
};

/** The plain answer, with a piece of its text replaced. */
export function plainWith(piece, replacement) {
  const files = Object.entries(PLAIN);
  if (!files.some(([, text]) => text.includes(piece))) throw new Error(`No file has ${piece}`);
  return Object.fromEntries(files.map(([name, text]) => [name, text.replace(piece, replacement)]));
}

function fixture(folder, script) {
  const read = (name) =>
    readFileSync(new URL(`../fixtures/treasure/${folder}/${name}`, import.meta.url));
  return { 'index.html': read('index.html'), [script]: read(script) };
}

export const RIGHT_PAGES = {
  'a page that asks for its levels in another case': plainWith('levels.json', 'Levels.JSON'),
  'a page that names its script in another case': fixture('name-case', 'Script.js'),
  'a page that opens a window when it is won': fixture('popup', 'script.js'),
  'imported sheets and levels, modules in a circle, a late script and :hover': {
    'index.html': `<!doctype html><link rel="stylesheet" href="css/mine.css">
      <div id="level">Level 0</div><div id="square"></div>
      <script>
        const script = document.createElement('script');
        script.src = 'js/start.js';
        document.body.append(script);
      </script>
      <script type="module">import './js/game.js';</script>`,
    'css/mine.css': `@import url('../style.css');
      #square:not(:hover):not(.won) { background-color: #000 !important }`,
    'js/start.js': `window.paint = (value) => (square.style.background = 'rgb(' + [value, value, value] + ')');`,
    'js/state.js': `import './game.js'; export const state = { found: 0 };`,
    'js/game.js': `
      import file from '../levels.json' with { type: 'json' };
      import { state } from './state.js';
      await fetch(new URL('../levels.json', import.meta.url)).then((response) => response.json());
      square.addEventListener('mousemove', ({ offsetX, offsetY }) => {
        const treasure = file.levels[state.found];
        if (!treasure) return;
        const distance = Math.abs(offsetX - treasure[0]) + Math.abs(offsetY - treasure[1]);
        paint(255 - Math.floor(distance / 2));
        if (distance >= 10) return;
        const isWon = square.classList.toggle('won', ++state.found === file.levels.length);
        level.textContent = isWon ? 'You won!' : 'Level ' + state.found;
        if (isWon) paint(255);
      });`,
  },
  'modules that paint in the next frame, under a heading, with files of their own': {
    'تمرین ۱/index.html': page(
      '<div id="square"></div><h2 id="level"></h2><script type="module" src="js/بازی من.js"></script>',
    ),
    'تمرین ۱/levels.json': '{"levels": [[1, 1]]}',
    'تمرین ۱/style.css': '#square { display: none }',
    'تمرین ۱/js/load.mjs': `export default (await (await fetch('/levels.json')).json()).levels;`,
    'تمرین ۱/js/بازی من.js': `
      import treasures from './load.mjs';
      let mouse, found = Number(localStorage.found ?? 0);
      const away = () => Math.abs(mouse.x - treasures[found][0]) + Math.abs(mouse.y - treasures[found][1]);
      document.addEventListener('pointermove', ({ target, clientX, clientY }) => {
        mouse = target === square && { x: clientX - 200, y: clientY - 200 };
        if (mouse && treasures[found] && away() <= 9) localStorage.found = ++found;
      });
      (function draw() {
        const value = !treasures[found] ? 255 : mouse ? 255 - (away() >> 1) : 0;
        square.style.background = '#' + value.toString(16).padStart(2, '0').repeat(3);
        level.innerHTML = treasures[found] ? '\\n Level <b>' + found + '</b>' : 'You won!';
        requestAnimationFrame(draw);
      })();`,
  },
  'inline handlers that fetch on each move, start late and raise alerts': {
    'index.html': page(`<p id="level">Level 0</p>
      <div id="square" onmousemove="ready && moved(event.pageX, event.pageY)" onmouseout="left()"></div>
      <script>
        var n = 0, over = false, ready = false;
        setTimeout(function () { ready = true; }, 200);
        function left() { if (!over) square.removeAttribute('style'); }
        function moved(x, y) {
          var request = new XMLHttpRequest();
          request.open('GET', './levels.json?' + x, false);
          request.send();
          var all = JSON.parse(request.responseText).levels;
          var d = over ? 0 : Math.abs(x - 200 - all[n][0]) + Math.abs(y - 200 - all[n][1]);
          var c = 255 - parseInt(d / 2);
          square.style.cssText = 'background: rgb(' + c + ' ' + c + ' ' + c + ')';
          if (over || d >= 10) return;
          alert('Found!');
          over = ++n == all.length;
          level.innerText = over ? 'You won!' : 'Level ' + n;
        }
      </script>`),
  },
};

export const TREASURE_CHECKS = [
  'Has #square and #level',
  'Starts black, at Level 0',
  'Shade at odd and even distances',
  'Black on leaving',
  '10 does not find, and 9 does',
  "Each level's text",
  'You won!',
  'White for good',
  'Another levels.json',
];
const [IDS, START, SHADE, LEAVING, REACH, TEXT, WON, WHITE, OTHER] = TREASURE_CHECKS;
const afterIds = TREASURE_CHECKS.slice(1);

/** The check that fails, a piece of the plain answer and its replacement, the message, and what is skipped. */
export const MISTAKES = [
  [IDS, 'id="level"', 'id="Level"', /No element has the id “level”/, afterIds],
  [IDS, 'style.css', 'styles.css', /link style\.css\? The page asked for styles\.css/, afterIds],
  [START, '>Level 0<', '>level 0<', /reads “level 0”, not “Level 0”/],
  [SHADE, 'Math.floor', 'Math.ceil', /\d*[13579] from the treasure at \(30, 30\)/],
  [LEAVING, 'onmouseleave', 'onmouseexit', /outside.*not rgb\(0, 0, 0\)/],
  [REACH, '< 10', '<= 10', /finds the treasure at \(30, 30\), 10 away/],
  [TEXT, "'Level ' + level", "'Level' + level", /reads “Level1”, not “Level 1”/],
  [WON, 'You won!', 'You Won', /reads “You Won”/],
  [WON, 'You won!', 'Level 3', /reads “Level 3”/, [WHITE, OTHER]],
  [WHITE, 'won || paint(0)', 'paint(0)', /After the win.*rgb\(0, 0, 0\)/],
  [OTHER, 'levels.length', '3', /is left, but the game is won/],
];
