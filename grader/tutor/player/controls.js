// Ties the player's buttons and keys to what they do.

/** Whether the focused element has a use of its own for the key. @param {KeyboardEvent} event */
function belongsToTarget({ key, target }) {
  if (!(target instanceof Element)) return false;
  if (key === " ") return target.matches("button, summary, select, [type=checkbox]");
  return /^(Arrow|Home|End)/.test(key) && target.matches("[type=range], select, .scrolls");
}

/** @param {Player} player @param {HTMLElement} keyTarget @param {AbortSignal} signal */
function connectControls(player, keyTarget, signal) {
  const { speed } = player;
  /** @param {number} by */
  function changeSpeed(by) {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
    speed.dispatchEvent(new Event("change"));
  }

  // A clicker sends the page keys or the arrows. Its other buttons send F5, and "b" or a full stop.
  const controls = [
    { id: "play", keys: [" "], clicker: ["F5", "b", "."], act: () => player.togglePlaying() },
    { id: "back", keys: ["ArrowLeft"], clicker: ["PageUp", "ArrowUp"], act: () => player.stride("move", -1) },
    { id: "forward", keys: ["ArrowRight"], clicker: ["PageDown", "ArrowDown"], act: () => player.stride("move", 1) },
    { id: "line-back", keys: ["ArrowUp"], act: () => player.stride("line", -1) },
    { id: "line", keys: ["ArrowDown"], act: () => player.stride("line", 1) },
    { id: "over-back", keys: ["N"], act: () => player.stride("over", -1) },
    { id: "over", keys: ["n"], act: () => player.stride("over", 1) },
    { id: "out-back", keys: ["O"], act: () => player.stride("out", -1) },
    { id: "out", keys: ["o"], act: () => player.stride("out", 1) },
    { id: "first", keys: ["Home"], act: () => player.jump(0) },
    { id: "last", keys: ["End"], act: () => player.jump(Infinity) },
    { id: "to-problem", keys: ["m", "M"], act: () => player.jumpToProblem() },
    { id: "into-answer", keys: [], act: () => player.enterAnswer() },
    { id: "present", keys: ["p", "P"], act: () => player.togglePresenting() },
    { keys: ["+", "="], act: () => changeSpeed(1) },
    { keys: ["-"], act: () => changeSpeed(-1) },
  ];

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || player.isPosing) return;
    const clicked = player.isPresenting ? controls.find(({ clicker }) => clicker?.includes(event.key)) : undefined;
    const control = clicked ?? controls.find(({ keys }) => keys.includes(event.key));
    if (!control || (!clicked && belongsToTarget(event))) return;
    event.preventDefault();
    control.act();
  }

  for (const { id, act } of controls) if (id) player.part(id).addEventListener("click", act, { signal });
  keyTarget.addEventListener("keydown", onKey, { signal });
  player.scrub.addEventListener("input", () => player.jump(Number(player.scrub.value)), { signal });
  player.part("ask-room").addEventListener("change", () => player.draw(), { signal });
}
