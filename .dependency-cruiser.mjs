// Imports run one way. Type-only imports count too.

/** From the top down: a folder of the maze imports only from those after it. */
const MAZE_LAYERS = [
  'tools',
  'controllers',
  'figures',
  'panels',
  'translations',
  'board',
  'model',
  'files',
  'sandbox',
  'judge',
  'formats',
  'engine',
];

const MAZE = '^components/maze-solver';
const EDITOR = '^components/solution-editor/';
const CLASSROOM = '^components/classroom/';
const WITHOUT_DOM = `^components/[^/]+/engine/|${MAZE}/(formats|judge|model)/`;
/** The package's entries gather from any layer, so nothing inside may import one. */
const ENTRIES = `${MAZE}/(engine|judge)/index\\.ts$`;

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-circle', {}, { circular: true }),
    forbid(
      'games-share-only-common',
      { path: '^components/([^/]+)/', pathNot: [EDITOR, CLASSROOM] },
      { path: '^components/', pathNot: '^components/($1|common)/' },
    ),
    forbid(
      'the-editor-builds-on-the-maze',
      { path: EDITOR },
      { path: '^components/', pathNot: `${EDITOR}|${MAZE}/|^components/common/` },
    ),
    forbid(
      'no-dom-in-rules',
      { path: WITHOUT_DOM },
      { pathNot: `${WITHOUT_DOM}|@exodus/bytes|js-tokens` },
    ),
    forbid(
      'classes-are-read-without-node-or-lit',
      { path: CLASSROOM, pathNot: `${CLASSROOM}page/` },
      { pathNot: '^components/|@zip\\.js|\\?inline$' },
    ),
    forbid('entries-are-for-users', { path: '^components/' }, { path: ENTRIES }),
    forbid(
      'only-the-element-is-on-top',
      { path: `${MAZE}/[^/]+/` },
      { path: `${MAZE}/[^/]+$`, pathNot: `${MAZE}/settings\\.ts$` },
    ),
    ...MAZE_LAYERS.slice(1).map((layer, index) =>
      forbid(
        `${layer}-imports-downward`,
        { path: `${MAZE}/${layer}/`, pathNot: ENTRIES },
        { path: `${MAZE}/(${MAZE_LAYERS.slice(0, index + 1).join('|')})/` },
      ),
    ),
    forbid('nothing-imports-the-command', { pathNot: '^cli/' }, { path: '^cli/' }),
    forbid(
      'demo-uses-the-public-api',
      { path: '^demo/' },
      { path: '^components/', dependencyTypesNot: ['aliased-tsconfig'] },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    exclude: { path: '^cli/init/templates/' },
    doNotFollow: { path: 'node_modules' },
  },
};
