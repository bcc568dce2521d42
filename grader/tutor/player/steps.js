// Works out once what every step shows, so that going backwards costs the same as going forwards.
// Nothing that a step holds is changed afterwards: a call that moves on is a new object.

/**
 * @typedef {{row: number, col: number, value: number, given?: boolean, node?: TreeNode, owner?: number}} Piece
 *   `owner` is the id of the call that placed it.
 * @typedef {{parent: ?TreeNode, row: number, col: number, born: number, died: number,
 *            firstLeaf: number, lastLeaf: number}} TreeNode
 * @typedef {{name: string, text: string, changed: number}} Variable
 *   `changed` is the index of the first step that has this value.
 * @typedef {{id: number, label: string, line: number, caller: ?Call, depth: number, isMinor: boolean,
 *            variables: Variable[], firstVariable: number, result: string}} Call
 *   `line` is a lineCode() of engine/model/step_log.hpp. A minor call is no part of the search itself.
 * @typedef {BoardEvent & {caption: string, isMove: boolean, entry: number, eventsDone: number, queens: Piece[],
 *            blocks: Piece[], call: ?Call, returned: ?Call, isAnswering: boolean, looked: Square[]}} Step
 *   Its kind is that of an event or an entry, or else "start", "end" or "stuck". A move is a step of
 *   the search, as opposed to one of a line. `returned` is the call whose result explains the step.
 */

/** The innermost call of the search itself. @param {?Call} call @returns {?Call} */
function searchCallOf(call) {
  let found = call;
  while (found?.isMinor) found = found.caller;
  return found ?? call;
}

/** The square at the end of a value such as "queen at (1, 2)". @param {string} text @returns {?Square} */
function squareIn(text) {
  const found = /\((-?\d+), (-?\d+)\)$/.exec(text);
  return found && [Number(found[1]), Number(found[2])];
}

/** @param {Call} call @param {number} index @param {string} text @param {number} changed @returns {Call} */
function withValue(call, index, text, changed) {
  if (call.caller && index < call.firstVariable)
    return { ...call, caller: withValue(call.caller, index, text, changed) };
  const variables = call.variables.map((old, at) =>
    call.firstVariable + at === index ? { ...old, text, changed } : old,
  );
  return { ...call, variables };
}

/** @param {BoardEvent[]} pieces @param {string} kind @returns {Piece[]} */
function piecesOf(pieces, kind) {
  return pieces
    .filter((piece) => piece.kind === kind)
    .map(({ row, col, value, scripted }) => ({ row, col, value, given: scripted }));
}

class Timeline {
  /** Step 0 is the board before anything happens. @type {Step[]} */
  steps = [];
  /** @type {TreeNode[]} */
  nodes = [];
  /** @type {?number} */
  problemStep = null;

  /** What the next step is made from. @type {Step} */
  #now;
  #run;
  #callCount = 0;

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
    this.#now = {
      kind: "start",
      row: 0,
      col: 0,
      value: 0,
      scripted: false,
      caption: "",
      isMove: true,
      entry: -1,
      eventsDone: 0,
      queens: piecesOf(run.start, "add"),
      blocks: piecesOf(run.start, "paint"),
      call: null,
      returned: null,
      isAnswering: false,
      looked: [],
    };
    this.#add("start", "Ready to start.", true);
    for (const index of run.order.match(/\d+/g) ?? []) {
      this.#now.entry++;
      this.#take(run.entries[Number(index)]);
    }
    this.#addEnding();
  }

  /** @param {string} kind @param {string} caption @param {boolean} isMove */
  #add(kind, caption, isMove) {
    const returned = ["leave", "answer", "remove"].includes(kind) ? this.#now.returned : null;
    this.steps.push({ ...this.#now, kind, caption, isMove, returned });
  }

  /** @param {Entry} entry */
  #take({ kind, number, text, event }) {
    const now = this.#now;
    const square = kind === "read" && squareIn(text);
    if (event) {
      this.#happen(event, text);
    } else if (kind === "call") {
      this.#enter(text, number);
    } else if (kind === "gap") {
      this.#add(kind, "So many lines run here that the rest are left out.", false);
    } else if (square) {
      now.looked = [...now.looked, square];
      this.#add(kind, `Your code reads the square ${text}.`, false);
    } else if (now.call) {
      this.#advance(now.call, { kind, number, text });
    }
  }

  /** @param {string} label @param {number} line */
  #enter(label, line) {
    const { call: caller, isAnswering } = this.#now;
    this.#now.call = {
      id: ++this.#callCount,
      label,
      line,
      caller,
      depth: (caller?.depth ?? 0) + 1,
      isMinor: isAnswering || Boolean(caller?.isMinor) || this.#run.minorFunctions.includes(label.split("(")[0]),
      variables: [],
      firstVariable: caller ? caller.firstVariable + caller.variables.length : 0,
      result: "",
    };
  }

  /** An entry about the innermost call. @param {Call} call @param {Entry} entry */
  #advance(call, { kind, number, text }) {
    const now = this.#now;
    const changed = this.steps.length;
    switch (kind) {
      case "begin":
        return this.#add(kind, `${call.label} is called.`, !call.isMinor);
      case "line":
        now.call = { ...call, line: number };
        return this.#add(kind, `${call.label} is about to run line ${number >> 1}.`, false);
      case "returns":
        now.call = { ...call, result: text };
        return this.#add(kind, `${call.label} returns ${text}.`, !call.isMinor);
      case "leave":
        return this.#leave(call, number === 1);
      case "move":
        now.call = { ...call, line: number };
        break;
      case "declare":
        now.call = { ...call, variables: [...call.variables, { name: text, text: "", changed }] };
        break;
      case "value":
        now.call = withValue(call, number, text, changed);
        break;
      case "forget":
        now.call = { ...call, variables: call.variables.slice(0, -1) };
        break;
      case "drop":
        now.call = call.caller;
    }
  }

  /** @param {Call} call @param {boolean} hasThrown */
  #leave(call, hasThrown) {
    const now = this.#now;
    const { caller, label, result } = call;
    const before = now.returned;
    // Its variables have gone by now, so it is shown as the latest step had it.
    const latest = this.steps[this.steps.length - 1].call;
    now.call = caller;
    now.returned = latest?.id === call.id ? latest : call;
    const how = hasThrown ? "ended with an exception" : `returned ${result}`.trim();
    if (caller) this.#add("leave", `${label} has ${how}. ${caller.label} goes on.`, !call.isMinor);
    if (call.isMinor && !now.isAnswering) now.returned = before;
  }

  /** @param {BoardEvent} event @param {string} caption */
  #happen(event, caption) {
    const now = this.#now;
    const { kind } = event;
    if (now.eventsDone++ === this.#run.problem?.moment) {
      this.problemStep = kind === "leave" ? this.#latestReturn() : this.steps.length;
    }
    // The call's own entries say all that these two would.
    if (kind === "call" || kind === "leave") return;
    const asked = now.isAnswering ? { row: now.row, col: now.col } : {};
    Object.assign(now, event);
    if (kind === "ask") Object.assign(now, { isAnswering: true, looked: [], returned: null });
    if (kind === "answer") now.isAnswering = false;
    this.#changeBoard(event);
    this.#add(kind, caption, true);
    if (kind === "add" || kind === "remove") now.returned = null;
    if (kind === "answer") now.looked = [];
    Object.assign(now, asked);
  }

  #latestReturn() {
    const last = this.steps.length - 1;
    return this.steps[last - 1]?.kind === "returns" ? last - 1 : last;
  }

  /** @param {BoardEvent} event */
  #changeBoard({ kind, row, col, value }) {
    const now = this.#now;
    /** @param {Piece} piece */
    const isHere = (piece) => piece.row === row && piece.col === col;
    if (kind === "add") {
      now.queens = [...now.queens, { row, col, value, node: this.#grow(row, col), owner: searchCallOf(now.call)?.id }];
    } else if (kind === "remove") {
      const node = now.queens.find(isHere)?.node;
      if (node) node.died = this.steps.length;
      now.queens = now.queens.filter((queen) => !isHere(queen));
    } else if (kind === "paint") {
      now.blocks = value < 0 ? now.blocks.filter((block) => !isHere(block)) : [...now.blocks, { row, col, value }];
    }
  }

  /** @param {number} row @param {number} col */
  #grow(row, col) {
    const parent = this.#now.queens.findLast((queen) => queen.row < row)?.node ?? null;
    const latest = this.nodes.at(-1);
    const leaf = latest ? latest.firstLeaf + (latest === parent ? 0 : 1) : 0;
    const node = { parent, row, col, born: this.steps.length, died: Infinity, firstLeaf: leaf, lastLeaf: leaf };
    for (let above = parent; above; above = above.parent) above.lastLeaf = leaf;
    this.nodes.push(node);
    return node;
  }

  #addEnding() {
    const now = this.#now;
    const { problem, finalBoard, outcome } = this.#run;
    const last = this.steps[this.steps.length - 1];
    if (finalBoard) {
      // An endless search is best seen at the last step that has values.
      if (problem) this.problemStep ??= this.steps.length - 1;
      for (const node of this.nodes) node.died = Math.min(node.died, this.steps.length);
      Object.assign(now, { queens: piecesOf(finalBoard, "add"), blocks: piecesOf(finalBoard, "paint") });
      this.#add("end", outcome || "The replay skips to where the run was stopped.", true);
    } else if (problem && problem.moment >= now.eventsDone) {
      this.#add(now.isAnswering ? "stuck" : "end", outcome || "The run stops here.", true);
    } else if (last.kind === "result" && outcome) {
      last.caption = outcome;
    }
    if (problem) this.problemStep = Math.min(this.problemStep ?? Infinity, this.steps.length - 1);
  }
}
