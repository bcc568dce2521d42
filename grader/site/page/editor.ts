// The editor and its row of files. It shows the work, and reports edits to it.
import { EditorState, type StateEffect, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Fault } from "../protocol";
import { setup } from "./editor_setup";
import { differenceOf, site, source } from "./files";
import { lineOf, setMarks } from "./line_marks";
import * as work from "./work";

type ClickListener = (place: SourceLine, isOnNumber: boolean, withShift: boolean) => void;

const view = new EditorView({ parent: find("#lab-editor") });
// Both are by file name.
const states = new Map<string, EditorState>();
const scrolls = new Map<string, StateEffect<unknown>>();
const clickListeners: ClickListener[] = [];
let shown = source;
let faults: Fault[] = [];
let running: SourceLine | null = null;

export function onLineClick(listener: ClickListener): void {
  clickListeners.push(listener);
}

export function markFaults(found: Fault[]): void {
  faults = found.filter(({ file }) => states.has(file));
  drawMarks();
  if (faults.length > 0) reveal(faults[0]);
}

export function markRunning(place: SourceLine | null, follows: boolean): void {
  running = place;
  drawMarks();
  // Someone who is in the editor keeps their place there.
  if (follows && place && !view.hasFocus) reveal(place);
}

export function goTo(place: SourceLine): void {
  if (!states.has(place.file)) return;
  reveal(place);
  const { to, text } = lineOf(view.state, place.line);
  view.dispatch({ selection: { anchor: to - text.trimStart().length }, scrollIntoView: true });
  view.focus();
  // Unlike CodeMirror, this allows for the bar that stays at the top of a phone's screen.
  view.dom.scrollIntoView({ block: "nearest" });
}

/** Scrolls the editor alone: on a phone, CodeMirror's own way would move the page as well. */
function reveal({ file, line }: SourceLine): void {
  open(file);
  const scroll = () => {
    const { top, bottom } = view.lineBlockAt(lineOf(view.state, line).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom + 8 > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = Math.min(top, (top + bottom - clientHeight) / 2);
  };
  // Not within CodeMirror's measuring, after which it scrolls back to the end if it was there.
  view.requestMeasure({ read: () => queueMicrotask(scroll) });
}

/** Shows a file from its top, unless `scroll` says where. */
function open(name: string, scroll?: StateEffect<unknown>): void {
  const state = states.get(name);
  if (!state || state === view.state) return;
  scrolls.set(shown, view.scrollSnapshot());
  shown = name;
  view.setState(state);
  if (scroll) view.dispatch({ effects: scroll });
  else view.scrollDOM.scrollTop = 0;
  drawMarks();
  markTab();
}

function newState(name: string, doc: string): EditorState {
  const report = EditorView.updateListener.of(({ state, docChanged, transactions }) => {
    states.set(name, state);
    if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote)))
      work.edit(name, state.doc.toString());
  });
  return EditorState.create({ doc, extensions: [setup(name), report] });
}

/** Changes only the part of each file that differs, so that the caret and the scroll stay where they were. */
function load(): void {
  const files = { ...work.files, ...site.given };
  const namesBefore = [...states.keys()];
  for (const name of namesBefore) if (!(name in files)) states.delete(name);
  for (const [name, text] of Object.entries(files)) {
    const state = states.get(name) ?? newState(name, text);
    const changes = differenceOf(state.doc.toString(), state.toText(text).toString());
    const transaction = state.update({ changes, annotations: Transaction.remote.of(true) });
    states.set(name, transaction.state);
    if (state === view.state) view.dispatch(transaction);
  }
  open(shown in files ? shown : source);
  if (namesBefore.join() !== [...states.keys()].join()) drawTabs(Object.keys(files));
}

function drawMarks(): void {
  const marks = {
    faults: faults.filter(({ file }) => file === shown),
    running: running?.file === shown ? running.line : null,
  };
  view.dispatch({ effects: setMarks.of(marks) });
}

function drawTabs(names: string[]): void {
  const tabs = names.map((name) => {
    const tab = makeButton(name, () => open(name, scrolls.get(name)));
    if (name in site.given) tab.append(make("small", " (read only)"));
    return tab;
  });
  fill("#lab-tabs", ...tabs);
  markTab();
}

function markTab(): void {
  for (const tab of find("#lab-tabs").children) tab.ariaPressed = String(tab.firstChild?.textContent === shown);
}

view.scrollDOM.addEventListener("click", ({ target, clientY, shiftKey }) => {
  const { from } = view.lineBlockAtHeight(clientY - view.documentTop);
  const place = { file: shown, line: view.state.doc.lineAt(from).number };
  const isOnNumber = target instanceof Element && target.closest(".cm-gutters") !== null;
  if (isOnNumber) view.contentDOM.blur();
  for (const listener of clickListeners) listener(place, isOnNumber, shiftKey);
});

work.onChange((isEdit) => {
  // This may be inside an update of the view, which cannot start another.
  if (faults.length > 0 || running) queueMicrotask(drawMarks);
  faults = [];
  running = null;
  if (!isEdit) load();
});
load();
