// The source, with a mark on the line of each call. Lines are lineCode()s of engine/model/step_log.hpp.

/** @param {Run} run @param {number} code @returns {?SourceLine} */
function sourceLineOf(run, code) {
  const file = run.files.at(code % 2);
  return file && code > 0 ? { file: file.name, line: code >> 1 } : null;
}

/** @param {Run} run @param {SourceLine} place */
function lineCodeOf(run, { file, line }) {
  const index = run.files.findIndex(({ name }) => name === file);
  return index < 0 ? 0 : 2 * line + index;
}

/** For each function, the first and the last of its lines that run. @param {Step[]} steps */
function spansOf(steps) {
  /** @type {Map<string, [number, number]>} */
  const spans = new Map();
  for (const { call } of steps) {
    if (!call?.line) continue;
    const name = call.label.split("(")[0];
    const [first, last] = spans.get(name) ?? [Infinity, 0];
    spans.set(name, [Math.min(first, call.line >> 1), Math.max(last, call.line >> 1)]);
  }
  return spans;
}

/**
 * @param {HTMLElement} list @param {HTMLElement} heading @param {Run} run @param {Step[]} steps
 * @param {(line: SourceLine, isBackwards: boolean) => void} onLine
 * @returns {(step: Step, chosen: ?Call, atMistake: boolean) => void}
 */
function createSource(list, heading, run, steps, onLine) {
  const spans = spansOf(steps);
  const blamed = run.problem?.place ? lineCodeOf(run, run.problem.place) : 0;
  let shownFile = 0;

  const itemAt = (code = 0) => (code > 1 && code % 2 === shownFile ? list.children.item((code >> 1) - 1) : null);

  /** @param {number} file */
  function open(file) {
    const { name, text } = run.files[(shownFile = file)];
    heading.textContent = name;
    list.replaceChildren();
    for (const [index, words] of text.replace(/\n$/, "").split("\n").entries()) {
      list.appendChild(textElement("li", words)).onclick = (event) =>
        onLine({ file: name, line: index + 1 }, event.shiftKey);
    }
    itemAt(blamed)?.classList.add("blamed");
  }

  /** Brings in all that runs of the line's function if it fits, so that one scroll serves. @param {number} line @param {string} name */
  function scrollTo(line, name) {
    const lineHeight = list.children[0].getBoundingClientRect().height;
    const inView = list.clientHeight / lineHeight;
    const above = list.scrollTop / lineHeight;
    if (line - 1 >= above && line <= above + inView) return;
    const [first, last] = spans.get(name) ?? [line, line];
    const middle = last - first + 1.5 <= inView && first <= line && line <= last ? (first + last) / 2 : line;
    list.scrollTop = (middle - 0.5 - inView / 2) * lineHeight;
  }

  open(0);
  return (step, chosen, atMistake) => {
    const wanted = atMistake && blamed ? blamed : (chosen?.line ?? 0);
    if (wanted > 0 && wanted % 2 !== shownFile) open(wanted % 2);
    for (const item of list.querySelectorAll(".current, .waiting, .returned")) {
      item.classList.remove("current", "waiting", "returned");
      item.removeAttribute("aria-current");
    }
    itemAt(chosen?.caller?.line)?.classList.add("waiting");
    itemAt(step.returned?.line)?.classList.add("returned");
    itemAt(chosen?.line)?.classList.add("current");
    itemAt(chosen?.line)?.setAttribute("aria-current", "step");
    const name = wanted === blamed ? run.problem?.place?.function : chosen?.label.split("(")[0];
    if (wanted > 0) scrollTo(wanted >> 1, name ?? "");
  };
}
