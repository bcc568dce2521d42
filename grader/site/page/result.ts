// What a check found, in words, and the hints for it.
import * as v from "valibot";
import type { Fault, Verdict } from "../protocol";
import { bringIntoView } from "./scrolling";
import * as editor from "./editor";
import type { Files } from "./files";
import * as store from "./storage";
import * as work from "./work";
import { folder } from "./workspaces";

export interface Judged {
  files: Files;
  verdict: Verdict;
}

const HINTS_KEY = `${folder}hints`;
const HintCount = v.object({ key: v.string(), count: v.number() });
const WELCOME =
  "Run shows your program on the board. Check gives your score and the first thing to fix. " +
  "Hint helps when you are stuck, and costs nothing.";
const HEADINGS = {
  refused: "h2.title.bad",
  fix: "h2.title.bad",
  goOn: "h2.title",
  begin: "h2.title.good",
  finished: "h2.title.good",
} as const;

const hints = find("#lab-hints");
/** What the panel speaks of: a check, or a run that went wrong. */
export let explained: Judged | null = null;

/** The lines to mark. An exercise that is not begun has no fault. */
function faultsOf({ kind, view, errors }: Verdict): Fault[] {
  const place = kind === "begin" ? null : view.place;
  if (!place || errors.some(({ file, line }) => file === place.file && line === place.line)) return errors;
  const message = place.reason || (kind === "goOn" ? "There is more to write here." : "Look at this line.");
  return [{ ...place, message }, ...errors];
}

/** Shows a sentence in place of any verdict. */
export function clear(text = WELCOME): void {
  explained = null;
  fill("#lab-verdict", make("p.faint", text));
  hints.replaceChildren();
  markStale();
  editor.markFaults([]);
}

export function explain(judged: Judged): void {
  const { files, verdict } = (explained = judged);
  const { title, paragraphs } = verdict.view;
  const heading = make("div.heading", make(HEADINGS[verdict.kind], title));
  const place = verdict.view.place ?? verdict.errors.at(0);
  if (place) heading.append(makeButton(`${place.file}, line ${place.line}`, () => editor.goTo(place), "lab-link"));
  if (verdict.offersQuiz) heading.append(make("button.small-button.lab-offer", "Can you predict it? A few questions"));
  fill(
    "#lab-verdict",
    heading,
    // The place is the link in the heading.
    ...paragraphs.filter(({ kind }) => kind !== "place").map(paragraphElement),
    ...verdict.remarks.map((remark) => make("p.faint", remark)),
  );
  drawHints(verdict);
  find("#lab-verdict").scrollTop = 0;
  markStale();
  if (work.isPresent(files)) editor.markFaults(faultsOf(verdict));
}

/** As much of it as fits, from its heading on. */
export function reveal(): void {
  bringIntoView("#lab-result", "#lab-verdict > :first-child");
}

export function giveHint(verdict: Verdict): void {
  const shown = hintsShown(verdict);
  store.keep(HINTS_KEY, { key: verdict.hintKey, count: Math.min(shown + 1, verdict.hints.length) });
  drawHints(verdict);
  if (shown >= verdict.hints.length) {
    const none = verdict.kind === "finished" ? "There is nothing left to fix." : "There is no hint for this.";
    const last = `That was the last hint. ${verdict.replay ? "Step through the replay, or ask" : "Ask"} your instructor.`;
    hints.append(make("p.faint", shown === 0 ? none : last));
  }
  hints.scrollTop = hints.scrollHeight;
  bringIntoView("#lab-hints > :last-child");
}

/** Once a bug is gone, its hints start again, even if the next bug is of the same kind. */
export function forgetOtherHints(verdict: Verdict): void {
  if (hintsShown(verdict) === 0) store.remove(HINTS_KEY);
}

function hintsShown({ hintKey }: Verdict): number {
  const given = store.read(HINTS_KEY, HintCount);
  return given?.key === hintKey ? given.count : 0;
}

function drawHints(verdict: Verdict): void {
  const shown = verdict.hints.slice(0, hintsShown(verdict));
  hints.replaceChildren(
    ...shown.map((hint, index) =>
      make("p.note.lab-hint", make("b", `Hint ${index + 1} of ${verdict.hints.length}: `), hint),
    ),
  );
}

function markStale(): void {
  show("#lab-stale", explained !== null && !work.isPresent(explained.files));
}

work.onChange(markStale);
clear();
