// The sizes of step by which a replay can be moved, forwards or backwards.

/** Whether to stop at a step, having set out from the call `from`. @typedef {(step: Step, from: ?Call) => boolean} Stride */

/** @param {?Call} call */
const depthOf = (call) => call?.depth ?? 0;

/** @satisfies {Record<string, Stride>} */
const STRIDES = {
  move: (step) => step.isMove,
  line: () => true,
  over: ({ call, kind }, from) =>
    depthOf(call) < depthOf(from) ||
    (depthOf(call) <= Math.max(1, depthOf(from)) && ["begin", "line", "returns"].includes(kind)),
  out: ({ call }, from) => depthOf(call) < depthOf(from),
};

/**
 * The next stop from `position`, or else that end of the run.
 * @param {Step[]} steps @param {number} position @param {1 | -1} direction @param {Stride} stride @param {?Call} from
 */
function nextStop(steps, position, direction, stride, from = null) {
  let at = position + direction;
  while (at > 0 && at < steps.length - 1 && !stride(steps[at], from)) at += direction;
  return Math.max(0, Math.min(steps.length - 1, at));
}

/**
 * The next visit to a line, going round from one end of the run to the other; or null if there is none.
 * With no values there are no steps by line, and any step on that line counts.
 * @param {Step[]} steps @param {number} position @param {1 | -1} direction @param {number} line @param {boolean} hasValues
 */
function nextVisit(steps, position, direction, line, hasValues) {
  for (let distance = 1; distance <= steps.length; distance++) {
    const at = (position + direction * distance + steps.length) % steps.length;
    const { call, kind } = steps[at];
    if (call?.line === line && (!hasValues || kind === "line" || kind === "begin")) return at;
  }
  return null;
}
