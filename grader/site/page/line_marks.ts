// Marks on the editor's lines. Each has a sign in the gutter, so none relies on colour.
import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, gutter, GutterMarker, WidgetType } from "@codemirror/view";
import type { Fault } from "../protocol";

interface Marks {
  faults: Fault[];
  running: number | null;
}

const NONE: Marks = { faults: [], running: null };

export const setMarks = StateEffect.define<Marks>();

const current = StateField.define<Marks>({
  create: () => NONE,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? NONE : marks),
});

class Message extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }
  override eq(other: Message): boolean {
    return other.text === this.text;
  }
  toDOM(): HTMLElement {
    return make("div.lab-fault-message", this.text);
  }
}

class Sign extends GutterMarker {
  constructor(
    private readonly running: string,
    private readonly fault: string,
  ) {
    super();
  }
  override toDOM(): HTMLElement {
    return make("span", this.running, make("b.bad", this.fault));
  }
}

const RUNNING = new Sign("▶", "");
const FAULT = new Sign("", "✗");
const BOTH = new Sign("▶", "✗");

/** A compiler may blame the line after the last. */
export function lineOf(state: EditorState, number: number) {
  return state.doc.line(Math.min(Math.max(number, 1), state.doc.lines));
}

const decorations = EditorView.decorations.compute([current], (state) => {
  const { faults, running } = state.field(current);
  const ranges = faults.flatMap(({ line, message }) => [
    Decoration.line({ class: "lab-fault" }).range(lineOf(state, line).from),
    Decoration.widget({ widget: new Message(message), block: true, side: 1 }).range(lineOf(state, line).to),
  ]);
  if (running !== null) ranges.push(Decoration.line({ class: "lab-running" }).range(lineOf(state, running).from));
  return Decoration.set(ranges, true);
});

const signs = gutter({
  class: "lab-signs",
  lineMarker({ state }, { from }) {
    const { faults, running } = state.field(current);
    const isFault = faults.some(({ line }) => lineOf(state, line).from === from);
    if (running !== null && lineOf(state, running).from === from) return isFault ? BOTH : RUNNING;
    return isFault ? FAULT : null;
  },
  lineMarkerChange: ({ startState, state }) => startState.field(current) !== state.field(current),
});

export const marks = [current, decorations, signs];
