const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
const row = (cells) => `| ${cells.map(cell).join(' | ')} |`;

const nameOf = ({ name }) => code(name);
const typeOf = ({ type }) => code(type?.text.replace(/ \| undefined$/, ''));
const detailOf = ({ type }) => code(/^CustomEvent<(.*)>$/s.exec(type?.text)?.[1]);
const qualified = (member, owner) => (member.static ? `${owner}.${member.name}` : member.name);

function parameter({ name, type, optional, default: fallback }) {
  const typed = `${name}${optional && !fallback ? '?' : ''}${type ? `: ${type.text}` : ''}`;
  return fallback ? `${typed} = ${fallback}` : typed;
}

function signature(method, owner) {
  return `${qualified(method, owner)}(${(method.parameters ?? []).map(parameter).join(', ')})`;
}

/** A heading and a table whose last column is the description; nothing if there are no items. */
function section(heading, items = [], columns) {
  if (!items.length) return [];
  const titles = [...Object.keys(columns), 'Description'];
  const rows = items.map((item) => [
    ...Object.values(columns).map((read) => read(item)),
    item.description,
  ]);
  const table = [titles, titles.map(() => '---'), ...rows].map(row).join('\n');
  return [`### ${heading}`, table];
}

/** The Markdown reference of one element of the manifest. */
export function apiTables(element) {
  const { name: owner, members } = element;
  const readOnly = members.filter(({ kind, readonly }) => kind === 'field' && readonly);
  const isAttribute = ({ name }) => element.attributes.some(({ fieldName }) => fieldName === name);
  const settable = members.filter(
    (member) => member.kind === 'field' && !member.readonly && !isAttribute(member),
  );
  const methods = members.filter(({ kind }) => kind === 'method');
  return [
    section('Attributes', element.attributes, {
      Attribute: nameOf,
      Property: ({ fieldName }) => code(fieldName),
      Type: typeOf,
    }),
    section('Properties', settable, { Property: nameOf, Type: typeOf }),
    section('Read-only properties', readOnly, {
      Property: (field) => code(qualified(field, owner)),
      Type: typeOf,
    }),
    section('Methods', methods, {
      Method: (method) => code(signature(method, owner)),
      Returns: (method) => typeOf(method.return ?? {}),
    }),
    section('Events', element.events, { Event: nameOf, Detail: detailOf }),
    section('Slots', element.slots, { Slot: nameOf }),
    section('Parts', element.cssParts, { Part: nameOf }),
    section('CSS properties', element.cssProperties, {
      Property: nameOf,
      Default: (property) => code(property.default),
    }),
  ]
    .flat()
    .join('\n\n');
}
