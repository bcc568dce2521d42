// Puts a verdict on the page, and knows whether it still speaks of the text in the editor.
import type { Files, Site, Verdict } from "../protocol";
import type { Editor } from "./editor";
import { changesFrom, sameFiles } from "./files";
import type { Instructions } from "./instructions";
import { DID_NOT_COMPILE, type History } from "./history";
import type { Place } from "./marks";
import { progressOf, scoreText } from "./progress";
import { faultsOf, type Result } from "./result";
import type { Stage } from "./stage";
import type { Work } from "./work";

interface Parts {
  site: Site;
  work: Work;
  history: History;
  editor: Editor;
  instructions: Instructions;
  result: Result;
  stage: Stage;
}

interface Judged {
  files: Files;
  verdict: Verdict;
}

export class Feedback {
  private checked: (Judged & { isFinal: boolean }) | null = null;
  /** What the result panel speaks of: that check, or a run that went wrong. */
  private explained: Judged | null = null;

  /** The code whose run is on the stage. */
  private played: { files: Files; wantsValues: boolean } | null = null;
  /** Opened files that were undone. A check or run of them may still be under way, and must leave no trace. */
  private readonly undone = new WeakSet<Files>();

  constructor(private readonly parts: Parts) {
    parts.work.onChange(() => this.markStale());
  }

  /** The report of the finished check of the present text. */
  get report(): string | null {
    const check = this.presentCheck();
    return check?.isFinal ? check.verdict.report : null;
  }

  /** The files of the replay on the stage, if they are the present ones and it is still to get its values. */
  get wantingValues(): Files | null {
    return this.played?.wantsValues && this.isPresent(this.played) ? this.played.files : null;
  }

  /** Returns what takes the answer. That does nothing if the stage has moved on by then. */
  expectValues(): (run: Run | null) => void {
    const { played } = this;
    if (played) played.wantsValues = false;
    return (run) => {
      if (played !== this.played) return;
      this.parts.stage.markAwaitingValues(false);
      if (run) this.parts.stage.player?.load(run);
    };
  }

  /** For a click on a line's number. */
  runToLine(place: Place, isBackwards: boolean): void {
    const { player } = this.parts.stage;
    if (this.played && this.isPresent(this.played)) player?.runToLine(place, isBackwards);
  }

  /** False if the present text has to be checked first. */
  giveHint(): boolean {
    const check = this.presentCheck();
    if (!check) return false;
    if (this.explained !== check) {
      this.play(check, "check");
      this.explain(check);
    }
    this.parts.result.giveHint(check.verdict);
    return true;
  }

  /** Call it before `files` are checked. Returns what takes back all that comes of checking or running them. */
  checkpoint(files: Files): () => void {
    const { history, instructions, result, stage } = this.parts;
    const wasInHistory = history.has(files);
    const restoreProgress = instructions.checkpoint();
    return () => {
      this.undone.add(files);
      if (!wasInHistory) history.forgetText(files);
      restoreProgress();
      this.checked = this.explained = this.played = null;
      result.clear();
      stage.clear();
    };
  }

  showCheck(files: Files, verdict: Verdict, isFinal: boolean): void {
    if (this.undone.has(files)) return;
    const progress = progressOf(verdict);
    if (progress)
      this.parts.instructions.advance({ ...progress, changes: changesFrom(this.parts.site.skeleton, files) });
    const unscored = verdict.status === "compile-error" ? DID_NOT_COMPILE : "Not graded";
    const label = progress ? `${scoreText(progress)}. ${verdict.view.title}` : unscored;
    if (isFinal) this.parts.history.add(files, progress?.score ?? null, label);
    if (isFinal && progress) this.parts.result.forgetOtherHints(verdict);
    this.checked = { files, verdict, isFinal };
    this.play(this.checked, "check");
    this.explain(this.checked);
    // A student who has gone on typing keeps their place.
    if (this.isPresent(this.checked)) this.parts.result.reveal();
  }

  /** Keeps a text that was only run, or whose check was stopped or failed. */
  keepUnchecked(files: Files, label: string): void {
    if (!this.undone.has(files)) this.parts.history.rescue(files, label);
  }

  showRun(files: Files, verdict: Verdict): void {
    if (this.undone.has(files)) return;
    this.play({ files, verdict }, "run");
    this.explainRun(files, verdict);
    if (!this.isPresent({ files })) return;
    if (verdict.run) this.parts.stage.reveal();
    else this.parts.result.reveal();
  }

  /** Shows a run of these files. The editor follows it, once it has left its first step. */
  putOnStage(files: Files, run: Run, autoplay: boolean): Player {
    const { editor, stage } = this.parts;
    this.played = { files, wantsValues: false };
    const player = stage.play(run, autoplay, (place, isOpening) => {
      if (this.isPresent({ files })) editor.markRunning(place, !isOpening);
    });
    this.markStale();
    return player;
  }

  private presentCheck(): Feedback["checked"] {
    return this.checked && this.isPresent(this.checked) ? this.checked : null;
  }

  private isPresent({ files }: { files: Files }): boolean {
    return sameFiles(files, this.parts.work.files);
  }

  private markStale(): void {
    this.parts.result.markStale(this.explained !== null && !this.isPresent(this.explained));
    this.parts.stage.markOutOfDate(this.played !== null && !this.isPresent(this.played));
    if (this.played?.wantsValues) this.parts.stage.markAwaitingValues(this.isPresent(this.played));
  }

  private explain(judged: Judged): void {
    const { result, editor } = this.parts;
    this.explained = judged;
    result.show(judged.verdict);
    this.markStale();
    if (this.isPresent(judged)) editor.markFaults(faultsOf(judged.verdict));
  }

  private explainRun(files: Files, verdict: Verdict): void {
    if (!verdict.run) return this.explain({ files, verdict });
    const { problem } = verdict.run;
    if (problem) {
      const view = { ...problem, title: `This run went wrong: ${problem.title}` };
      return this.explain({ files, verdict: { ...verdict, kind: "fix", view, hints: [], remarks: [] } });
    }
    const check = this.presentCheck();
    if (check) return this.explain(check);
    this.explained = null;
    this.parts.editor.markFaults([]);
    this.parts.result.say("Your program is on the board. Press Check to see how far you are.");
  }

  private play({ files, verdict }: Judged, origin: "check" | "run"): void {
    if (verdict.run) this.putOnStage(files, verdict.run, origin === "run");
    else this.clearStage();
    if (this.played) this.played.wantsValues = origin === "check";
    this.parts.stage.markAwaitingValues(this.wantingValues !== null);
  }

  private clearStage(): void {
    this.played = null;
    this.parts.editor.markRunning(null, false);
    this.parts.stage.clear("There is nothing to show until your code compiles.");
  }
}
