import {
  Decoration,
  EditorView,
  StateEffect,
  StateField,
  WidgetType,
  type Text,
} from './library.js';

/** The lines that stand out. */
export interface LineMarks {
  /** The line that is about to run. */
  readonly current?: number;
  readonly fault?: { readonly line: number; readonly message: string };
}

class FaultNote extends WidgetType {
  constructor(readonly message: string) {
    super();
  }

  override eq({ message }: FaultNote): boolean {
    return message === this.message;
  }

  toDOM(): HTMLElement {
    const note = Object.assign(document.createElement('div'), { dir: 'auto' });
    note.part.add('fault');
    note.append(this.message);
    return note;
  }
}

export const setLineMarks = StateEffect.define<LineMarks>();

export const lineOf = (doc: Text, number: number) => doc.line(Math.min(number, doc.lines));

function decorate({ current, fault }: LineMarks, doc: Text) {
  const tint = (number: number, part: string) =>
    Decoration.line({ class: part, attributes: { part } }).range(lineOf(doc, number).from);
  const note = (number: number, message: string) =>
    Decoration.widget({ widget: new FaultNote(message), block: true, side: 1 }).range(
      lineOf(doc, number).to,
    );
  const ranges = [
    ...(fault ? [tint(fault.line, 'faulty-line'), note(fault.line, fault.message)] : []),
    ...(current ? [tint(current, 'current-line')] : []),
  ];
  return Decoration.set(ranges, true);
}

export const lineMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const given = effects.findLast((effect) => effect.is(setLineMarks));
    return given ? decorate(given.value, newDoc) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
