// Marks on the editor's lines. Each has a sign in the gutter, so none relies on colour.
import { type EditorState, type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, gutter, GutterMarker, WidgetType } from "@codemirror/view";
import { make } from "./dom";

export interface Place {
  file: string;
  line: number;
}

export interface Fault extends Place {
  message: string;
}

export interface Marks {
  faults: Fault[];
  running: number | null;
}

const NONE: Marks = { faults: [], running: null };

export const setMarks = StateEffect.define<Marks>();

const current = StateField.define<Marks>({
  create: () => NONE,
  update(marks, change) {
    for (const effect of change.effects) if (effect.is(setMarks)) return effect.value;
    return change.docChanged ? NONE : marks;
  },
});

class Message extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }
  override eq(other: Message): boolean {
    return other.text === this.text;
  }
  toDOM(): HTMLElement {
    return make("div", "lab-fault-message", this.text);
  }
}

class Sign extends GutterMarker {
  constructor(
    private readonly isFault: boolean,
    private readonly isRunning: boolean,
  ) {
    super();
  }
  override eq(other: Sign): boolean {
    return other.isFault === this.isFault && other.isRunning === this.isRunning;
  }
  override toDOM(): HTMLElement {
    return make("span", "", this.isRunning ? "▶" : "", this.isFault ? make("b", "bad", "✗") : "");
  }
}

/** A compiler may blame the line after the last. */
export function lineOf(state: EditorState, number: number) {
  return state.doc.line(Math.min(Math.max(number, 1), state.doc.lines));
}

const decorations = EditorView.decorations.compute([current], (state) => {
  const { faults, running } = state.field(current);
  const ranges: Range<Decoration>[] = [];
  for (const { line, message } of faults) {
    const { from, to } = lineOf(state, line);
    ranges.push(Decoration.line({ class: "lab-fault" }).range(from));
    ranges.push(Decoration.widget({ widget: new Message(message), block: true, side: 1 }).range(to));
  }
  if (running !== null) {
    ranges.push(Decoration.line({ class: "lab-running" }).range(lineOf(state, running).from));
  }
  return Decoration.set(ranges, true);
});

const signs = gutter({
  class: "lab-signs",
  lineMarker({ state }, block) {
    const { faults, running } = state.field(current);
    const isHere = (line: number) => lineOf(state, line).from === block.from;
    const isFault = faults.some((fault) => isHere(fault.line));
    const isRunning = running !== null && isHere(running);
    return isFault || isRunning ? new Sign(isFault, isRunning) : null;
  },
  lineMarkerChange: (update) => update.startState.field(current) !== update.state.field(current),
});

export const marks: Extension = [current, decorations, signs];
