/** No script can make `:hover` hold, so this attribute stands for it. */
const HOVER_MARK = 'data-under-mouse';

export const withHoverMark = (selectors: string) =>
  selectors.replace(/:hover\b/gi, `[${HOVER_MARK}]`);

export function treatMarkAsHover(): void {
  const usual = Reflect.get(Element.prototype, 'matches') as (selectors: string) => boolean;
  Reflect.set(Element.prototype, 'matches', function (this: Element, selectors: string) {
    return usual.call(this, withHoverMark(selectors));
  });
}

/** The element at a spot and those around it, the innermost first, through open shadow roots. */
function elementsAt(x: number, y: number): Element[] {
  let element = document.elementFromPoint(x, y);
  while (element?.shadowRoot) {
    const inner = element.shadowRoot.elementFromPoint(x, y);
    if (inner?.getRootNode() !== element.shadowRoot) break;
    element = inner;
  }
  const elements = [];
  while (element) {
    elements.push(element);
    const parent = element.assignedSlot ?? element.parentNode;
    element =
      parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
  }
  return elements;
}

/** Sends the events that a real mouse would, in their order. */
export class Mouse {
  #under: Element[] = [];
  #x = 0;
  #y = 0;

  moveTo(x: number, y: number): void {
    const before = this.#under;
    const now = (this.#under = elementsAt(x, y));
    const left = before.filter((element) => !now.includes(element));
    const entered = now.filter((element) => !before.includes(element)).reverse();
    for (const element of left) element.removeAttribute(HOVER_MARK);
    for (const element of entered) element.setAttribute(HOVER_MARK, '');

    const movement = { movementX: x - this.#x, movementY: y - this.#y };
    [this.#x, this.#y] = [x, y];
    const [from, to] = [before.at(0), now.at(0)];
    for (const device of from === to ? [] : ['pointer', 'mouse']) {
      this.#send(from, `${device}out`, { relatedTarget: to });
      for (const element of left) this.#send(element, `${device}leave`, { relatedTarget: to });
      this.#send(to, `${device}over`, { relatedTarget: from });
      for (const element of entered) this.#send(element, `${device}enter`, { relatedTarget: from });
    }
    this.#send(to, 'pointermove', movement);
    this.#send(to, 'mousemove', movement);
  }

  #send(target: Element | undefined, type: string, details: MouseEventInit): void {
    const spreads = !/(enter|leave)$/.test(type);
    const init: PointerEventInit = {
      ...{ bubbles: spreads, cancelable: spreads, composed: spreads, view: window },
      ...{ clientX: this.#x, clientY: this.#y, screenX: this.#x, screenY: this.#y },
      ...{ pointerId: 1, pointerType: 'mouse', isPrimary: true },
      ...details,
    };
    target?.dispatchEvent(new (type.startsWith('pointer') ? PointerEvent : MouseEvent)(type, init));
  }
}
