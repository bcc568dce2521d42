// Starts the replay on a student's page.
{
  const run = JSON.parse(find("#run").textContent);
  fill("#replay-title", run.title);
  new Player(find("#replay"), run, { embedded: true });
}
