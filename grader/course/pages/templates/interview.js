// Takes the replay to the moment at which a question is asked, or answered.
{
  /** @type {Quiz} */
  const quiz = JSON.parse(byId("run").textContent);
  const items = [...byId("questions").querySelectorAll("li")];
  /** @type {Player | undefined} */
  let player;

  /** @param {number} index @param {boolean} showsAnswer */
  const show = (index, showsAnswer) => {
    const { kind, asked, answered, changedRun } = quiz.questions[index];
    const changed = showsAnswer ? changedRun : null;
    player?.destroy();
    player = new Player(byId("replay"), changed ?? quiz.run, { embedded: true });
    if (!changed) player.pose(asked, kind === "waiting-calls", () => {});
    if (showsAnswer) player.playOn(changed ? Infinity : answered);
    items.forEach((item, i) => (item.ariaCurrent = i === index ? "true" : null));
  };

  for (const [index, item] of items.entries()) {
    for (const button of item.querySelectorAll("button"))
      button.onclick = () => show(index, button.matches(".answered"));
  }
  const linked = items.findIndex((item) => "#" + item.id === location.hash);
  show(Math.max(0, linked), linked >= 0);
}
