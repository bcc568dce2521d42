// The call stack, the source and the output. All of it is the student's text, so it only ever
// goes into textContent.

const MOST_STACK_LINES = 40;

function textElement(name, text, className = "") {
  return Object.assign(document.createElement(name), { textContent: text, className });
}

/** Innermost first. @param {Step} step @returns {{label: string, place: ?Place}[]} */
function callStack(run, step) {
  const places = [];
  const kindCalled = (name) => run.kinds.find((kind) => kind.name === name);
  const recursive = kindCalled("call").function;
  const entered = kindCalled(step.kind)?.entry;
  if (entered && !step.standIn) places.push(entered);
  for (let frame = step.frame; frame >= 0; frame = run.frames[frame][0]) {
    if (run.frames[frame][1]) places.push(run.frames[frame][1]);
  }
  // A call that went unrecorded is among the innermost, and its row is not known.
  let unrecorded = places.filter((place) => place[2] === recursive).length;
  for (let each = step.call; each; each = each.caller) unrecorded--;
  let call = step.call;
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

function drawStack(list, lines) {
  list.replaceChildren(...lines.slice(0, MOST_STACK_LINES).map(({ label, place }) => {
    const item = document.createElement("li");
    item.append(textElement("span", label), textElement("span", place ? `line ${place[1]}` : "", "faint"));
    return item;
  }));
  if (lines.length > MOST_STACK_LINES) list.append(textElement("li", "... and many more", "faint"));
}

/** @returns {function(?Place): void} */
function createSource(list, heading, run) {
  let shownFile = null;
  let lit = null;

  function open(file) {
    shownFile = heading.textContent = file;
    list.replaceChildren();
    for (const line of run.files[file].replace(/\n$/, "").split("\n")) list.append(textElement("li", line));
    if (run.problem?.file === file) list.children[run.problem.line - 1]?.classList.add("blamed");
  }

  open(Object.keys(run.files)[0]);
  return (place, showBlamed) => {
    if (place && place[0] !== shownFile && run.files[place[0]]) open(place[0]);
    lit?.classList.remove("current");
    lit = place?.[0] === shownFile ? list.children[place[1] - 1] : null;
    lit?.classList.add("current");
    const wanted = (showBlamed && list.querySelector(".blamed")) || lit;
    if (!wanted) return;
    const offset = wanted.offsetTop - list.scrollTop;
    if (offset < 0 || offset > list.clientHeight - 30) list.scrollTop = wanted.offsetTop - list.clientHeight / 2;
  };
}

/** Shows the tail of what was printed before each step. @returns {function(number): void} */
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

/** The page has its own board and title, so the finding's picture and `tried` are left out. */
function drawExplanation(box, { happened, quoted, file, line, function: name, expected, think, about_line: about }) {
  const parts = [happened, quoted, line && `Where: ${file}:${line}${name ? `, in ${name}` : ""}${about ? `. ${about}` : ""}`,
    expected && `Expected: ${expected}`, think && `Think: ${think}`];
  box.append(...parts.filter(Boolean).map((part) => textElement("p", part)));
}
