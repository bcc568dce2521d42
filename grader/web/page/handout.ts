// The row of exercises, and the handout of the one that is chosen.
import type { Site } from "../protocol";
import { button, find, make } from "./dom";
import { isProgress, type Progress, scoreText } from "./progress";
import type { Store } from "./storage";

const KEY = "progress";

export class Handout {
  /** A command in the handout was pressed. */
  onCommand: (command: DOMStringMap) => void = () => {};
  private readonly panel = find("#lab-handout");
  private readonly steps = new Map<string, HTMLButtonElement>();
  private current: string | null = null;

  constructor(
    private readonly site: Site,
    private readonly store: Store,
  ) {
    for (const { id, title } of site.exercises) {
      const step = button("", () => this.open(id));
      step.title = title;
      step.append(make("span", "lab-badge"), make("span", "lab-name", title), make("span", "lab-unseen"));
      this.steps.set(id, step);
      find("#lab-steps").append(make("li", "", step));
    }
    this.panel.addEventListener("click", (event) => this.press(event));
    const progress = store.read(KEY, isProgress);
    const shown = progress && (progress.current ?? site.exercises[site.exercises.length - 1].id);
    this.open(shown !== null && this.steps.has(shown) ? shown : site.exercises[0].id);
    this.draw(progress);
  }

  /** It turns the page only when the current exercise changes, so browsing is not disturbed. */
  advance(progress: Progress): void {
    const { current } = progress;
    if (current !== null && current !== this.current && this.steps.has(current)) this.open(current);
    this.store.write(KEY, progress);
    this.draw(progress);
  }

  private open(id: string): void {
    const [exercise, next] = this.site.exercises.slice(this.site.exercises.findIndex((each) => each.id === id));
    // The instructor's handout, made when the site was built: the one piece of markup on the page.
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

  private draw(progress: Progress | null): void {
    this.current = progress?.current ?? null;
    for (const [id, step] of this.steps) {
      const isDone = progress?.passed.includes(id) ?? false;
      const [badge, , state] = step.children;
      step.classList.toggle("lab-done", isDone);
      badge.textContent = isDone ? "✓" : id.split("-")[0];
      state.textContent = isDone ? ", done" : "";
      step.setAttribute("aria-current", id === this.current ? "step" : "false");
    }
    find("#lab-score").replaceChildren(
      ...(progress ? ["Score ", make("strong", "", scoreText(progress))] : ["Not checked yet"]),
    );
  }
}
