// Hands a verdict to the parts of the page that show it, and remembers the latest check.
import type { Verdict } from "../protocol";
import { bringIntoView } from "./scrolling";
import { changesOf, type Files } from "./files";
import * as history from "./history";
import * as progress from "./progress";
import * as result from "./result";
import * as stage from "./stage";
import * as work from "./work";

/** The keys that the page reads. See docs/report-format.md. */
interface Report {
  status: string;
  score: number;
  max_score: number;
  exercises: { id: string; passed: boolean }[];
}

type Check = result.Judged & { isFinal: boolean };

let checked: Check | null = null;
/** Opened files that were undone. A check or run of them may still be under way, and must leave no trace. */
const undone = new WeakSet<Files>();

function presentCheck(): Check | null {
  return checked && work.isPresent(checked.files) ? checked : null;
}

/** The report of the finished check of the present text. */
export function presentReport(): string | null {
  const check = presentCheck();
  return check?.isFinal ? check.verdict.report : null;
}

/** Returns the run that it has put on the stage. */
function play({ files, verdict }: result.Judged, isCheck: boolean): Run | null {
  const run = verdict.replay && JSON.parse(verdict.replay);
  if (run) stage.play(files, run, !isCheck, isCheck ? "wanted" : "settled");
  else stage.clear("There is nothing to show until your code compiles.");
  return run;
}

export function showCheck(files: Files, verdict: Verdict, isFinal: boolean): void {
  if (undone.has(files)) return;
  const { status, score, max_score: outOf, exercises }: Report = JSON.parse(verdict.report);
  // Only graded work counts as progress: a missing semicolon does not undo the exercises.
  if (status === "graded") {
    const passed = exercises.filter((each) => each.passed).map((each) => each.id);
    progress.advance({ score, outOf, passed, current: verdict.exercise, changes: changesOf(files) });
    if (isFinal) history.add(files, score, `${score} / ${outOf}. ${verdict.view.title}`);
    if (isFinal) result.forgetOtherHints(verdict);
  } else if (isFinal) {
    history.add(files, null, status === "compile-error" ? history.DID_NOT_COMPILE : "Not graded");
  }
  checked = { files, verdict, isFinal };
  play(checked, true);
  result.explain(checked);
  // A student who has gone on typing keeps their place.
  if (work.isPresent(files)) result.reveal();
}

export function showRun(files: Files, verdict: Verdict): void {
  if (undone.has(files)) return;
  const check = presentCheck();
  const run = play({ files, verdict }, false);
  if (!run) {
    result.explain({ files, verdict });
  } else if (run.problem) {
    const view = { ...run.problem, title: `This run went wrong: ${run.problem.title}` };
    result.explain({ files, verdict: { ...verdict, kind: "fix", view, hints: [], remarks: [] } });
  } else if (check) {
    result.explain(check);
  } else {
    result.clear("Your program is on the board. Press Check to see how far you are.");
  }
  if (!work.isPresent(files)) return;
  if (run) bringIntoView("#lab-stage", "#lab-stage #board");
  else result.reveal();
}

/** False if the present text has to be checked first. */
export function giveHint(): boolean {
  const check = presentCheck();
  if (!check) return false;
  if (result.explained !== check) {
    play(check, true);
    result.explain(check);
  }
  result.giveHint(check.verdict);
  return true;
}

/** Keeps a text that was only run, or whose check was stopped or failed. */
export function keepUnchecked(files: Files, label: string): void {
  if (!undone.has(files)) history.rescue(files, label);
}

/** Call it before `files` are checked. Returns what takes back all that comes of checking or running them. */
export function checkpoint(files: Files): () => void {
  const isNew = history.copiesOf(files).length === 0;
  const restoreProgress = progress.checkpoint();
  return () => {
    undone.add(files);
    if (isNew) history.forget(history.copiesOf(files));
    restoreProgress();
    checked = null;
    result.clear();
    stage.clear();
  };
}
