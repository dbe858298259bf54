import { transformSync } from 'esbuild';
import { readFile } from 'node:fs/promises';
import ts from 'typescript';

const HOLE = '\0';

/**
 * Drops the white space that only lays out the source: a line break beside a tag or between two
 * values. A space that matters is therefore written on one line with its neighbours.
 */
function minifyHtml(markup) {
  let inTag = false;
  return markup.replace(/[<>]|\s+/g, (token, index) => {
    if (token === '<' || token === '>') {
      inTag = token === '<';
      return token;
    }
    if (inTag) return /^\/?>/.test(markup.slice(index + token.length)) ? '' : ' ';
    return token.includes('\n') ? '' : ' ';
  });
}

function minifyTemplate(tag, template) {
  if (tag === 'css' && ts.isNoSubstitutionTemplateLiteral(template)) {
    const { code } = transformSync(template.text, { loader: 'css', minify: true });
    return [[template, code.trim().replaceAll('\\', '\\\\')]];
  }
  if (tag !== 'html') return [];
  const parts = ts.isTemplateExpression(template)
    ? [template.head, ...template.templateSpans.map((span) => span.literal)]
    : [template];
  const texts = minifyHtml(parts.map((part) => part.rawText).join(HOLE)).split(HOLE);
  return parts.map((part, index) => [part, texts[index]]);
}

export function minifyTemplates(source) {
  const file = ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest);
  const edits = [];
  (function visit(node) {
    if (ts.isTaggedTemplateExpression(node))
      edits.push(...minifyTemplate(node.tag.text, node.template));
    ts.forEachChild(node, visit);
  })(file);

  return edits
    .sort(([a], [b]) => b.end - a.end)
    .reduce((text, [part, minified]) => {
      const from = part.getStart(file) + 1;
      const closer = text.slice(part.end - 2, part.end) === '${' ? 2 : 1;
      const to = part.end - closer;
      // The line breaks move out of the template, so that source maps keep their lines.
      const breaks = '\n'.repeat(text.slice(from, to).split('\n').length - 1);
      const closing = text.slice(to, part.end);
      return text.slice(0, from) + minified + closing + breaks + text.slice(part.end);
    }, source);
}

/** Minifies Lit's `html` and `css` templates. */
export const templatesPlugin = {
  name: 'templates',
  setup(bundler) {
    bundler.onLoad({ filter: /components.*\.ts$/ }, async ({ path }) => ({
      contents: minifyTemplates(await readFile(path, 'utf8')),
      loader: 'ts',
    }));
  },
};
