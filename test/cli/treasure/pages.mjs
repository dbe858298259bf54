// Students' pages, as the files of a hand-in.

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

export const RIGHT_PAGES = {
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
