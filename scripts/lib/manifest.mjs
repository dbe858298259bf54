import { create, ts } from '@custom-elements-manifest/analyzer';
import { readFileSync } from 'node:fs';
import { filesIn } from './files.mjs';

/** Public for Lit's sake, and of no use to a page. */
const LIT_MEMBERS = ['styles', 'observedAttributes'];

const isPublic = ({ name, privacy = 'public' }) =>
  privacy === 'public' && !LIT_MEMBERS.includes(name);

/** A source file under the name that it ships with, which is what the manifest must refer to. */
function parse(path) {
  const shipped = path.replace(/^components(.*)\.ts$/, 'dist/lib$1.js');
  const text = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  return ts.createSourceFile(shipped, text, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
}

/** The analyzer starts these paths with a slash, so that they match no module's. */
const withShippedPath = (reference) => ({
  ...reference,
  module: reference.module?.replace(/^\//, ''),
});

function publicClass(declaration) {
  const { superclass, mixins, members } = declaration;
  return {
    ...declaration,
    superclass: superclass && withShippedPath(superclass),
    mixins: mixins?.map(withShippedPath),
    members: members.filter(isPublic),
  };
}

function publicPart(module) {
  const classes = module.declarations.filter(
    ({ kind, superclass }) => kind === 'mixin' || superclass,
  );
  return {
    ...module,
    declarations: classes.map(publicClass),
    exports: module.exports.filter(({ name }) => classes.some((each) => each.name === name)),
  };
}

/** The analyzer knows `customElements.define`, but not our guard around it. */
function definingModule({ name, tagName }) {
  const declaration = { name, module: `dist/lib/${tagName}/element.js` };
  return {
    kind: 'javascript-module',
    path: `dist/lib/${tagName}/index.js`,
    declarations: [],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tagName, declaration },
    ],
  };
}

/** The declarations of the classes that have a tag. */
export function elementsOf({ modules }) {
  return modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
}

const MAZE_BASES = ['attributes', 'behaviour'].map((name) => `components/maze-solver/${name}.ts`);

/** The custom elements manifest, from the comments of the element classes and their bases. */
export function createManifest() {
  const paths = [...filesIn('components', 'element.ts'), ...MAZE_BASES].sort();
  const analyzed = create({ modules: paths.map(parse) });
  const modules = analyzed.modules.map(publicPart);
  return { ...analyzed, modules: [...modules, ...elementsOf({ modules }).map(definingModule)] };
}
