// The row of exercises, and the instructions of the one that is chosen.
import * as v from "valibot";
import { site } from "./files";
import * as store from "./storage";
import { folder } from "./workspaces";

/** Students' browsers have this key stored, so it must not change. */
const OPEN_KEY = `${folder}handout`;
const FOLDED_KEY = `${folder}folded`;

const panel = find("#lab-handout");
/** The index of the exercise whose instructions are shown. */
export let opened = 0;

/** A button for each exercise. progress.ts fills in its badge and its hidden words. */
export const steps = site.exercises.map(({ title }, index) => {
  const step = make("button.cluster", make("span.lab-badge"), make("span.lab-step-title", title), make("span.unseen"));
  step.title = title;
  step.onclick = () => {
    open(index);
    fold(false);
  };
  return step;
});

/** -1 if there is no such exercise. */
export function indexOf(id: string | null): number {
  return site.exercises.findIndex((each) => each.id === id);
}

export function open(index: number): void {
  const [exercise, next] = site.exercises.slice(index);
  if (index !== opened) store.keep(OPEN_KEY, exercise.id);
  opened = index;
  // The instructor's own text, converted when the site was built: the one piece of markup on the page.
  panel.innerHTML = exercise.html;
  if (next) {
    const turn = makeButton(`Next: ${next.title}`, () => {
      open(index + 1);
      panel.focus();
    });
    panel.append(make("p", turn));
  }
  panel.scrollTop = 0;
  for (const step of steps) step.ariaPressed = String(step === steps[index]);
}

function fold(isFolded: boolean): void {
  if (isFolded !== panel.hidden) store.keep(FOLDED_KEY, isFolded);
  panel.hidden = isFolded;
  find("#lab-fold").ariaExpanded = String(!isFolded);
}

fill("#lab-steps", ...steps.map((step) => make("li", step)));
onClick("#lab-fold", () => fold(!panel.hidden));
fold(store.read(FOLDED_KEY, v.boolean()) ?? false);
open(Math.max(0, indexOf(store.read(OPEN_KEY, v.string()))));
