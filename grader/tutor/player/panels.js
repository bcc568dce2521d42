// The panels of a player, filled for one run.

/**
 * @typedef {{position: number, innermost: ?Call, call: ?Call, since: number, isByLine: boolean, ringed: Square[], question: string}} View
 *   The stack is shown down to `innermost`, and the line of `call` is lit. Values that are newer than
 *   the step `since` are marked.
 * @typedef {{onLine: (line: SourceLine, isBackwards: boolean) => void, onNode: (node: TreeNode) => void,
 *            onCall: (call: Call) => void, onSquare: (square: Square) => void}} Clicks
 */

class Panels {
  #part;
  #drawBoard;
  #tree;
  #drawStack;
  #drawSource;
  #drawOutput;

  /** @param {(id: string) => HTMLElement} part @param {Run} run @param {boolean} hasSource @param {Clicks} clicks */
  constructor(part, run, hasSource, clicks) {
    this.run = run;
    this.timeline = new Timeline(run);
    const { steps, nodes } = this.timeline;
    this.moveCount = steps.filter((step) => step.isMove).length;
    this.#part = part;
    this.#drawBoard = createBoard(part("board"), part("legend"), run.size, clicks.onSquare);
    this.#tree = createTree(/** @type {HTMLCanvasElement} */ (part("tree")), nodes, run.size, clicks.onNode);
    this.#drawStack = createStack(part("stack"), clicks.onCall);
    this.#drawSource = hasSource ? createSource(part("source"), part("file-name"), run, steps, clicks.onLine) : null;
    this.#drawOutput = createOutput(part("output"), run.prints);

    for (const id of /** @type {const} */ (["notice", "outcome"])) {
      part(id).textContent = run[id];
      part(id).hidden = !run[id];
    }
    part("about").textContent = run.title;
    part("outcome").classList.toggle("bad", run.clash !== null);
    part("output-panel").hidden = run.prints.length === 0;
    part("tree-panel").hidden = nodes.length === 0;
    part("by-line").toggleAttribute("disabled", !run.hasValues);
    part("scrub").setAttribute("max", String(steps.length - 1));
    part("position").style.minWidth = `${2 * String(steps.length).length + 3}ch`;
    part("problem").hidden = part("to-problem").hidden = !run.problem;
    part("mistake").textContent = run.problem?.title ?? "";
    part("explanation").replaceChildren(...(run.problem?.paragraphs ?? []).map(paragraphElement));
  }

  /** @param {View} view */
  draw(view) {
    const { position, call } = view;
    const { steps, problemStep } = this.timeline;
    const step = steps[position];
    const isLast = position === steps.length - 1;
    const atMistake = position === problemStep;
    const clash = isLast ? this.run.clash : null;
    this.#drawWords(view, step, atMistake || clash !== null, isLast);
    this.#drawBoard(step, { atMistake, clash, ringed: view.ringed, ...this.#squaresRead(view, step, atMistake) });
    this.#tree.draw(position);
    this.#drawStack(step, view);
    this.#drawSource?.(step, call, atMistake && call === (view.innermost ?? step.returned));
    this.#drawOutput(isLast ? Infinity : step.entry);
    /** @type {HTMLInputElement} */ (this.#part("scrub")).value = String(position);
    this.#part("position").textContent = `${position} / ${steps.length - 1}`;
  }

  destroy() {
    this.#tree.destroy();
  }

  /** @param {View} view @param {Step} step @param {boolean} isBad @param {boolean} isLast */
  #drawWords({ call, question }, step, isBad, isLast) {
    const part = this.#part;
    const line = call?.line ?? 0;
    part("caption").textContent = step.caption;
    part("caption").classList.toggle("bad", isBad);
    part("caption").classList.toggle("repeats", step.caption === this.run.outcome);
    part("outcome").classList.toggle("ahead", !isLast);
    part("question").textContent = question;
    part("running").textContent =
      (line > 0 && this.run.files[line % 2]?.text.split("\n")[(line >> 1) - 1]?.trim()) || "";
    part("into-answer").hidden = step.kind !== "answer" || !step.returned?.isMinor;
  }

  /** Those read so far for an answer, and the one that this step is about. @param {View} view @param {Step} step @param {boolean} atMistake */
  #squaresRead({ isByLine, since }, step, atMistake) {
    const known = (atMistake && this.run.problem?.board?.looked) || [];
    const looked = known.length === 0 && isByLine ? step.looked : known;
    if (step.kind === "read") return { looked, reading: step.looked.slice(-1) };
    // Code that goes through a list of the queens reads each as a variable takes her.
    const changed = step.isAnswering ? (step.call?.variables ?? []).filter((each) => each.changed > since) : [];
    const squares = changed.filter(({ text }) => text.includes(" at ")).map(({ text }) => squareIn(text));
    return { looked, reading: squares.filter((square) => square !== null) };
  }
}
