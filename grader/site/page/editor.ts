// The editor and its row of files. It shows the work, and reports edits to it.
import { EditorState, type StateEffect, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Files, Site } from "../protocol";
import { button, find, make } from "./dom";
import { setup } from "./editor_setup";
import { differenceOf } from "./files";
import { type Fault, lineOf, type Place, setMarks } from "./marks";
import type { Work } from "./work";

interface Sheet {
  text: string;
  state: EditorState;
  scroll?: StateEffect<unknown>;
}

export class Editor {
  onCheck = (): void => {};
  onLineNumber: (place: Place, isBackwards: boolean) => void = () => {};
  /** A click anywhere on a line. */
  onLine: (place: Place) => void = () => {};
  private readonly view = new EditorView({ parent: find("#lab-editor") });
  private readonly sheets = new Map<string, Sheet>();
  private name: string;
  private faults: Fault[] = [];
  private running: Place | null = null;

  constructor(
    private readonly site: Site,
    private readonly work: Work,
  ) {
    this.name = site.source;
    work.onChange(() => this.load());
    this.load();
    this.view.scrollDOM.addEventListener("click", (event) => this.click(event));
  }

  markFaults(faults: Fault[]): void {
    this.faults = faults.filter((fault) => this.sheets.has(fault.file));
    this.drawMarks();
    if (this.faults.length > 0) this.reveal(this.faults[0]);
  }

  markRunning(place: Place | null, follows: boolean): void {
    this.running = place;
    this.drawMarks();
    // Someone who is in the editor keeps their place there.
    if (follows && place && !this.view.hasFocus) this.reveal(place);
  }

  goTo(place: Place): void {
    if (!this.sheets.has(place.file)) return;
    this.reveal(place);
    const line = lineOf(this.view.state, place.line);
    const anchor = line.to - line.text.trimStart().length;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
    // Unlike CodeMirror, this allows for the bar that stays at the top of a phone's screen.
    this.view.dom.scrollIntoView({ block: "nearest" });
  }

  private click({ target, clientY, shiftKey }: MouseEvent): void {
    const { from } = this.view.lineBlockAtHeight(clientY - this.view.documentTop);
    const place = { file: this.name, line: this.view.state.doc.lineAt(from).number };
    const isOnNumber = target instanceof Element && target.closest(".cm-gutters") !== null;
    if (isOnNumber) {
      this.view.contentDOM.blur();
      this.onLineNumber(place, shiftKey);
    }
    this.onLine(place);
  }

  /** Scrolls the editor alone: on a phone, CodeMirror's own way would move the page as well. */
  private reveal(place: Place): void {
    if (place.file !== this.name) this.open(place.file, false);
    const scroller = this.view.scrollDOM;
    const scroll = () => {
      const { top, bottom } = this.view.lineBlockAt(lineOf(this.view.state, place.line).from);
      const { scrollTop, clientHeight } = scroller;
      if (top >= scrollTop && bottom + 8 <= scrollTop + clientHeight) return;
      scroller.scrollTop = Math.min(top, (top + bottom - clientHeight) / 2);
    };
    // Not within CodeMirror's measuring, after which it scrolls back to the end if it was there.
    this.view.requestMeasure({ read: () => queueMicrotask(scroll) });
  }

  private open(name: string, restoresScroll: boolean): void {
    const [old, next] = [this.sheets.get(this.name), this.sheets.get(name)];
    if (!old || !next || old === next) return;
    old.state = this.view.state;
    old.scroll = this.view.scrollSnapshot();
    this.name = name;
    this.view.setState(next.state);
    if (!restoresScroll || !next.scroll) this.view.scrollDOM.scrollTop = 0;
    else this.view.dispatch({ effects: next.scroll });
    this.drawMarks();
    this.markTab();
  }

  private load(): void {
    const files: Files = { ...this.work.files, ...this.site.given };
    const names = Object.keys(files);
    const hasSameNames = names.length === this.sheets.size && names.every((name) => this.sheets.has(name));
    const before = this.sheets.get(this.name);
    for (const name of this.sheets.keys()) if (!(name in files)) this.sheets.delete(name);
    for (const [name, text] of Object.entries(files)) {
      const sheet = this.sheets.get(name);
      if (!sheet) this.sheets.set(name, this.newSheet(name, text));
      else if (sheet.text !== text) this.rewrite(sheet, text, sheet === before);
    }
    if (!(this.name in files)) this.name = this.site.source;
    const after = this.sheets.get(this.name);
    if (after && after !== before) this.view.setState(after.state);
    if (!hasSameNames) this.drawTabs(names);

    const hadMarks = this.faults.length > 0 || this.running !== null;
    this.faults = [];
    this.running = null;
    // This may be inside an update of the view, which cannot start another.
    if (hadMarks) queueMicrotask(() => this.drawMarks());
  }

  /** Changes only the part that differs, so that the caret and the scroll stay where they were. */
  private rewrite(sheet: Sheet, text: string, isShown: boolean): void {
    const state = isShown ? this.view.state : sheet.state;
    const changes = differenceOf(state.doc.toString(), state.toText(text).toString());
    const transaction = state.update({ changes, annotations: Transaction.remote.of(true) });
    sheet.text = text;
    sheet.state = transaction.state;
    if (isShown) this.view.dispatch(transaction);
  }

  private newSheet(name: string, text: string): Sheet {
    const report = EditorView.updateListener.of((update) => {
      if (!update.docChanged || update.transactions.some((each) => each.annotation(Transaction.remote))) return;
      sheet.text = update.state.doc.toString();
      this.work.edit(name, sheet.text);
    });
    const extensions = [setup(name, name in this.site.given, () => this.onCheck()), report];
    const sheet: Sheet = { text, state: EditorState.create({ doc: text, extensions }) };
    return sheet;
  }

  private drawMarks(): void {
    const faults = this.faults.filter((fault) => fault.file === this.name);
    const running = this.running?.file === this.name ? this.running.line : null;
    this.view.dispatch({ effects: setMarks.of({ faults, running }) });
  }

  private drawTabs(names: string[]): void {
    const tabs = names.map((name) => {
      const tab = button(name, () => this.open(name, true));
      tab.value = name;
      if (name in this.site.given) tab.append(make("small", "", " (read only)"));
      return tab;
    });
    find("#lab-tabs").replaceChildren(...tabs);
    this.markTab();
  }

  private markTab(): void {
    for (const tab of find("#lab-tabs").querySelectorAll("button")) {
      tab.setAttribute("aria-pressed", String(tab.value === this.name));
    }
  }
}
