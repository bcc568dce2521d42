// The source, with a mark on the line of each call. A call's line is a lineCode() of
// engine/model/step_log.hpp: twice its number, plus the index of its file.

/** @param {Run} run @param {?Call} call @returns {?SourceLine} */
function sourceLineOf({ files }, call) {
  return call?.line && files.length > 0 ? { file: files[call.line % 2].name, line: call.line >> 1 } : null;
}

/** @param {Run} run @param {SourceLine} place */
function lineCodeOf({ files }, { file, line }) {
  const index = files.findIndex(({ name }) => name === file);
  return index < 0 ? 0 : 2 * line + index;
}

/** @param {Player} player @param {Replay} replay @returns {(view: View) => void} */
function createSource(player, replay) {
  const list = find("#source");
  const place = replay.problem?.place;
  const blamed = place ? lineCodeOf(replay, place) : 0;
  let shownFile = 0;

  function showFile() {
    const { name, text } = replay.files[shownFile];
    fill("#file-name", name);
    list.replaceChildren();
    for (const [index, words] of text.replace(/\n$/, "").split("\n").entries()) {
      list.appendChild(make("li", words)).onclick = ({ shiftKey }) =>
        player.runToLine({ file: name, line: index + 1 }, shiftKey);
    }
  }

  /** Brings in all the lines of the function that run, if they fit, so that one scroll serves. @param {number} line @param {string} [name] */
  function scrollTo(line, name) {
    const lineHeight = list.children[0].getBoundingClientRect().height;
    const inView = list.clientHeight / lineHeight;
    const above = list.scrollTop / lineHeight;
    if (line - 1 >= above && line <= above + inView) return;
    const lines = new Set(replay.steps.map(({ call }) => (call && call.name === name ? call.line >> 1 : 0)));
    lines.delete(0);
    const [first, last] = [Math.min(...lines), Math.max(...lines)];
    const middle = last - first + 1.5 <= inView && first <= line && line <= last ? (first + last) / 2 : line;
    list.scrollTop = (middle - 0.5 - inView / 2) * lineHeight;
  }

  showFile();
  return ({ step, call, innermost, atMistake }) => {
    const current = call?.line ?? 0;
    const wanted = atMistake && blamed && call === (innermost ?? step.returned) ? blamed : current;
    if (wanted > 0 && wanted % 2 !== shownFile) {
      shownFile = wanted % 2;
      showFile();
    }
    const marks = { current, blamed, waiting: call?.caller?.line, returned: step.returned?.line };
    for (const [mark, line = 0] of Object.entries(marks)) {
      list.querySelector("." + mark)?.classList.remove(mark);
      if (line % 2 === shownFile) list.children[(line >> 1) - 1]?.classList.add(mark);
    }
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    list.querySelector(".current")?.setAttribute("aria-current", "step");
    if (wanted > 0) scrollTo(wanted >> 1, wanted === blamed ? place?.function : call?.name);
  };
}
