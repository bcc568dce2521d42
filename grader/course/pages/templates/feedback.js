// Starts the replay on a student's page.
{
  const run = JSON.parse(byId("run").textContent);
  byId("replay-title").textContent = run.title;
  new Player(byId("replay"), run, { embedded: true });
}
