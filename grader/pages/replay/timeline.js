// Works out once what every step shows, so that scrubbing costs the same anywhere in a run.

const NUMBERS_PER_EVENT = 7;

/**
 * What core/json/replay_page.cpp writes.
 * @typedef {[file: string, line: number, name: string]} Place
 * @typedef {[row: number, col: number]} Square
 * @typedef {{looked: Square[], marked: ?Square, attacker: ?Square}} Picture
 * @typedef {FindingView & {moment: number, board: ?Picture}} Problem
 * @typedef {{title: string, size: number, notice: string, outcome: string, clash: ?Picture, problem: ?Problem,
 *            files: Record<string, string>, kinds: {name: string, function: string, entry: ?Place}[],
 *            frames: [parent: number, place: ?Place][], endingFrame: number, start: number[][],
 *            events: number[], captions: string[], prints: [event: number, text: string][]}} Run
 */

/**
 * @typedef {{row: number, col: number, value: number, given?: boolean, node?: TreeNode}} Piece
 * @typedef {{row: number, caller: ?Call}} Call
 * @typedef {{parent: ?TreeNode, row: number, col: number, born: number, died: number,
 *            firstLeaf: number, lastLeaf: number}} TreeNode
 * @typedef {{kind: string, row: number, col: number, value: number, scripted: boolean, standIn?: boolean,
 *            frame: number, caption: string, queens: Piece[], blocks: Piece[], call: ?Call}} Step
 */

/**
 * Step 0 is the board before anything happens.
 * @param {Run} run
 * @returns {{steps: Step[], nodes: TreeNode[]}}
 */
function buildTimeline(run) {
  /** @type {TreeNode[]} */
  const nodes = [];
  /** @param {string} kind */
  const atStart = (kind) =>
    run.start
      .filter(([number]) => run.kinds[number].name === kind)
      .map(([, row, col, value, scripted]) => ({ row, col, value, given: scripted === 1 }));
  /** @type {Step[]} */
  const steps = [
    {
      kind: "start",
      row: 0,
      col: 0,
      value: 0,
      scripted: false,
      frame: -1,
      caption: "Ready to start.",
      queens: atStart("add"),
      blocks: atStart("paint"),
      call: null,
    },
  ];

  /** @param {Piece[]} queens @param {number} row @param {number} col */
  function grow(queens, row, col) {
    const parent = queens.findLast((queen) => queen.row < row)?.node ?? null;
    const latest = nodes.at(-1);
    const leaf = latest ? latest.firstLeaf + (latest === parent ? 0 : 1) : 0;
    const node = { parent, row, col, born: steps.length, died: Infinity, firstLeaf: leaf, lastLeaf: leaf };
    for (let above = parent; above; above = above.parent) above.lastLeaf = leaf;
    nodes.push(node);
    return node;
  }

  for (let at = 0; at < run.events.length; at += NUMBERS_PER_EVENT) {
    const [number, row, col, value, scripted, frame, caption] = run.events.slice(at, at + NUMBERS_PER_EVENT);
    const kind = run.kinds[number].name;
    /** @param {Piece} piece */
    const isHere = (piece) => piece.row === row && piece.col === col;
    const before = steps[steps.length - 1];
    let { queens, blocks, call } = before;
    if (kind === "add") queens = [...queens, { row, col, value, node: grow(queens, row, col) }];
    if (kind === "remove") {
      const node = queens.find(isHere)?.node;
      if (node) node.died = steps.length;
      queens = queens.filter((queen) => !isHere(queen));
    }
    if (kind === "paint") {
      blocks = value < 0 ? blocks.filter((block) => !isHere(block)) : [...blocks, { row, col, value }];
    }
    if (kind === "call") call = { row, caller: call };
    if (kind === "leave") call = call?.caller ?? null;
    if (kind === "answer" && scripted === 1) before.standIn = true;
    steps.push({
      kind,
      row,
      col,
      value,
      scripted: scripted === 1,
      frame,
      caption: run.captions[caption],
      queens,
      blocks,
      call,
    });
  }

  const last = steps[steps.length - 1];
  if (run.problem?.moment === steps.length - 1) {
    const caption = run.outcome || "The run stops here.";
    steps.push({ ...last, kind: last.kind === "ask" ? "stuck" : "end", frame: run.endingFrame, caption });
  } else if (last.kind === "result" && run.outcome) {
    last.caption = run.outcome;
  }
  return { steps, nodes };
}
