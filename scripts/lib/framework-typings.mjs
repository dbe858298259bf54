const SETTABLE = `/** Setters also take what an attribute would hold, and null for the default. */
type Settable<Value> =
  // Only the public members, since the type of a Vue ref's value has lost the others.
  | { [Key in keyof Value]: Value[Key] }
  | (Value extends number ? \`\${number}\` : Value extends object ? string : never)
  | null
  | undefined;`;

const member = (name, type, description) => `  /** ${description} */\n  '${name}'?: ${type};`;

function propsInterface({ name: element, attributes, members, events }, handlerName) {
  const properties = members
    .filter(({ kind, readonly, attribute }) => kind === 'field' && !readonly && !attribute)
    .map(({ name, description }) => ({ name, fieldName: name, description }));
  const inputs = [...attributes, ...properties].flatMap(({ name, fieldName, description }) =>
    [...new Set([fieldName, name])].map((key) =>
      member(key, `Settable<${element}['${fieldName}']>`, description),
    ),
  );
  // The frameworks know the platform's own events, such as `input`.
  const ownEvents = events.filter(({ type }) => type.text.startsWith('CustomEvent'));
  const handlers = ownEvents.map(({ name, description }) =>
    member(handlerName(name), `(event: HTMLElementEventMap['${name}']) => void`, description),
  );
  return `export interface ${element}Props {\n${[...inputs, ...handlers].join('\n')}\n}`;
}

/** What both frameworks need: the classes, and an interface of each one's inputs and handlers. */
function props(elements, handlerName) {
  const imports = elements.map(
    ({ name, tagName }) => `import type { ${name} } from './${tagName}/element.js';`,
  );
  const interfaces = elements.map((element) => propsInterface(element, handlerName));
  return [imports.join('\n'), SETTABLE, ...interfaces].join('\n\n');
}

function tags(elements, indent) {
  return elements
    .flatMap(({ name, tagName, description }) => [
      `/** ${description} */`,
      `'${tagName}': Tag<${name}, ${name}Props>;`,
    ])
    .map((line) => ' '.repeat(indent) + line)
    .join('\n');
}

/** React 19 listens for exactly the name that follows `on`. */
const reactHandler = (event) => `on${event}`;

const react = (elements) => `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${props(elements, reactHandler)}

type Tag<Element, Props> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Props;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${tags(elements, 6)}
    }
  }
}

export {};
`;

/** Vue compiles `@maze-load` to `onMazeLoad`. */
const vueHandler = (event) => `on-${event}`.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

const vue = (elements) => `import type { HTMLAttributes, PublicProps } from 'vue';
${props(elements, vueHandler)}

type Tag<Element, Props> = new () => Element & { $props: HTMLAttributes & PublicProps & Props };

declare module 'vue' {
  interface GlobalComponents {
${tags(elements, 4)}
  }
}

export {};
`;

/** For each framework, a function from the manifest's elements to the text of a .d.ts file. */
export const FRAMEWORK_TYPINGS = { react, vue };
