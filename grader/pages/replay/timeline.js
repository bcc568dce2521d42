// Works out once what every step shows, so that scrubbing costs the same anywhere in a run.

const NUMBERS_PER_EVENT = 7;

/**
 * @typedef {[file: string, line: number, name: string]} Place
 * @typedef {{row: number, col: number, value: number, given?: boolean, node?: TreeNode}} Piece
 * @typedef {{row: number, caller: ?Call}} Call
 * @typedef {{parent: ?TreeNode, row: number, col: number, born: number, died: number,
 *            firstLeaf: number, lastLeaf: number}} TreeNode
 * @typedef {{kind: string, row: number, col: number, value: number, scripted: boolean,
 *            frame: number, caption: string, queens: Piece[], blocks: Piece[], call: ?Call}} Step
 */

/** Step 0 is the board before anything happens. @returns {{steps: Step[], nodes: TreeNode[]}} */
function buildTimeline(run) {
  const nodes = [];
  const atStart = (kind) => run.start.filter(([number]) => run.kinds[number].name === kind)
    .map(([, row, col, value, scripted]) => ({ row, col, value, given: scripted === 1 }));
  const steps = [{
    kind: "start", row: 0, col: 0, value: 0, scripted: false, frame: -1, caption: "Ready to start.",
    queens: atStart("add"), blocks: atStart("paint"), call: null,
  }];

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
    const isHere = (piece) => piece.row === row && piece.col === col;
    let { queens, blocks, call } = steps.at(-1);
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
    if (kind === "answer" && scripted === 1) steps.at(-1).standIn = true;
    steps.push({ kind, row, col, value, scripted: scripted === 1, frame, caption: run.captions[caption], queens, blocks, call });
  }

  const last = steps.at(-1);
  if (run.problem?.moment === steps.length - 1) {
    const caption = run.outcome || "The run stops here.";
    steps.push({ ...last, kind: last.kind === "ask" ? "stuck" : "end", frame: run.endingFrame, caption });
  } else if (last.kind === "result" && run.outcome) {
    last.caption = run.outcome;
  }
  return { steps, nodes };
}
