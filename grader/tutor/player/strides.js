// The sizes of step by which a replay can be moved, forwards or backwards.

/** @typedef {keyof typeof STRIDES} Stride */

/** @param {?Call} call */
const depthOf = (call) => call?.depth ?? 0;

/** Whether to stop at a step, having set out from a call at this depth. @satisfies {Record<string, (step: Step, from: number) => boolean>} */
const STRIDES = {
  move: (step) => step.isMove,
  // A lecture has no use for the moves that only redraw the board.
  presented: (step) => step.isMove && step.kind !== "show",
  line: () => true,
  over: ({ call, kind }, from) =>
    depthOf(call) < from || (depthOf(call) <= Math.max(1, from) && ["begin", "line", "returns"].includes(kind)),
  out: ({ call }, from) => depthOf(call) < from,
};

/**
 * The next visit to a line, going round from one end of the run to the other; or null if there is none.
 * With no values there are no steps by line, and any step on that line counts.
 * @param {Replay} replay @param {number} position @param {1 | -1} direction @param {number} line
 */
function nextVisit({ steps, hasValues }, position, direction, line) {
  for (let distance = 1; distance <= steps.length; distance++) {
    const at = (position + direction * distance + steps.length) % steps.length;
    const { call, kind } = steps[at];
    if (call?.line === line && (!hasValues || kind === "line" || kind === "begin")) return at;
  }
  return null;
}
