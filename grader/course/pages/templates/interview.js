// Takes the replay to the moment at which a question is asked, or answered.
{
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {Quiz} */
  const quiz = JSON.parse(element("run").textContent);
  const items = [...element("questions").querySelectorAll("li")];
  /** @type {?Player} */
  let player = null;

  /** @param {number} index @param {boolean} showsAnswer */
  const show = (index, showsAnswer) => {
    const { kind, asked, answered, changedRun } = quiz.questions[index];
    const changed = showsAnswer ? changedRun : null;
    player?.destroy();
    player = new Player(element("replay"), changed ?? quiz.run, { embedded: true });
    if (!changed) player.pose(asked, kind === "waiting-calls", () => {});
    if (showsAnswer) player.playOn(changed ? Infinity : answered);
    items.forEach((item, i) => (item.ariaCurrent = i === index ? "true" : null));
  };

  for (const [index, item] of items.entries()) {
    item.querySelector(".asked")?.addEventListener("click", () => show(index, false));
    item.querySelector(".answered")?.addEventListener("click", () => show(index, true));
  }
  const linked = items.findIndex((item) => `#${item.id}` === location.hash);
  show(Math.max(0, linked), linked >= 0);
}
