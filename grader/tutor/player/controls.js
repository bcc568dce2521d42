// Ties the player's buttons and keys to what they do.

/** The id of the button that each key presses. @type {Record<string, string>} */
const KEYS = {
  " ": "play",
  ArrowLeft: "back",
  ArrowRight: "forward",
  ArrowUp: "line-back",
  ArrowDown: "line",
  N: "over-back",
  n: "over",
  O: "out-back",
  o: "out",
  Home: "first",
  End: "last",
  m: "to-problem",
  M: "to-problem",
  p: "present",
  P: "present",
};

/** A clicker sends the page keys or the arrows. Its other buttons send F5, and "b" or a full stop. @type {Record<string, string>} */
const CLICKER_KEYS = {
  PageUp: "back",
  ArrowUp: "back",
  PageDown: "forward",
  ArrowDown: "forward",
  F5: "play",
  b: "play",
  ".": "play",
};

/** Whether the focused element has a use of its own for the key. @param {KeyboardEvent} event */
function belongsToTarget({ key, target }) {
  const element = /** @type {Element} */ (target);
  if (key === " ") return element.matches("button, summary, select, [type=checkbox]");
  return /^(Arrow|Home|End)/.test(key) && element.matches("[type=range], select, .scrolls");
}

/** @param {KeyboardEvent} event */
const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

/** @param {Player} player @param {KeyboardEvent} event */
function pressKey(player, event) {
  if (hasModifier(event) || player.onSquare) return;
  const { key } = event;
  const button = (player.isPresenting && CLICKER_KEYS[key]) || (!belongsToTarget(event) && KEYS[key]);
  const faster = { "+": 1, "=": 1, "-": -1 }[key];
  if (button || faster) event.preventDefault();
  if (button) find("#" + button).click();
  if (!faster) return;
  const speed = findField("#speed");
  if (speed.options[speed.selectedIndex + faster]) speed.selectedIndex += faster;
  storeSetting("speed", speed.value);
}

/** @param {Player} player */
function connectButtons(player) {
  find("#play").onclick = () => player.togglePlaying();
  find("#back").onclick = () => player.stride("move", -1);
  find("#forward").onclick = () => player.stride("move", 1);
  for (const stride of /** @type {const} */ (["line", "over", "out"])) {
    find(`#${stride}-back`).onclick = () => player.stride(stride, -1);
    find(`#${stride}`).onclick = () => player.stride(stride, 1);
  }
  find("#first").onclick = () => player.jump(0);
  find("#last").onclick = () => player.jump(Infinity);
  find("#to-problem").onclick = () => player.jump(player.replay.problemStep ?? player.position);
  find("#into-answer").onclick = () => player.enterAnswer();
  find("#present").onclick = () => player.togglePresenting();
  find("#scrub").oninput = () => player.jump(findField("#scrub").valueAsNumber);
  find("#ask-room").onchange = () => player.draw();
}

/** Starts replay.html, which has a player and a switch for the theme. @param {boolean} presenting */
function startReplayPage(presenting) {
  const run = JSON.parse(find("#run").textContent);
  fill("#title", run.title);
  find("#theme").onclick = () => {
    const { dataset } = document.documentElement;
    const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = isDark ? "light" : "dark";
  };
  addEventListener("keydown", (event) => {
    if (/^t$/i.test(event.key) && !hasModifier(event)) find("#theme").click();
  });
  return new Player(find("#replay"), run, { presenting });
}
