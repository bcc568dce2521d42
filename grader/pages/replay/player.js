// Ties the panels to one position in the run, and the controls to that position.
// player.d.ts has the contract.

const AUTOPLAY_SECONDS = 15;

/** Whether the focused element has a use of its own for the key. @param {KeyboardEvent} event */
function belongsToTarget({ key, target }) {
  if (!(target instanceof Element)) return false;
  if (key === " ") return target.matches("button, summary, select");
  return /^(Arrow|Home|End)/.test(key) && target.matches("input, select, .scrolls");
}

/**
 * @param {HTMLElement} root
 * @param {Run} run
 * @param {{embedded?: boolean, autoplay?: boolean, onLine?: (place: ?{file: string, line: number}) => void}} [options]
 * @returns {{destroy(): void}}
 */
function createPlayer(root, run, { embedded = false, autoplay = false, onLine } = {}) {
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("template#player"));
  root.replaceChildren(template.content.cloneNode(true));
  root.classList.add("player");
  root.classList.toggle("embedded", embedded);

  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (root.querySelector(`#${id}`));
  const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  const tree = /** @type {HTMLCanvasElement} */ (byId("tree"));
  const caption = byId("caption");

  const { steps, nodes } = buildTimeline(run);
  const lastStep = steps.length - 1;
  const problemStep = run.problem ? Math.min(run.problem.moment + 1, lastStep) : null;

  const drawBoard = createBoard(byId("board"), byId("legend"), run.size);
  const drawTree = createTree(tree, nodes, run.size);
  const lightLine = embedded ? null : createSource(byId("source"), byId("file-name"), run);
  const drawOutput = createOutput(byId("output"), run.prints);

  let position = 0;
  /** @type {?number} */
  let nextFrame = null;

  /** @param {number} wanted */
  function show(wanted) {
    position = Math.max(0, Math.min(lastStep, wanted));
    const step = steps[position];
    const stack = callStack(run, step);
    const places = stack.flatMap(({ place }) => (place ? [place] : []));
    const atMistake = position === problemStep;
    const clash = position === lastStep ? run.clash : null;
    drawBoard(step, { atMistake, looked: (atMistake && run.problem?.board?.looked) || [], clash });
    drawTree(position);
    drawStack(byId("stack"), stack);
    lightLine?.(places, atMistake);
    drawOutput(position === lastStep ? Infinity : position);
    caption.textContent = step.caption;
    caption.classList.toggle("bad", atMistake || clash !== null);
    caption.classList.toggle("repeats", step.caption === run.outcome);
    byId("outcome").classList.toggle("ahead", position < lastStep);
    scrub.value = String(position);
    byId("position").textContent = `${position} / ${lastStep}`;
    onLine?.(places.length > 0 ? { file: places[0][0], line: places[0][1] } : null);
  }

  function stopPlaying() {
    if (nextFrame !== null) cancelAnimationFrame(nextFrame);
    nextFrame = null;
  }

  function pause() {
    stopPlaying();
    byId("play").textContent = "Play";
    caption.setAttribute("aria-live", "polite");
  }

  // Stops at the mistake, so that it cannot flash by.
  function play() {
    if (position === lastStep) show(0);
    const stop = problemStep !== null && position < problemStep ? problemStep : lastStep;
    let due = 1;
    /** @type {?number} */
    let before = null;
    /** @param {number} now */
    function tick(now) {
      // A tab that was hidden goes on from where it was.
      due += (Math.min(now - (before ?? now), 250) / 1000) * Number(speed.value);
      before = now;
      const next = Math.min(stop, position + Math.floor(due));
      due %= 1;
      // Before show, so that a screen reader is told the last caption.
      if (next === stop) pause();
      else nextFrame = requestAnimationFrame(tick);
      if (next !== position) show(next);
    }
    byId("play").textContent = "Pause";
    caption.setAttribute("aria-live", "off");
    nextFrame = requestAnimationFrame(tick);
  }

  /** @param {number} wanted */
  function jump(wanted) {
    pause();
    show(wanted);
  }

  /** @param {number} by */
  function changeSpeed(by) {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
  }

  /** @param {number} rate in steps a second */
  function raiseSpeedTo(rate) {
    if (rate <= Number(speed.value)) return;
    const next = [...speed.options].find((option) => Number(option.value) >= rate);
    if (Number(next?.value) !== rate) speed.add(new Option(`${rate} / s`, String(rate)), next);
    speed.value = String(rate);
  }

  const controls = [
    { id: "play", keys: [" "], act: () => (nextFrame === null ? play() : pause()) },
    { id: "back", keys: ["ArrowLeft"], act: () => jump(position - 1) },
    { id: "forward", keys: ["ArrowRight"], act: () => jump(position + 1) },
    { id: "first", keys: ["Home"], act: () => jump(0) },
    { id: "last", keys: ["End"], act: () => jump(lastStep) },
    { id: "to-problem", keys: ["m", "M"], act: () => jump(problemStep ?? position) },
    { keys: ["+", "="], act: () => changeSpeed(1) },
    { keys: ["-"], act: () => changeSpeed(-1) },
  ];

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const control = controls.find(({ keys }) => keys.includes(event.key));
    if (!control || event.ctrlKey || event.metaKey || event.altKey || belongsToTarget(event)) return;
    event.preventDefault();
    control.act();
  }

  function listen() {
    const listeners = new AbortController();
    const { signal } = listeners;
    for (const { id, act } of controls) if (id) byId(id).addEventListener("click", act, { signal });
    (embedded ? root : document.documentElement).addEventListener("keydown", onKey, { signal });
    scrub.addEventListener("input", () => jump(Number(scrub.value)), { signal });

    // A canvas follows neither its size nor the theme by itself.
    const redraw = () => drawTree(position);
    const resized = new ResizeObserver(redraw);
    const rethemed = new MutationObserver(redraw);
    resized.observe(tree);
    rethemed.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw, { signal });
    return () => {
      listeners.abort();
      resized.disconnect();
      rethemed.disconnect();
    };
  }

  function fillPanels() {
    for (const id of /** @type {const} */ (["notice", "outcome"])) {
      byId(id).textContent = run[id];
      byId(id).hidden = !run[id];
    }
    byId("outcome").classList.toggle("bad", run.clash !== null);
    byId("output-panel").hidden = run.prints.length === 0;
    scrub.max = String(lastStep);
    byId("position").style.minWidth = `${2 * scrub.max.length + 3}ch`;
    if (!run.problem) return;
    byId("problem").hidden = byId("to-problem").hidden = false;
    byId("mistake").textContent = run.problem.title;
    byId("explanation").append(...run.problem.paragraphs.map(paragraphElement));
  }

  function embed() {
    byId("source-panel").remove();
    byId("problem").remove();
    byId("board").after(byId("controls"));
    byId("more").append(byId("stack-panel"), byId("tree-panel"), byId("legend"), byId("keys"));
    byId("more").hidden = false;
    // A click on the board then gives the player the keys.
    byId("panels").tabIndex = -1;
  }

  fillPanels();
  if (embedded) embed();
  const stopListening = listen();
  if (!autoplay) {
    show(problemStep ?? 0);
  } else if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    show(lastStep);
  } else {
    show(0);
    if (lastStep < 2 * AUTOPLAY_SECONDS) speed.selectedIndex = 0; // or a lone queen would only blink
    raiseSpeedTo(Math.ceil((problemStep ?? lastStep) / AUTOPLAY_SECONDS));
    play();
  }

  let destroyed = false;
  return {
    destroy() {
      // By a second call, the root may hold another player.
      if (destroyed) return;
      destroyed = true;
      stopPlaying();
      stopListening();
      root.replaceChildren();
      root.classList.remove("player", "embedded");
    },
  };
}
