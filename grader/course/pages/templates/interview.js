// Takes the replay to the moment at which a question is asked, or answered.
{
  /** @type {Interview} */
  const quiz = JSON.parse(find("#run").textContent);
  const items = [...document.querySelectorAll("#questions li")];
  /** @type {Player | undefined} */
  let player;

  /** @param {number} index @param {boolean} showsAnswer */
  const showMoment = (index, showsAnswer) => {
    const question = quiz.questions[index];
    const changed = showsAnswer ? question.changedRun : null;
    player?.destroy();
    player = new Player(find("#replay"), changed ?? question.run, { embedded: true });
    if (!changed) player.pose(question, () => {});
    if (showsAnswer) player.playOn(changed ? question.answered || Infinity : question.answered);
    items.forEach((item, i) => (item.ariaCurrent = i === index ? "true" : null));
  };

  for (const [index, item] of items.entries()) {
    for (const button of item.querySelectorAll("button"))
      button.onclick = () => showMoment(index, button.matches(".answered"));
  }
  const linked = items.findIndex((item) => "#" + item.id === location.hash);
  showMoment(Math.max(0, linked), linked >= 0);
}
