// The row of exercises, and the instructions of the one that is chosen.
import type { Site } from "../protocol";
import { button, find, make } from "./dom";
import { sameFiles } from "./files";
import { isProgress, type Progress, scoreText } from "./progress";
import type { Store } from "./storage";
import type { Work } from "./work";

const KEY = "progress";
/** Students' browsers have this key stored, so it must not change. */
const OPEN_KEY = "handout";
const FOLDED_KEY = "folded";

export class Instructions {
  /** A command in the instructions was pressed. */
  onCommand: (command: DOMStringMap) => void = () => {};
  private readonly panel = find("#lab-handout");
  private readonly steps = new Map<string, HTMLButtonElement>();
  private progress: Progress | null;
  private opened = 0;

  constructor(
    private readonly site: Site,
    private readonly store: Store,
    private readonly work: Work,
  ) {
    for (const { id, title } of site.exercises) {
      const step = button("", () => {
        this.open(id);
        this.fold(false);
      });
      step.title = title;
      step.append(make("span", "lab-badge"), make("span", "lab-name", title), make("span", "lab-unseen"));
      this.steps.set(id, step);
      find("#lab-steps").append(make("li", "", step));
    }
    this.panel.addEventListener("click", (event) => this.press(event));
    find("#lab-fold").addEventListener("click", () => this.fold(!this.panel.hidden));
    this.drawFold(store.read(FOLDED_KEY, (value) => typeof value === "boolean") ?? false);
    this.progress = store.read(KEY, isProgress);
    const last = store.read(OPEN_KEY, (value) => typeof value === "string");
    this.open(last !== null && this.steps.has(last) ? last : site.exercises[0].id);
    this.draw();
    work.onChange(() => this.draw());
    store.watch(KEY, () => {
      this.progress = store.read(KEY, isProgress);
      this.draw();
    });
  }

  /** It turns the page only forward: a slip can break an earlier exercise's test, but that
   * exercise's instructions would ask to undo the later work. */
  advance(progress: Progress): void {
    const { current } = progress;
    if (current !== null && current !== this.progress?.current && this.indexOf(current) > this.opened)
      this.open(current);
    this.setProgress(progress);
  }

  /** Returns what puts the score and the open exercise back as they are now. */
  checkpoint(): () => void {
    const { progress, opened } = this;
    return () => {
      this.setProgress(progress);
      this.open(this.site.exercises[opened].id);
    };
  }

  private setProgress(progress: Progress | null): void {
    this.progress = progress;
    if (progress) this.store.keep(KEY, progress);
    else this.store.remove(KEY);
    this.draw();
  }

  private fold(isFolded: boolean): void {
    if (isFolded !== this.panel.hidden) this.store.keep(FOLDED_KEY, isFolded);
    this.drawFold(isFolded);
  }

  private drawFold(isFolded: boolean): void {
    this.panel.hidden = isFolded;
    find("#lab-fold").setAttribute("aria-expanded", String(!isFolded));
  }

  private indexOf(id: string): number {
    return this.site.exercises.findIndex((each) => each.id === id);
  }

  private open(id: string): void {
    if (this.indexOf(id) !== this.opened) this.store.keep(OPEN_KEY, id);
    this.opened = this.indexOf(id);
    const [exercise, next] = this.site.exercises.slice(this.opened);
    // The instructor's own text, converted when the site was built: the one piece of markup on the page.
    this.panel.innerHTML = exercise.html;
    if (next) {
      const turn = button(`Next: ${next.title}`, () => {
        this.open(next.id);
        this.panel.focus();
      });
      this.panel.append(make("p", "", turn));
    }
    this.panel.scrollTop = 0;
    for (const [each, step] of this.steps) step.setAttribute("aria-pressed", String(each === id));
  }

  private press(event: MouseEvent): void {
    if (!(event.target instanceof Element)) return;
    const command = event.target.closest<HTMLElement>("[data-do]");
    if (command) this.onCommand(command.dataset);
  }

  private draw(): void {
    const { progress } = this;
    const isPresent = sameFiles({ ...this.site.skeleton, ...progress?.changes }, this.work.files);
    for (const [id, step] of this.steps) {
      const isDone = progress?.passed.includes(id) ?? false;
      const [badge, , state] = step.children;
      step.classList.toggle("lab-done", isDone);
      badge.textContent = isDone ? "✓" : id.split("-")[0];
      state.textContent = isDone ? ", done" : "";
      step.setAttribute("aria-current", id === progress?.current ? "step" : "false");
    }
    find("#lab-score").replaceChildren(
      ...(progress
        ? [isPresent ? "Score " : "Earlier code scored ", make("strong", "", scoreText(progress))]
        : ["Not checked yet"]),
    );
  }
}
