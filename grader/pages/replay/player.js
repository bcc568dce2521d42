// Ties the panels to one position in the run, and the controls to that position.

const byId = (id) => document.getElementById(id);
const run = JSON.parse(byId("run").textContent);
const { steps, nodes } = buildTimeline(run);
const lastStep = steps.length - 1;
const problemStep = run.problem ? Math.min(run.problem.moment + 1, lastStep) : null;

const drawBoard = createBoard(byId("board"), run.size);
const drawTree = createTree(byId("tree"), nodes, run.size);
const lightLine = createSource(byId("source"), byId("file-name"), run);
const drawOutput = createOutput(byId("output"), run.prints);

let position = 0;
let nextFrame = null;

function show(wanted) {
  position = Math.max(0, Math.min(lastStep, wanted));
  const step = steps[position];
  const stack = callStack(run, step);
  drawBoard(step, { looked: position === problemStep ? run.problem.board?.looked : null, clash: position === lastStep ? run.clash : null });
  drawTree(position);
  drawStack(byId("stack"), stack);
  lightLine(stack.find(({ place }) => place)?.place, position === problemStep);
  drawOutput(position === lastStep ? Infinity : position);
  byId("caption").textContent = step.caption;
  byId("caption").className = position === problemStep || (position === lastStep && run.clash) ? "bad" : "";
  byId("scrub").value = position;
  byId("position").textContent = `${position} / ${lastStep}`;
}

function pause() {
  cancelAnimationFrame(nextFrame);
  nextFrame = null;
  byId("play").textContent = "Play";
  byId("caption").ariaLive = "polite";
}

// Stops at the mistake, so that it cannot flash by.
function play() {
  if (position === lastStep) show(0);
  const stop = problemStep !== null && position < problemStep ? problemStep : lastStep;
  let due = 1;
  let before = null;
  function tick(now) {
    due += (Math.min(now - (before ?? now), 100) / 1000) * Number(byId("speed").value);
    before = now;
    if (due >= 1) show(Math.min(stop, position + Math.floor(due)));
    due %= 1;
    if (position >= stop) pause();
    else nextFrame = requestAnimationFrame(tick);
  }
  byId("play").textContent = "Pause";
  byId("caption").ariaLive = "off";
  nextFrame = requestAnimationFrame(tick);
}

function jump(wanted) {
  pause();
  show(wanted);
}

function changeSpeed(by) {
  const speed = byId("speed");
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
}

function switchTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  show(position);
}

const controls = [
  { id: "play", keys: [" "], act: () => (nextFrame === null ? play() : pause()) },
  { id: "back", keys: ["ArrowLeft"], act: () => jump(position - 1) },
  { id: "forward", keys: ["ArrowRight"], act: () => jump(position + 1) },
  { id: "first", keys: ["Home"], act: () => jump(0) },
  { id: "last", keys: ["End"], act: () => jump(lastStep) },
  { id: "to-problem", keys: ["m", "M"], act: () => jump(problemStep ?? position) },
  { id: "theme", keys: ["t", "T"], act: switchTheme },
  { keys: ["+", "="], act: () => changeSpeed(1) },
  { keys: ["-"], act: () => changeSpeed(-1) },
];
for (const { id, act } of controls) if (id) byId(id).addEventListener("click", act);
addEventListener("keydown", (event) => {
  const control = controls.find(({ keys }) => keys.includes(event.key));
  if (!control || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  control.act();
});
byId("scrub").addEventListener("input", (event) => jump(Number(event.target.value)));
addEventListener("resize", () => show(position));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => show(position));

byId("title").textContent = run.title;
byId("notice").textContent = run.notice;
byId("notice").hidden = !run.notice;
byId("outcome").textContent = run.outcome;
byId("outcome").hidden = !run.outcome;
byId("outcome").className = run.clash ? "bad" : "";
byId("output-panel").hidden = run.prints.length === 0;
byId("scrub").max = lastStep;
if (run.problem) {
  byId("problem").hidden = byId("to-problem").hidden = false;
  byId("mistake").textContent = run.problem.mistake;
  drawExplanation(byId("explanation"), run.problem);
}
show(problemStep ?? 0);
