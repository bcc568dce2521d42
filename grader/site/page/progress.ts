// How far the student is: the part of a check that is remembered between visits, and shown in the header.
import * as v from "valibot";
import { Files, filesOf, site } from "./files";
import * as instructions from "./instructions";
import * as store from "./storage";
import * as work from "./work";
import { folder } from "./workspaces";

const Progress = v.object({
  score: v.number(),
  outOf: v.number(),
  passed: v.array(v.string()),
  current: v.nullable(v.string()),
  /** Of the work that earned it. */
  changes: v.optional(Files),
});

const KEY = `${folder}progress`;

/** It turns the page only forward: a slip can break an earlier exercise's test, but that
 * exercise's instructions would ask to undo the later work. */
export function advance(progress: v.InferOutput<typeof Progress>): void {
  const index = instructions.indexOf(progress.current);
  if (index > instructions.opened && progress.current !== store.read(KEY, Progress)?.current) instructions.open(index);
  store.keep(KEY, progress);
  draw();
}

/** Returns what puts the score and the open exercise back as they are now. */
export function checkpoint(): () => void {
  const progress = store.read(KEY, Progress);
  const { opened } = instructions;
  return () => {
    if (progress) store.keep(KEY, progress);
    else store.remove(KEY);
    draw();
    instructions.open(opened);
  };
}

function draw(): void {
  const progress = store.read(KEY, Progress);
  for (const [index, { id }] of site.exercises.entries()) {
    const step = instructions.steps[index];
    const [badge, , state] = step.children;
    const isDone = progress?.passed.includes(id) ?? false;
    step.classList.toggle("lab-done", isDone);
    badge.textContent = isDone ? "✓" : id.split("-")[0];
    state.textContent = isDone ? ", done" : "";
    step.ariaCurrent = id === progress?.current ? "step" : "false";
  }
  if (!progress) return fill("#lab-score", "Not checked yet");
  const words = work.isPresent(filesOf(progress)) ? "Score " : "Earlier code scored ";
  fill("#lab-score", words, make("strong", `${progress.score} / ${progress.outOf}`));
}

work.onChange(draw);
store.watch(KEY, draw);
draw();
