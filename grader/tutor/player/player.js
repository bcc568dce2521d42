// Keeps one position in a run, and has each panel draw it.

/** At the speed "Auto", a whole run takes this long, unless it is too short to need that. */
const AUTO_SECONDS = 30;
const SLOWEST_RATE = 2;
const REVEAL_SECONDS = 5;

/** Steps that a room can be asked to predict. */
const DECISIONS = ["answer", "returns", "remove"];

class Player {
  /** While a question is put, the run stands still, and a click on the board goes here. @type {?(square: Square) => void} */
  #onSquare = null;
  /** @type {Square[]} */
  #chosenSquares = [];
  /** A waiting call that has been clicked. @type {?Call} */
  #chosenCall = null;
  /** @type {keyof typeof STRIDES} */
  #stride = "move";
  #position = 0;
  #listeners = new AbortController();
  #playback = new Playback(
    (position) => this.#show(position),
    (isPlaying) => {
      this.part("play").textContent = isPlaying ? "Pause" : "Play";
      this.part("caption").setAttribute("aria-live", isPlaying ? "off" : "polite");
    },
  );
  #root;
  #options;
  #panels;

  /** Fills `root`. A page can have one player at a time. @param {HTMLElement} root @param {Run} run @param {PlayerOptions} options */
  constructor(root, run, options = {}) {
    const { embedded = false, presenting = false } = (this.#options = options);
    const template = /** @type {HTMLTemplateElement} */ (document.querySelector("template#player"));
    this.#root = root;
    root.replaceChildren(template.content.cloneNode(true));
    root.className = "player";
    root.classList.toggle("embedded", embedded);
    root.classList.toggle("presenting", presenting);
    this.scrub = /** @type {HTMLInputElement} */ (this.part("scrub"));
    this.speed = /** @type {HTMLSelectElement} */ (this.part("speed"));
    if (options.onLine) this.part("tree-panel").removeAttribute("open");
    rememberSettings(root, this.speed);
    connectControls(this, embedded ? root : document.documentElement, this.#listeners.signal);
    this.#panels = this.#panelsFor(run);

    const autoplays = options.autoplay && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const atRest = options.autoplay ? Infinity : (this.#panels.timeline.problemStep ?? 0);
    this.#show(autoplays || presenting ? 0 : atRest, true);
    if (autoplays) this.togglePlaying();
  }

  get isPosing() {
    return this.#onSquare !== null;
  }

  get isPresenting() {
    return this.#root.classList.contains("presenting");
  }

  /** @param {string} id */
  part(id) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(`#${id}`));
  }

  /** Takes the same run with its values, and stays at the same moment. @param {Run} run */
  load(run) {
    const wasPlaying = this.#playback.isPlaying;
    const wasAtProblem = this.#position === this.#panels.timeline.problemStep;
    const { eventsDone, kind } = this.#steps[this.#position];
    this.#playback.pause();
    this.#panels.destroy();
    this.#panels = this.#panelsFor(run);
    const same = this.#steps.findIndex(
      (step) => step.eventsDone > eventsDone || (step.eventsDone === eventsDone && step.kind === kind),
    );
    this.#show(wasAtProblem ? (this.#panels.timeline.problemStep ?? 0) : same, true);
    if (wasPlaying) this.togglePlaying();
  }

  /** @param {number} position @param {keyof typeof STRIDES} stride what brought the replay there */
  jump(position, stride = this.#steps.at(position)?.isMove === false ? "line" : "move") {
    this.#playback.pause();
    this.#stride = stride;
    this.#show(position);
  }

  jumpToProblem() {
    this.jump(this.#panels.timeline.problemStep ?? this.#position);
  }

  /** @param {keyof typeof STRIDES} stride @param {1 | -1} direction */
  stride(stride, direction) {
    if (stride !== "move" && !this.#panels.run.hasValues) return;
    this.jump(this.#nextStop(this.#position, direction, stride, this.#shownCall()), stride);
  }

  /** Goes to the next visit of a line, or to the one before. @param {SourceLine} line @param {boolean} isBackwards */
  runToLine(line, isBackwards) {
    if (this.isPosing) return;
    // The arrows are then to step, and not to scroll the source.
    this.part("panels").focus({ preventScroll: true });
    const { run } = this.#panels;
    const visit = nextVisit(this.#steps, this.#position, isBackwards ? -1 : 1, lineCodeOf(run, line), run.hasValues);
    if (visit !== null) return this.jump(visit, "line");
    this.#playback.pause();
    this.part("caption").className = "";
    this.part("caption").textContent = `This replay has no step that starts on line ${line.line}.`;
  }

  /** From an answer, goes back to the start of the call that gave it. */
  enterAnswer() {
    const ask = this.#steps.findLastIndex((step, at) => at < this.#position && step.kind === "ask");
    this.jump(ask + 1, "line");
    this.part("line").focus({ preventScroll: true });
  }

  /** Playing stops at the mistake, so that it cannot flash by, where the room is to be asked, and at its answer. */
  togglePlaying() {
    if (this.#playback.isPlaying) return this.#playback.pause();
    const { problemStep } = this.#panels.timeline;
    const last = this.#steps.length - 1;
    if (this.#position === last) this.jump(0);
    const moves = this.#stopsUpTo(problemStep !== null && this.#position < problemStep ? problemStep : last, "move");
    const isAsking = (/** @type {number} */ position) => this.#questionAt(position) !== "";
    const hold = isAsking(this.#position) ? 0 : moves.findIndex(isAsking);
    const auto = Math.max(SLOWEST_RATE, this.#panels.moveCount / AUTO_SECONDS);
    this.#playback.play(hold < 0 ? moves : moves.slice(0, hold + 1), () => Number(this.speed.value) || auto);
  }

  togglePresenting() {
    if (this.#options.embedded) return;
    this.#root.classList.toggle("presenting");
    this.draw();
  }

  /**
   * Stands still at an entry of the timeline, and hides all that would give away what comes next.
   * @param {number} entry @param {boolean} hidesStack @param {(square: Square) => void} onSquare
   */
  pose(entry, hidesStack, onSquare) {
    this.#onSquare = onSquare;
    this.#root.classList.add("posing");
    this.#root.classList.toggle("hides-stack", hidesStack);
    this.jump(entry > 0 ? this.#stepOf(entry) : 0);
  }

  /** Rings the squares of a prediction. @param {Square[]} squares */
  choose(squares) {
    this.#chosenSquares = squares;
    this.draw();
  }

  /** Ends the pose, and plays on to an entry of the timeline. @param {number} entry */
  playOn(entry) {
    this.#onSquare = null;
    this.#root.classList.remove("posing", "hides-stack");
    const target = this.#stepOf(entry);
    if (target <= this.#position || matchMedia("(prefers-reduced-motion: reduce)").matches) return this.jump(target);
    const stops = this.#stopsUpTo(target, this.#steps[this.#position].isMove ? "move" : "line");
    this.#playback.play(stops, () => Math.max(SLOWEST_RATE, stops.length / REVEAL_SECONDS));
  }

  /** Stops it, removes its listeners and empties its root. */
  destroy() {
    if (this.#listeners.signal.aborted) return;
    this.#playback.pause();
    this.#listeners.abort();
    this.#panels.destroy();
    this.#root.replaceChildren();
    this.#root.className = "";
  }

  draw(isOpening = false) {
    const position = this.#position;
    const call = this.#shownCall();
    const own = this.#steps[position].queens.filter(({ owner }) => owner === this.#chosenCall?.id && this.#chosenCall);
    this.#root.classList.toggle("asking", this.#isAskingRoom());
    this.#panels.draw({
      position,
      innermost: this.#innermostCall(),
      call,
      since: this.#nextStop(position, -1, this.#stride === "out" ? "over" : this.#stride, call),
      isByLine: this.#stride !== "move",
      ringed: [...this.#chosenSquares, ...own.map(({ row, col }) => /** @type {Square} */ ([row, col]))],
      question: this.#questionAt(position),
    });
    this.#options.onLine?.(sourceLineOf(this.#panels.run, call?.line ?? 0), isOpening);
  }

  get #steps() {
    return this.#panels.timeline.steps;
  }

  /** @param {Run} run */
  #panelsFor(run) {
    const hasSource = run.files.length > 0 && !this.#options.onLine;
    this.#root.classList.toggle("sourceless", !hasSource);
    return new Panels((id) => this.part(id), run, hasSource, {
      onLine: (line, isBackwards) => this.runToLine(line, isBackwards),
      onNode: ({ born }) => this.isPosing || this.jump(born),
      onCall: (call) => {
        this.#playback.pause();
        this.#chosenCall = call;
        this.draw();
      },
      onSquare: ([row, col]) => {
        const queen = this.#steps[this.#position].queens.find((each) => each.row === row && each.col === col);
        if (this.#onSquare) this.#onSquare([row, col]);
        else if (queen?.node) this.jump(queen.node.born);
      },
    });
  }

  /** @param {number} position */
  #show(position, isOpening = false) {
    this.#position = Math.max(0, Math.min(this.#steps.length - 1, position));
    this.#chosenCall = null;
    this.draw(isOpening);
  }

  /** From move to move the replay stays with the search, and leaves out the minor calls. */
  #innermostCall() {
    const { call, isMove, kind } = this.#steps[this.#position];
    const staysWithSearch = this.#stride === "move" && isMove && !["end", "stuck"].includes(kind);
    return staysWithSearch ? searchCallOf(call) : call;
  }

  /** The call whose line is lit. */
  #shownCall() {
    return this.#chosenCall ?? this.#innermostCall() ?? this.#steps[this.#position].returned;
  }

  /** @param {number} position @param {1 | -1} direction @param {keyof typeof STRIDES} stride @param {?Call} from */
  #nextStop(position, direction, stride, from = null) {
    // A room has no use for the steps that only redraw the board.
    const isForRoom = stride === "move" && this.isPresenting;
    /** @type {Stride} */
    const stopsAt = isForRoom ? (step) => step.isMove && step.kind !== "show" : STRIDES[stride];
    return nextStop(this.#steps, position, direction, stopsAt, from);
  }

  /** @param {number} target @param {"move" | "line"} stride */
  #stopsUpTo(target, stride) {
    const stops = [];
    for (let at = this.#position; at < target;) stops.push((at = Math.min(target, this.#nextStop(at, 1, stride))));
    this.#stride = stride;
    return stops.length > 0 ? stops : [target];
  }

  /** @param {number} entry */
  #stepOf(entry) {
    const found = this.#steps.findIndex((step) => step.entry >= entry);
    return found < 0 ? this.#steps.length - 1 : found;
  }

  #isAskingRoom() {
    return this.isPresenting && /** @type {HTMLInputElement} */ (this.part("ask-room")).checked;
  }

  /** What to ask the room before the next move, or "". @param {number} position */
  #questionAt(position) {
    if (!this.#isAskingRoom()) return "";
    const next = this.#nextStop(position, 1, "move");
    const { kind, call } = this.#steps[next];
    if (next === position || !DECISIONS.includes(kind)) return "";
    return kind === "answer" ? "Yes or no?" : `What does ${searchCallOf(call)?.label ?? "the program"} do now?`;
  }
}
