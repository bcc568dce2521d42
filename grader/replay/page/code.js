// The call stack, the source and the output. All of it is the student's text, so it only ever
// goes into textContent.

const MOST_STACK_LINES = 40;

function textElement(name, text, className = "") {
  return Object.assign(document.createElement(name), { textContent: text, className });
}

/** Innermost first. @param {Step} step @returns {{label: string, place: ?Place}[]} */
function callStack(run, step) {
  const places = [];
  const entered = { call: "placeQueen", ask: "locationIsOK", count: "numQueens", removal: "removeQueen" }[step.kind];
  if (run.entries[entered]) places.push(run.entries[entered]);
  for (let frame = step.frame; frame >= 0; frame = run.frames[frame][0]) {
    if (run.frames[frame][1]) places.push(run.frames[frame][1]);
  }
  let call = step.call;
  const lines = places.map((place) => {
    const name = place[2];
    if (name !== "placeQueen" || !call) return { label: name, place };
    const label = `placeQueen(${call.row})`;
    call = call.caller;
    return { label, place };
  });
  // Where lines are not known, the calls themselves still are.
  for (; call && lines.length <= MOST_STACK_LINES; call = call.caller) {
    lines.push({ label: `placeQueen(${call.row})`, place: null });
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
    const blamed = run.problem?.place;
    if (blamed?.[0] === file) list.children[blamed[1] - 1]?.classList.add("blamed");
  }

  open("nqueens.cpp");
  return (place) => {
    if (place && place[0] !== shownFile && run.files[place[0]]) open(place[0]);
    lit?.classList.remove("current");
    lit = place?.[0] === shownFile ? list.children[place[1] - 1] : null;
    if (!lit) return;
    lit.classList.add("current");
    const offset = lit.offsetTop - list.scrollTop;
    if (offset < 0 || offset > list.clientHeight - 30) list.scrollTop = lit.offsetTop - list.clientHeight / 2;
  };
}

/** Shows the tail of what was printed before each step. @returns {function(number): void} */
function createOutput(box, prints) {
  const all = prints.map(([, text]) => text).join("");
  let length = 0;
  const ends = prints.map(([event, text]) => ({ event, length: (length += text.length) }));
  return (eventsDone) => {
    const end = ends.findLast(({ event }) => event < eventsDone)?.length ?? 0;
    box.textContent = all.slice(Math.max(0, end - 4000), end);
    box.scrollTop = box.scrollHeight;
  };
}

/** The page has a board of its own, so the text's picture is left out and its lines are rejoined. */
function drawExplanation(box, text) {
  const prose = text.split("\n").filter((line) => !/^(  |Watch it: )/.test(line)).join("\n");
  for (const part of prose.split(/\n\n+|\n(?=(?:Where|Tried|Expected|Think): )/)) {
    if (!part.startsWith("Tried: ")) box.append(textElement("p", part.replaceAll("\n", " ")));
  }
}
