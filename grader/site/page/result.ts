// What a check found, in words, and the hints for it.
/// <reference path="../../tutor/player/player.d.ts" />
import type { Verdict } from "../protocol";
import { button, find, make } from "./dom";
import type { Fault, Place } from "./marks";
import { bringIntoView } from "./scrolling";
import { isRecord, type Store } from "./storage";

const HINTS_KEY = "hints";
const WELCOME =
  "Run shows your program on the board. Check gives your score and the first thing to fix. " +
  "Hint helps when you are stuck, and costs nothing.";

interface HintCount {
  key: string;
  count: number;
}

function isHintCount(value: unknown): value is HintCount {
  return isRecord(value) && typeof value.key === "string" && typeof value.count === "number";
}

/** The lines to mark. An exercise that is not begun has no fault. */
export function faultsOf({ kind, view, errors }: Verdict): Fault[] {
  const place = kind === "begin" ? null : view.place;
  if (!place || errors.some(({ file, line }) => file === place.file && line === place.line)) return errors;
  const message = place.reason || (kind === "goOn" ? "There is more to write here." : "Look at this line.");
  return [{ file: place.file, line: place.line, message }, ...errors];
}

export class Result {
  private readonly panel = find("#lab-result");
  private hints: HintCount;

  constructor(
    private readonly store: Store,
    private readonly goTo: (place: Place) => void,
    private readonly startShortQuiz: () => void,
  ) {
    this.hints = store.read(HINTS_KEY, isHintCount) ?? { key: "", count: 0 };
    this.clear();
  }

  clear(): void {
    this.say(WELCOME);
  }

  say(text: string): void {
    delete this.panel.dataset.kind;
    find("#lab-verdict").replaceChildren(make("p", "faint", text));
    find("#lab-hints").replaceChildren();
    this.markStale(false);
  }

  show(verdict: Verdict): void {
    const { title, paragraphs } = verdict.view;
    const heading = make("div", "lab-heading", make("h2", "", title));
    const place = verdict.view.place ?? verdict.errors.at(0);
    if (place) heading.append(button(`${place.file}, line ${place.line}`, () => this.goTo(place), "lab-link"));
    if (verdict.offersQuiz)
      heading.append(button("Can you predict it? A few questions", this.startShortQuiz, "lab-offer"));
    this.panel.dataset.kind = verdict.kind;
    find("#lab-verdict").replaceChildren(
      heading,
      // The place is the link in the heading.
      ...paragraphs.filter(({ kind }) => kind !== "place").map(paragraphElement),
      ...verdict.remarks.map((remark) => make("p", "faint", remark)),
    );
    this.drawHints(verdict);
    find("#lab-verdict").scrollTop = 0;
  }

  /** As much of it as fits, from its heading on. */
  reveal(): void {
    bringIntoView(this.panel, find("#lab-verdict > :first-child"));
  }

  markStale(isStale: boolean): void {
    find("#lab-stale").hidden = !isStale;
  }

  giveHint(verdict: Verdict): void {
    const shown = this.hintsShown(verdict);
    this.hints = { key: verdict.hintKey, count: Math.min(shown + 1, verdict.hints.length) };
    this.store.keep(HINTS_KEY, this.hints);
    this.drawHints(verdict);
    if (shown >= verdict.hints.length) {
      const none = verdict.kind === "finished" ? "There is nothing left to fix." : "There is no hint for this.";
      const last = `That was the last hint. ${verdict.run ? "Step through the replay, or ask" : "Ask"} your instructor.`;
      find("#lab-hints").append(make("p", "faint", shown === 0 ? none : last));
    }
    const hints = find("#lab-hints");
    hints.scrollTop = hints.scrollHeight;
    bringIntoView(find("#lab-hints > :last-child"));
  }

  /** Once a bug is gone, its hints start again, even if the next bug is of the same kind. */
  forgetOtherHints({ hintKey }: Verdict): void {
    if (hintKey === this.hints.key) return;
    this.hints = { key: "", count: 0 };
    this.store.remove(HINTS_KEY);
  }

  private hintsShown(verdict: Verdict): number {
    return verdict.hintKey === this.hints.key ? this.hints.count : 0;
  }

  private drawHints(verdict: Verdict): void {
    const shown = verdict.hints.slice(0, this.hintsShown(verdict));
    find("#lab-hints").replaceChildren(
      ...shown.map((hint, index) =>
        make("p", "lab-hint", make("b", "", `Hint ${index + 1} of ${verdict.hints.length}: `), hint),
      ),
    );
  }
}
