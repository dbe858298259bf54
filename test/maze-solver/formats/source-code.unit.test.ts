import { itReads, itRefuses } from './reading.js';

const READ = '#S#/#.#/#E#';
const ROWS = '[1, 0, 1],\n[1, 0, 1],\n[1, 0, 1]';
const GRID = '#S#\n#.#\n#E#';

describe('a maze in a program', () => {
  const programs = {
    Python: `maze = [\n  ['#', 'S', '#'],  # the top\n  ['#', ' ', '#'],\n  ['#', 'E', '#'],\n]\n`,
    'Python with no name': `[['#', 'S', '#'], ['#', ' ', '#'], ['#', 'E', '#']]`,
    'a list of strings': `MAZE = [\n    "#S#",\n    "# #",\n    "#E#"\n]`,
    tuples: `grid = (('#', 'S', '#'), ('#', '', '#'), ('#', 'E', '#'))`,
    JavaScript: `// Level 1\nexport const maze = [\n['#S#'],\n['# #'],\n['#E#'],\n];\nsolve(maze);`,
    Java: `char[][] maze = new char[][] {\n{'#','S','#'},\n{'#',' ','#'},\n{'#','E','#'}};`,
    'rows with no list round them': `['#', 'S', '#']\n['#', ' ', '#']\n['#', 'E', '#']\n`,
    'rows in quotes': '"#S#",\n"# #",\n"#E#"',
    'comments in and between the rows': `maze = [ # walls\n['#', 'S' /* start */, '#'], // top\n# middle\n['#', ' ', '#'],\n['#', 'E', '#']]`,
    C: `#include <stdio.h>\n#define N 3\nchar maze[N][N + 1] = {\n"#S#",\n"# #",\n"#E#"\n};`,
    'C#': `var grid = new char[,]\n{\n{'#','S','#'},\n{'#',' ','#'},\n{'#','E','#'}\n};`,
    Rust: `let maze = vec![vec!['#','S','#'], vec!['#',' ','#'], vec!['#','E','#']];`,
    'strings that are split': `const map = ["#S#".split(""), [..."# #"], list("#E#")];`,
    'what Java prints': '[#, S, #]\n[#,  , #]\n[#, E, #]',
    'strings that are joined': `String level =\n  "#S#\\n" +\n  "# #\\n" +\n  "#E#";`,
    'a line of code for each row': `m.append("#S#")\nm.append("# #")\nm.append("#E#")`,
    'a banner of comments above': `#####\n#   #\n#####\n\nmaze = ["#S#", "# #", "#E#"]`,
    'a description above': `"""\nSolves a maze.\n"""\nMAZE = """${GRID}"""`,
    'a command in an earlier fence': `\`\`\`sh\nnpm start\n\`\`\`\n\n~~~\n${GRID}\n~~~`,
    'a long string': `maze = """\n${GRID}\n"""\nprint(maze)`,
    'a Markdown fence': `# My maze\n\nHere it is:\n\n\`\`\`text\n${GRID}\n\`\`\`\nGood luck`,
    'Markdown that begins with a tag': `<div align="center">\n\n\`\`\`\n${GRID}\n\`\`\`\n</div>`,
    'a fenced list': '```json\n["#S#", "# #", "#E#"]\n```',
  };
  for (const [name, text] of Object.entries(programs)) {
    itReads({ [name]: [text, READ], [`${name}, with wall set`]: [text, READ, { wall: '#' }] });
  }
  itReads({
    NumPy: [`import numpy as np\n\nmaze = np.array([${ROWS}], dtype=int)`, READ],
    MATLAB: ['maze = [1 0 1;\n        1 0 1;\n        1 0 1\n];', READ],
    'the maze after a table of colours': [`map_colours = ['red', 'blue']\nm = [${ROWS}]`, READ],
    'what NumPy prints': ['[[1 0 1]\n [1 0 1]\n [1 0 1]]', READ],
    'True and False': ['[[True, False, True], [True, False, True]]', '#S#/#E#'],
    'the maze among other tables': [`steps = [(0, 1), (1, 0)]\nmaze = [${ROWS}]`, READ],
    'a drawing with a list in its notes': [`${GRID}\n\nroute = [(1, 2), (1, 1)]`, READ],
    'a drawing with a list in its title': [`legend = ["#", "."]\n${GRID}`, READ],
    'a drawing with a fence in its notes': [`${GRID}\n\nSolved:\n\`\`\`\nS.E\n\`\`\``, READ],
  });
  itRefuses({
    'a list that is computed': ['maze = [[0] * 5 for _ in range(5)]', 'bad-list', { line: 1 }],
    'rows that NumPy left out': ['[[1 0 ... 1]\n [1 0 ... 1]]', 'bad-list', { column: 7 }],
    'a drawing that is faulty, though its notes have a list': [
      `5 5\n${GRID}\n\nroute = [(1, 2), (1, 1)]`,
      'size-mismatch',
    ],
    'JSON that is cut short': ['[[1, 0, 1], [1, 0', 'bad-json'],
    'openings with no route between them': [
      'm = [[1,0,1,1],[1,1,1,1],[1,0,0,1],[1,1,0,1]]',
      'unclear-ends',
    ],
    'gaps in no outer wall': ['m = [[0,1,0,0],[0,1,0,0],[0,0,0,0],[1,0,0,0]]', 'unclear-ends'],
    'a list that is cut short': [`maze = [${ROWS}`, 'bad-list', { line: 3 }],
    'openings when the program names a start': [`maze = [${ROWS}]\nstart = (2, 1)`, 'unclear-ends'],
  });
});
