// Starts the replay on a student's page, and quotes the line that is running.
{
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const run = JSON.parse(element("run").textContent);
  element("replay-title").textContent = run.title;
  createPlayer(element("replay"), run, {
    embedded: true,
    onLine(place) {
      const code = place && document.getElementById(`${place.file}-${place.line}`)?.querySelector("code");
      element("running").textContent = place && code ? `▶\uFE0E Line ${place.line}: ${code.textContent.trim()}` : "";
    },
  });
}
