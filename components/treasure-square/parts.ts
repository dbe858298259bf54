// These nodes never change their structure, and are painted the same way as a page's own square and
// level, so the element needs no templates.

export function create(
  tag: string,
  attributes: Record<string, string>,
  ...children: Node[]
): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** The element's shadow tree, and the nodes in it that are written to. */
export function createParts(effects: Node) {
  const parts = {
    /** As wide as the element, and never of another height. */
    ruler: create('div', {}),
    level: create('div', { part: 'level', id: 'level' }),
    square: create('div', { part: 'square', id: 'square' }),
    hint: create('p', { part: 'hint' }),
    error: create('p', { part: 'error', role: 'alert' }),
    spokenLevel: create('div', {}),
    spokenTrend: create('div', {}),
  };
  const status = { class: 'unseen', role: 'status', 'aria-live': 'polite', 'aria-atomic': 'false' };
  const tree = [
    parts.ruler,
    create('slot', { name: 'level' }, parts.level),
    create('slot', { name: 'square' }, parts.square),
    effects,
    parts.hint,
    parts.error,
    create('div', status, parts.spokenLevel, parts.spokenTrend),
  ];
  return { ...parts, tree };
}

/** Writing the same text again would have a screen reader say it again. */
export function setText(element: Element | null, text = ''): void {
  if (element && element.textContent !== text) element.textContent = text;
}
