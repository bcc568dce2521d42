// Starts the replay on a student's page.
{
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const run = JSON.parse(element("run").textContent);
  element("replay-title").textContent = run.title;
  new Player(element("replay"), run, { embedded: true });
}
