// Keeps one position in a run, and has the panels draw it. A page that wants a player loads board.js and
// this folder's scripts as one script, with theme.css, replay.css and the <template> of replay.html.

/** At the speed "Auto", a whole run takes this long, unless it is too short to need that. */
const AUTO_SECONDS = 30;
const SLOWEST_RATE = 2;
const REVEAL_SECONDS = 5;

const wantsNoMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

class Player {
  /** While a question is put, the run stands still, and a click on the board goes here. @type {?(square: Square) => void} */
  onSquare = null;
  /** @type {Square[]} */
  #chosenSquares = [];
  /** A waiting call that has been clicked. @type {?Call} */
  #chosenCall = null;
  /** What brought the replay to its position. @type {Stride} */
  #stride = "move";
  /** The index of the step that is shown. */
  position = 0;
  /** While it plays. @type {?number} */
  #nextFrame = null;
  #root;
  #keyTarget;
  #options;
  #drawPanels;

  /** Fills `root`. A page can have one player at a time. @param {HTMLElement} root @param {Run} run @param {PlayerOptions} options */
  constructor(root, run, options) {
    const { embedded, presenting, autoplay, onLine } = (this.#options = options);
    this.#root = root;
    root.innerHTML = find("#player").innerHTML;
    root.className = `player ${embedded ? "embedded" : ""} ${presenting ? "presenting" : ""}`;
    if (onLine) find("#tree-panel").removeAttribute("open");
    rememberSettings(root);
    connectButtons(this);
    this.#keyTarget = embedded ? root : document.documentElement;
    this.#keyTarget.onkeydown = (event) => pressKey(this, event);
    this.replay = replayOf(run);
    this.#drawPanels = createPanels(this, this.replay, !onLine);
    new ResizeObserver(([{ target }]) => target.isConnected && drawTree(this)).observe(find("#tree-panel"));

    const autoplays = autoplay && !wantsNoMotion();
    const atRest = autoplay ? Infinity : (this.replay.problemStep ?? 0);
    this.#show(autoplays || presenting ? 0 : atRest, true);
    if (autoplays) this.togglePlaying();
  }

  get isPresenting() {
    return this.#root.matches(".presenting");
  }

  get step() {
    return this.replay.steps[this.position];
  }

  /** Takes the same run with its values, and stays at the same moment. @param {Run} run */
  load(run) {
    const wasPlaying = this.#pause();
    const wasAtProblem = this.position === this.replay.problemStep;
    const { eventsDone, kind } = this.step;
    this.replay = replayOf(run);
    this.#drawPanels = createPanels(this, this.replay, !this.#options.onLine);
    const same = this.replay.steps.findIndex(
      (step) => step.eventsDone > eventsDone || (step.eventsDone === eventsDone && step.kind === kind),
    );
    this.#show(wasAtProblem ? (this.replay.problemStep ?? 0) : same, true);
    if (wasPlaying) this.togglePlaying();
  }

  /** @param {number} position @param {Stride} stride */
  jump(position, stride = this.replay.steps.at(position)?.isMove === false ? "line" : "move") {
    this.#pause();
    this.#stride = stride;
    this.#show(position);
  }

  /** @param {Stride} stride @param {1 | -1} direction */
  stride(stride, direction) {
    this.jump(this.#nextStop(this.position, direction, stride), stride);
  }

  /** Goes to the next visit of a line, or to the one before. @param {SourceLine} line @param {boolean} isBackwards */
  runToLine(line, isBackwards) {
    if (this.onSquare) return;
    // The arrows are then to step, and not to scroll the source.
    find("#panels").focus({ preventScroll: true });
    const visit = nextVisit(this.replay, this.position, isBackwards ? -1 : 1, lineCodeOf(this.replay, line));
    if (visit !== null) return this.jump(visit, "line");
    this.#pause();
    find("#caption").className = "";
    fill("#caption", `This replay has no step that starts on line ${line.line}.`);
  }

  /** From an answer, goes back to the start of the call that gave it. */
  enterAnswer() {
    this.jump(this.replay.steps.findLastIndex((step, at) => at < this.position && step.kind === "ask") + 1, "line");
    find("#line").focus({ preventScroll: true });
  }

  /** @param {Call} call */
  chooseCall(call) {
    this.#pause();
    this.#chosenCall = call;
    this.draw();
  }

  /** @param {Square} square */
  clickSquare(square) {
    if (this.onSquare) return this.onSquare(square);
    const node = pieceAt(this.step.queens, square)?.node;
    if (node) this.jump(node.born);
  }

  /** Playing stops at the mistake, so that it cannot flash by, where the room is to be asked, and at its answer. */
  togglePlaying() {
    if (this.#pause()) return;
    const { steps, problemStep } = this.replay;
    if (this.position === steps.length - 1) this.jump(0);
    const moves = this.#stopsUpTo(problemStep && this.position < problemStep ? problemStep : steps.length - 1, "move");
    const hold = this.#questionAt(this.position) ? 0 : moves.findIndex((move) => this.#questionAt(move));
    const auto = Math.max(SLOWEST_RATE, steps.filter(STRIDES.move).length / AUTO_SECONDS);
    this.#play(hold < 0 ? moves : moves.slice(0, hold + 1), () => Number(findField("#speed").value) || auto);
  }

  togglePresenting() {
    if (this.#options.embedded) return;
    this.#root.classList.toggle("presenting");
    this.draw();
  }

  /**
   * Stands still where a question is asked, and hides all that would give away its answer.
   * @param {Question} question @param {(square: Square) => void} onSquare
   */
  pose({ kind, asked }, onSquare) {
    this.onSquare = onSquare;
    this.#root.classList.add("posing");
    this.#root.classList.toggle("hides-stack", kind === "waiting-calls");
    this.jump(asked > 0 ? this.#stepOf(asked) : 0);
  }

  /** Rings the squares of a prediction. @param {Square[]} squares */
  choose(squares) {
    this.#chosenSquares = squares;
    this.draw();
  }

  /** Ends the pose, and plays on to an entry of the log. @param {number} entry */
  playOn(entry) {
    this.onSquare = null;
    this.#root.classList.remove("posing", "hides-stack");
    const target = this.#stepOf(entry);
    if (target <= this.position || wantsNoMotion()) return this.jump(target);
    const stops = this.#stopsUpTo(target, this.step.isMove ? "move" : "line");
    this.#play(stops, () => Math.max(SLOWEST_RATE, stops.length / REVEAL_SECONDS));
  }

  /** Stops it, and empties its root. */
  destroy() {
    this.#pause();
    this.#keyTarget.onkeydown = null;
    this.#root.replaceChildren();
    this.#root.className = "";
  }

  draw(isOpening = false) {
    const { position, step } = this;
    const call = this.#shownCall();
    this.#root.classList.toggle("asking", this.#isAskingRoom());
    fill("#question", this.#questionAt(position));
    this.#drawPanels({
      position,
      step,
      atMistake: position === this.replay.problemStep,
      innermost: this.#innermostCall(),
      call,
      since: this.#nextStop(position, -1, this.#stride === "out" ? "over" : this.#stride),
      isByLine: this.#stride !== "move",
      ringed: [...this.#chosenSquares, ...(this.#chosenCall ? squaresOwnedBy(this.#chosenCall, step) : [])],
    });
    this.#options.onLine?.(sourceLineOf(this.replay, call), isOpening);
  }

  /** @param {number} position */
  #show(position, isOpening = false) {
    this.position = this.#within(position);
    this.#chosenCall = null;
    this.draw(isOpening);
  }

  /** Goes through some steps by the clock. @param {number[]} stops @param {() => number} rate in stops a second; it may change */
  #play(stops, rate) {
    this.#pause();
    let reached = 0;
    /** @type {?number} */
    let before = null;
    /** @param {number} now */
    const tick = (now) => {
      const shown = before === null ? -1 : Math.floor(reached);
      // A tab that was hidden goes on from where it was.
      reached = Math.min(stops.length - 1, reached + (Math.min(now - (before ?? now), 250) / 1000) * rate());
      before = now;
      // Before the step is shown, so that a screen reader is told the last caption.
      if (reached === stops.length - 1) this.#pause();
      else this.#nextFrame = requestAnimationFrame(tick);
      if (Math.floor(reached) !== shown) this.#show(stops[Math.floor(reached)]);
    };
    this.#nextFrame = requestAnimationFrame(tick);
    fill("#play", "Pause");
    find("#caption").ariaLive = "off";
  }

  /** Returns whether it was playing. */
  #pause() {
    if (this.#nextFrame === null) return false;
    cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = null;
    fill("#play", "Play");
    find("#caption").ariaLive = "polite";
    return true;
  }

  /** From move to move the replay stays with the search, and leaves out the minor calls. */
  #innermostCall() {
    const { call, isMove, kind } = this.step;
    return this.#stride === "move" && isMove && !["end", "stuck"].includes(kind) ? searchCallOf(call) : call;
  }

  /** The call whose line is lit. */
  #shownCall() {
    return this.#chosenCall ?? this.#innermostCall() ?? this.step.returned;
  }

  /** The nearest position that the run has. @param {number} position */
  #within(position) {
    return Math.max(0, Math.min(this.replay.steps.length - 1, position));
  }

  /** The next stop from `position`, or else that end of the run. @param {number} position @param {1 | -1} direction @param {Stride} stride */
  #nextStop(position, direction, stride) {
    const stopsAt = STRIDES[stride === "move" && this.isPresenting ? "presented" : stride];
    const from = depthOf(this.#shownCall());
    const { steps } = this.replay;
    let at = position + direction;
    while (steps[at] && !stopsAt(steps[at], from)) at += direction;
    return this.#within(at);
  }

  /** @param {number} target @param {"move" | "line"} stride */
  #stopsUpTo(target, stride) {
    const stops = [];
    for (let at = this.position; at < target;) stops.push((at = Math.min(target, this.#nextStop(at, 1, stride))));
    this.#stride = stride;
    return stops.length > 0 ? stops : [target];
  }

  /** The first step at or after an entry of the log, or else the last. @param {number} entry */
  #stepOf(entry) {
    return this.#within(this.replay.steps.findLastIndex((step) => step.entry < entry) + 1);
  }

  #isAskingRoom() {
    return this.isPresenting && findField("#ask-room").checked;
  }

  /** What to ask the room before the next move, or "". @param {number} position */
  #questionAt(position) {
    if (!this.#isAskingRoom() || position === this.replay.steps.length - 1) return "";
    const { kind, call } = this.replay.steps[this.#nextStop(position, 1, "move")];
    if (kind === "answer") return "Yes or no?";
    return ["returns", "remove"].includes(kind)
      ? `What does ${searchCallOf(call)?.label ?? "the program"} do now?`
      : "";
  }
}
