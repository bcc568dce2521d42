// Works out once what every step shows, so that going backwards costs the same as going forwards.
// Nothing that a step holds is changed afterwards: a call that moves on is a new object.

/**
 * @typedef {BoardEvent & {node?: TreeNode, owner?: number}} Piece
 *   The event that put it there. `owner` is the id of the call that placed it.
 * @typedef {{name: string, text: string, changed: number}} Variable
 *   `changed` is the index of the first step that has this value.
 * @typedef {{id: number, name: string, label: string, line: number, caller: ?Call, depth: number, isMinor: boolean,
 *            variables: Variable[], firstVariable: number, result: string}} Call
 *   `line` is a lineCode() of engine/model/step_log.hpp. A minor call is no part of the search itself.
 * @typedef {{kind: string, caption: string, isMove: boolean, event?: BoardEvent, entry: number, eventsDone: number,
 *            printed: number, queens: Piece[], blocks: Piece[], call: ?Call, returned: ?Call, asked: ?Square,
 *            looked: Square[]}} Step
 *   Its kind is that of an event or an entry, or else "start", "end" or "stuck". A move is a step of the search, as
 *   opposed to one of a line. `printed` is the length of the output so far. `returned` is the call whose result
 *   explains the step. `asked` is the square that the code is working out an answer for, and `looked` those that it
 *   has read to do so.
 * @typedef {Run & {steps: Step[], tree: TreeNode[], output: string, problemStep: ?number}} Replay
 *   Step 0 is the board before anything happens.
 */

/** The innermost call of the search itself. @param {?Call} call @returns {?Call} */
function searchCallOf(call) {
  let found = call;
  while (found?.isMinor) found = found.caller;
  return found ?? call;
}

/** The square at the end of a value such as "queen at (1, 2)", if it has one. @param {string} text @returns {Square[]} */
function squaresAtEndOf(text) {
  const found = /\((-?\d+), (-?\d+)\)$/.exec(text);
  return found ? [[Number(found[1]), Number(found[2])]] : [];
}

/** @param {Call} call @param {number} index @param {string} text @param {number} changed @returns {Call} */
function withValue(call, index, text, changed) {
  const own = index - call.firstVariable;
  if (call.caller && own < 0) return { ...call, caller: withValue(call.caller, index, text, changed) };
  return { ...call, variables: call.variables.map((old, at) => (at === own ? { ...old, text, changed } : old)) };
}

/** @param {BoardEvent[]} pieces */
function boardWith(pieces) {
  return { queens: pieces.filter(({ kind }) => kind === "add"), blocks: pieces.filter(({ kind }) => kind === "paint") };
}

/** @param {Run} run @returns {Replay} */
function replayOf(run) {
  const { log, problem, finalBoard, outcome } = run;
  /** @type {TreeNode[]} */
  const tree = [];
  /** @type {?number} */
  let problemStep = null;
  let output = "";
  /** What the next step is copied from. It has every key, since a copy that adds one is much slower. @type {Step} */
  const now = {
    kind: "start",
    caption: "Ready to start.",
    isMove: true,
    event: undefined,
    entry: -1,
    eventsDone: 0,
    printed: 0,
    call: null,
    returned: null,
    asked: null,
    looked: [],
    ...boardWith(run.start),
  };
  const steps = [{ ...now }];

  /** @param {string} kind @param {string} caption @param {boolean} isMove @param {BoardEvent} [event] */
  function addStep(kind, caption, isMove, event) {
    const returned = ["leave", "answer", "remove"].includes(kind) ? now.returned : null;
    steps.push({ ...now, kind, caption, isMove, event, returned });
  }

  /** @param {Entry} entry */
  function enter({ number, text }) {
    const caller = now.call;
    const [name] = text.split("(");
    now.call = {
      id: now.entry,
      name,
      label: text,
      line: number,
      caller,
      depth: depthOf(caller) + 1,
      isMinor: Boolean(now.asked || caller?.isMinor) || run.minorFunctions.includes(name),
      variables: [],
      firstVariable: caller ? caller.firstVariable + caller.variables.length : 0,
      result: "",
    };
  }

  /** An entry about the innermost call. @param {Call} call @param {Entry} entry */
  function advance(call, { kind, number, text }) {
    const { label, variables, isMinor } = call;
    const changed = steps.length;
    if (kind === "line" || kind === "move") now.call = { ...call, line: number };
    if (kind === "declare") now.call = { ...call, variables: [...variables, { name: text, text: "", changed }] };
    if (kind === "value") now.call = withValue(call, number, text, changed);
    if (kind === "forget") now.call = { ...call, variables: variables.slice(0, -1) };
    if (kind === "returns") now.call = { ...call, result: text };
    if (kind === "drop" || kind === "leave") now.call = call.caller;

    if (kind === "begin") addStep(kind, `${label} is called.`, !isMinor);
    if (kind === "line") addStep(kind, `${label} is about to run line ${number >> 1}.`, false);
    if (kind === "returns") addStep(kind, `${label} returns ${text}.`, !isMinor);
    if (kind === "leave") leave(call, number === 1);
  }

  /** @param {Call} call @param {boolean} hasThrown */
  function leave(call, hasThrown) {
    const before = now.returned;
    // Its variables have gone by now, so it is shown as the latest step had it.
    const latest = steps.at(-1)?.call;
    now.returned = latest?.id === call.id ? latest : call;
    const how = hasThrown ? "ended with an exception" : returnedText(call);
    if (call.caller) addStep("leave", `${call.label} has ${how}. ${call.caller.label} goes on.`, !call.isMinor);
    if (call.isMinor && !now.asked) now.returned = before;
  }

  /** @param {BoardEvent} event @param {string} caption */
  function happen(event, caption) {
    const { kind, square, value } = event;
    if (now.eventsDone++ === problem?.moment) {
      // A call's "returns" step, and the "leave" step after it, come before the event.
      problemStep = steps.length;
      if (kind === "leave") problemStep -= steps.at(-2)?.kind === "returns" ? 2 : 1;
    }
    // The call's own entries say all that these two would.
    if (kind === "call" || kind === "leave") return;
    if (kind === "ask") {
      Object.assign(now, { asked: now.asked ?? square, looked: [], returned: null });
    } else if (kind === "answer") {
      now.asked = null;
    } else if (kind === "add") {
      const node = growTree(tree, now.queens, square, steps.length);
      now.queens = [...now.queens, { ...event, node, owner: searchCallOf(now.call)?.id }];
    } else if (kind === "remove") {
      const queen = pieceAt(now.queens, square);
      if (queen?.node) queen.node.died = steps.length;
      now.queens = now.queens.filter((other) => other !== queen);
    } else if (kind === "paint") {
      const block = pieceAt(now.blocks, square);
      now.blocks = value < 0 ? now.blocks.filter((other) => other !== block) : [...now.blocks, event];
    }
    addStep(kind, caption, true, event);
    if (kind === "add" || kind === "remove") now.returned = null;
    if (kind === "answer") now.looked = [];
  }

  function addEnding() {
    const last = steps[steps.length - 1];
    if (finalBoard) {
      // An endless search is best seen at the last step that has values.
      if (problem) problemStep ??= steps.length - 1;
      for (const node of tree) node.died = Math.min(node.died, steps.length);
      Object.assign(now, boardWith(finalBoard));
      addStep("end", outcome || "The replay skips to where the run was stopped.", true);
    } else if (problem && problem.moment >= now.eventsDone) {
      addStep(now.asked ? "stuck" : "end", outcome || "The run stops here.", true);
    } else if (last.kind === "result" && outcome) {
      last.caption = outcome;
    }
    // A test.cpp checks a result once the stack is empty, so the call that gave it says more.
    const lastReturn = steps.findLastIndex(({ kind }) => kind === "returns");
    if (problem && run.size === 0 && !now.call && lastReturn > 0) problemStep ??= lastReturn;
    if (problem) problemStep ??= steps.length - 1;
  }

  for (const index of log.order.match(/\d+/g) ?? []) {
    const entry = log.entries[Number(index)];
    const { kind, text, event } = entry;
    output += entry.printed;
    now.printed = output.length;
    now.entry++;
    if (event) {
      happen(event, text);
    } else if (kind === "call") {
      enter(entry);
    } else if (kind === "gap") {
      addStep(kind, "So many lines run here that the rest are left out.", false);
    } else if (kind === "read") {
      now.looked = [...now.looked, ...squaresAtEndOf(text)];
      addStep(kind, `Your code reads the square ${text}.`, false);
    } else if (now.call) {
      advance(now.call, entry);
    }
  }
  addEnding();
  problemStep &&= Math.min(problemStep, steps.length - 1);
  return { ...run, steps, tree, problemStep, output: output + log.printedLast };
}
