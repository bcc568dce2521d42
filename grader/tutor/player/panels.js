// The panels of a player, filled for one run.

/**
 * @typedef {{position: number, step: Step, atMistake: boolean, innermost: ?Call, call: ?Call, since: number,
 *            isByLine: boolean, ringed: Square[]}} View
 *   The stack is shown down to `innermost`, and the line of `call` is lit. Values that are newer than
 *   the step `since` are marked.
 */

const MOST_OUTPUT_SHOWN = 4000;

/** Shows the tail of the output so far. @param {string} output */
function drawOutput(output) {
  const box = find("#output");
  const lead = output.length > MOST_OUTPUT_SHOWN ? "[earlier output is not shown]\n" : "";
  box.textContent = lead + output.slice(-MOST_OUTPUT_SHOWN).trimEnd();
  box.scrollTop = box.scrollHeight;
}

/** The squares that this step reads. @param {View} view */
function squaresBeingRead({ step, since }) {
  if (step.kind === "read") return step.looked.slice(-1);
  // Code that goes through a list of the queens reads each as a variable takes her.
  return ((step.asked && step.call?.variables) || [])
    .filter(({ changed, text }) => changed > since && text.includes(" at "))
    .flatMap(({ text }) => squaresAtEndOf(text));
}

/**
 * @param {Player} player @param {Replay} replay @param {boolean} showsSource false if the page has an editor instead
 * @returns {(view: View) => void}
 */
function createPanels(player, replay, showsSource) {
  const { size, problem, outcome, notice, output } = replay;
  const last = replay.steps.length - 1;
  drawEmptyBoard(player, size);
  find("#panels").classList.toggle("boardless", size === 0);
  const drawSource = showsSource && replay.files.length > 0 ? createSource(player, replay) : null;
  find("#panels").classList.toggle("sourceless", !drawSource);
  fill("#about", replay.title);
  fill("#notice", notice);
  fill("#outcome", outcome);
  find("#outcome").classList.toggle("bad", replay.clash !== null);
  show("#notice", notice);
  show("#outcome", outcome);
  show("#output-panel", output);
  show("#tree-panel", replay.tree.length > 0);
  findField("#by-line").disabled = !replay.hasValues;
  findField("#scrub").max = String(last);
  find("#position").style.minWidth = 2 * String(last + 1).length + 3 + "ch";
  show("#problem", problem);
  show("#to-problem", problem);
  fill("#mistake", problem?.title ?? "");
  fill("#explanation", ...(problem?.paragraphs ?? []).map(paragraphElement));

  /** @type {?Step} */
  let drawn = null;
  return (view) => {
    const { position, step, atMistake } = view;
    const isLast = position === last;
    const clash = isLast ? replay.clash : null;
    const line = view.call?.line ?? 0;
    fill("#caption", step.caption);
    find("#caption").classList.toggle("bad", atMistake || clash !== null);
    // The outcome is on the screen already, but it is the caption that a screen reader follows.
    find("#caption").classList.toggle("unseen", step.caption === outcome);
    find("#outcome").classList.toggle("ahead", !isLast);
    fill("#running", replay.files[line % 2]?.text.split("\n")[(line >> 1) - 1]?.trim() ?? "");
    show("#into-answer", step.kind === "answer" && step.returned?.isMinor);
    findField("#scrub").valueAsNumber = position;
    fill("#position", `${position} / ${last}`);

    const known = (atMistake && problem?.board?.looked) || [];
    const looked = known.length === 0 && view.isByLine ? step.looked : known;
    if (step.queens !== drawn?.queens || step.blocks !== drawn.blocks) {
      drawPieces(size, step);
      drawTree(player);
    }
    drawn = step;
    drawMarks(size, view, { looked, reading: squaresBeingRead(view), ringed: view.ringed }, clash);
    drawStack(player, view);
    drawSource?.(view);
    drawOutput(isLast ? output : output.slice(0, step.printed));
  };
}
