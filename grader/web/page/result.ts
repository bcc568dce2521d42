// What a check found, in words, and the hints for it.
import type { Finding, Verdict } from "../protocol";
import { button, find, make } from "./dom";
import type { Fault, Place } from "./marks";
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

function placeOf(finding: Finding | null): Place | null {
  return finding?.file && finding.line ? { file: finding.file, line: finding.line } : null;
}

/** The lines to mark. An exercise that is not begun has no fault. */
export function faultsOf({ kind, finding, errors }: Verdict): Fault[] {
  const place = kind === "begin" ? null : placeOf(finding);
  if (!place || errors.some(({ file, line }) => file === place.file && line === place.line)) return errors;
  const message = finding?.about_line ?? (kind === "goOn" ? "There is more to write here." : "Look at this line.");
  return [{ ...place, message }, ...errors];
}

function labelled(label: string, text: string | null, className = ""): HTMLElement[] {
  return text ? [make("p", className, make("b", "", `${label} `), text)] : [];
}

export class Result {
  private readonly panel = find("#lab-result");
  private hints: HintCount;

  constructor(
    private readonly store: Store,
    private readonly goTo: (place: Place) => void,
  ) {
    this.hints = store.read(HINTS_KEY, isHintCount) ?? { key: "", count: 0 };
    this.say(WELCOME);
  }

  say(text: string): void {
    delete this.panel.dataset.kind;
    find("#lab-verdict").replaceChildren(make("p", "faint", text));
    find("#lab-hints").replaceChildren();
    this.markStale(false);
  }

  show(verdict: Verdict, title: string): void {
    const { finding } = verdict;
    const heading = make("div", "lab-heading", make("h2", "", title));
    const place = placeOf(finding) ?? verdict.errors.at(0);
    if (place) heading.append(button(`${place.file}, line ${place.line}`, () => this.goTo(place), "lab-link"));
    this.panel.dataset.kind = verdict.kind;
    find("#lab-verdict").replaceChildren(
      heading,
      ...this.explain(verdict),
      ...verdict.remarks.map((remark) => make("p", "faint", remark)),
    );
    this.drawHints(verdict);
    this.panel.scrollTop = 0;
  }

  markStale(isStale: boolean): void {
    find("#lab-stale").hidden = !isStale;
  }

  giveHint(verdict: Verdict): void {
    const shown = this.hintsShown(verdict);
    this.hints = { key: verdict.hintKey, count: Math.min(shown + 1, verdict.hints.length) };
    this.store.write(HINTS_KEY, this.hints);
    this.drawHints(verdict);
    if (shown >= verdict.hints.length) {
      const none = verdict.kind === "finished" ? "There is nothing left to fix." : "There is no hint for this.";
      const last = "That was the last hint. Step through the replay, or ask your instructor.";
      find("#lab-hints").append(make("p", "faint", shown === 0 ? none : last));
    }
    this.panel.scrollTop = this.panel.scrollHeight;
  }

  private explain({ kind, finding }: Verdict): HTMLElement[] {
    if (kind === "finished") return [make("p", "", "Press Download work to get what you hand in.")];
    if (!finding) return [];
    if (kind === "begin") {
      return [make("p", "", "The handout says what to write."), ...labelled("Right now:", finding.happened, "faint")];
    }
    return [
      ...(finding.happened ? [make("p", "", finding.happened)] : []),
      ...labelled("Think:", finding.think),
      ...labelled("Tried:", finding.tried, "faint"),
      ...labelled("Expected:", finding.expected, "faint"),
      ...(finding.quoted ? [make("pre", "", finding.quoted)] : []),
    ];
  }

  private hintsShown(verdict: Verdict): number {
    return verdict.hintKey === this.hints.key ? this.hints.count : 0;
  }

  private drawHints(verdict: Verdict): void {
    const shown = verdict.hints.slice(0, this.hintsShown(verdict));
    find("#lab-hints").replaceChildren(
      ...shown.flatMap((hint, index) => labelled(`Hint ${index + 1} of ${verdict.hints.length}:`, hint, "lab-hint")),
    );
  }
}
