// How CodeMirror behaves. Its colours are in page.css.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { site } from "./files";
import { marks } from "./line_marks";

/** Tab indents only once the student has clicked or typed here, and until Escape. So someone who
 * is tabbing through the page passes straight on. */
let isEditing = false;

const watchEditing = EditorView.domEventObservers({
  mousedown: () => (isEditing = true),
  blur: () => (isEditing = false),
  keydown({ key }) {
    if (key !== "Tab" && key !== "Shift") isEditing = key !== "Escape";
  },
});

function check(): boolean {
  find("#lab-check").click();
  return true;
}

/** On a small screen the page scrolls under its header, which CodeMirror does not allow for. */
function keepCaretBelowHeader({ view, selectionSet }: ViewUpdate): void {
  if (!selectionSet || !view.hasFocus) return;
  requestAnimationFrame(() => {
    const caret = view.coordsAtPos(view.state.selection.main.head);
    const hidden = caret ? find(".lab-top").getBoundingClientRect().bottom - caret.top : 0;
    const isInEditor = caret && caret.top >= view.scrollDOM.getBoundingClientRect().top;
    if (hidden > 0 && isInEditor) scrollBy(0, -hidden - 4);
  });
}

export function setup(name: string): Extension {
  return [
    lineNumbers(),
    marks,
    history(),
    highlightSpecialChars(),
    cpp(),
    syntaxHighlighting(classHighlighter),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    Prec.highest(watchEditing),
    keymap.of([
      { key: "Tab", run: (view) => isEditing && indentMore(view), shift: (view) => isEditing && indentLess(view) },
      { key: "Mod-Enter", run: check },
      { key: "Ctrl-Enter", run: check },
      // Students press it out of habit, and the browser would offer to save the page.
      { key: "Mod-s", run: check },
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
    ]),
    EditorView.lineWrapping,
    EditorView.updateListener.of(keepCaretBelowHeader),
    EditorState.readOnly.of(name in site.given),
    EditorView.contentAttributes.of({ "aria-label": name, "aria-describedby": "lab-keys", tabindex: "0" }),
    // A dropped file is opened by the page, not pasted in.
    EditorView.domEventHandlers({ drop: (event) => (event.dataTransfer?.files.length ?? 0) > 0 }),
  ];
}
