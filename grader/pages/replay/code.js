// The call stack, the source and the output. All of it is the student's text, so it only ever
// goes into textContent.

const MOST_STACK_LINES = 40;

/** @typedef {{label: string, place: ?Place}} StackLine */

/** @param {string} name @param {string} text */
function textElement(name, text, className = "") {
  return Object.assign(document.createElement(name), { textContent: text, className });
}

/** @param {Run} run @param {string} name */
function kindCalled(run, name) {
  return run.kinds.find((kind) => kind.name === name);
}

/** Innermost first. @param {Run} run @param {Step} step @returns {StackLine[]} */
function callStack(run, step) {
  const places = [];
  const recursive = kindCalled(run, "call")?.function;
  const entered = kindCalled(run, step.kind)?.entry;
  if (entered && !step.standIn) places.push(entered);
  for (let frame = step.frame; frame >= 0; frame = run.frames[frame][0]) {
    const place = run.frames[frame][1];
    if (place) places.push(place);
  }
  // A call that went unrecorded is among the innermost, and its row is not known.
  let unrecorded = places.filter((place) => place[2] === recursive).length;
  for (let each = step.call; each; each = each.caller) unrecorded--;
  let call = step.call;
  /** @type {StackLine[]} */
  const lines = places.map((place) => {
    const name = place[2];
    if (name !== recursive || !call || unrecorded-- > 0) return { label: name, place };
    const label = `${recursive}(${call.row})`;
    call = call.caller;
    return { label, place };
  });
  // Where lines are not known, the calls themselves still are.
  for (; call && lines.length <= MOST_STACK_LINES; call = call.caller) {
    lines.push({ label: `${recursive}(${call.row})`, place: null });
  }
  return lines;
}

/** @param {HTMLElement} list @param {StackLine[]} lines */
function drawStack(list, lines) {
  list.replaceChildren(
    ...lines.slice(0, MOST_STACK_LINES).map(({ label, place }) => {
      const item = document.createElement("li");
      item.append(textElement("span", label), textElement("span", place ? `line ${place[1]}` : "", "faint"));
      return item;
    }),
  );
  if (lines.length > MOST_STACK_LINES) list.append(textElement("li", "... and many more", "faint"));
}

/**
 * A search goes to and fro between functions that do not fit in the panel together. So the view
 * stays with the recursive one, and replay.css pins a running line that is out of view to the edge.
 * @param {HTMLElement} list @param {HTMLElement} heading @param {Run} run
 * @returns {(places: Place[], atMistake: boolean) => void} `places` is the stack, innermost first
 */
function createSource(list, heading, run) {
  const recursive = kindCalled(run, "call")?.function;
  const visited = [...run.kinds.map(({ entry }) => entry), ...run.frames.map(([, place]) => place)];
  let shownFile = "";

  /** @param {Place | undefined} place */
  const itemAt = (place) => (place?.[0] === shownFile ? list.children.item(place[1] - 1) : null);

  /** @param {string} file */
  function open(file) {
    shownFile = heading.textContent = file;
    list.replaceChildren();
    for (const line of run.files[file].replace(/\n$/, "").split("\n")) list.append(textElement("li", line));
    const blamed = run.problem?.place;
    if (blamed?.file === file) list.children.item(blamed.line - 1)?.classList.add("blamed");
  }

  /** Brings in all that runs of the line's function if it fits, so that one scroll serves. @param {Place} place */
  function scrollTo([file, line, name]) {
    const lineHeight = list.children[0].getBoundingClientRect().height;
    const inView = list.clientHeight / lineHeight;
    const above = list.scrollTop / lineHeight;
    // The first and last lines in view may be under a pinned one.
    if (line - 2 >= above && line + 1 <= above + inView) return;
    const lines = visited.flatMap((place) => (place?.[0] === file && place[2] === name ? [place[1]] : []));
    const first = lines.reduce((a, b) => Math.min(a, b), line);
    const last = lines.reduce((a, b) => Math.max(a, b), line);
    const middle = last - first + 3.5 <= inView ? (first + last) / 2 : line;
    list.scrollTop = (middle - 0.5 - inView / 2) * lineHeight;
  }

  open(Object.keys(run.files)[0]);
  return (places, atMistake) => {
    const running = places.at(0);
    if (running && running[0] !== shownFile && run.files[running[0]]) open(running[0]);
    for (const item of list.querySelectorAll(".current, .waiting")) {
      item.classList.remove("current", "waiting");
      item.removeAttribute("aria-current");
    }
    const followed = places.find(([file, , name]) => file === shownFile && name === recursive) ?? running;
    if (followed !== running) itemAt(followed)?.classList.add("waiting");
    itemAt(running)?.classList.add("current");
    itemAt(running)?.setAttribute("aria-current", "step");

    const blamed = run.problem?.place?.file === shownFile ? run.problem.place.line : null;
    const wanted = atMistake ? running : followed;
    if (atMistake && blamed) scrollTo([shownFile, blamed, run.problem?.place?.function ?? ""]);
    else if (wanted?.[0] === shownFile) scrollTo(wanted);
  };
}

/**
 * Shows the tail of what was printed before each step.
 * @param {HTMLElement} box @param {Run["prints"]} prints
 * @returns {(eventsDone: number) => void}
 */
function createOutput(box, prints) {
  const all = prints.map(([, text]) => text).join("");
  let length = 0;
  const ends = prints.map(([event, text]) => ({ event, length: (length += text.length) }));
  return (eventsDone) => {
    const end = ends.findLast(({ event }) => event < eventsDone)?.length ?? 0;
    box.textContent = (end > 4000 ? "[earlier output is not shown]\n" : "") + all.slice(Math.max(0, end - 4000), end);
    box.scrollTop = box.scrollHeight;
  };
}

/**
 * One paragraph of a finding, for the replay and for the site.
 * @param {Paragraph} paragraph @returns {HTMLElement}
 */
function paragraphElement({ kind, label, text }) {
  const element = textElement(kind === "quotation" ? "pre" : "p", text);
  element.className = kind === "background" ? "faint" : "";
  if (label) element.prepend(textElement("b", `${label}: `));
  return element;
}
