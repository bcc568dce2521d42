// Puts a verdict on the page, and knows whether it still speaks of the text in the editor.
import type { Files, Verdict } from "../protocol";
import type { Editor } from "./editor";
import { sameFiles } from "./files";
import type { Handout } from "./handout";
import type { History } from "./history";
import { progressOf, scoreText } from "./progress";
import { faultsOf, type Result } from "./result";
import type { Stage } from "./stage";
import type { Work } from "./work";

interface Parts {
  work: Work;
  history: History;
  editor: Editor;
  handout: Handout;
  result: Result;
  stage: Stage;
}

interface Shown {
  files: Files;
  verdict: Verdict;
  isFinal: boolean;
}

function titleOf(verdict: Verdict): string {
  return verdict.title === "compile-error" ? "Your code does not compile yet" : verdict.title;
}

export class Feedback {
  private shown: Shown | null = null;

  constructor(private readonly parts: Parts) {
    parts.work.onChange(() => this.markStale());
  }

  /** The report of the finished check of the present text. */
  get report(): string | null {
    return this.current?.isFinal ? this.current.verdict.report : null;
  }

  /** False if the present text has to be checked first. */
  giveHint(): boolean {
    const { current } = this;
    if (current) this.parts.result.giveHint(current.verdict);
    return current !== null;
  }

  showCheck(files: Files, verdict: Verdict, isFinal: boolean): void {
    const progress = progressOf(verdict);
    if (progress) this.parts.handout.advance(progress);
    if (isFinal) {
      this.parts.history.add(files, progress?.score ?? null, progress ? scoreText(progress) : titleOf(verdict));
    }
    this.explain({ files, verdict, isFinal });
  }

  showRun(files: Files, verdict: Verdict): void {
    if (!verdict.run) return this.explain({ files, verdict, isFinal: this.report === verdict.report });
    if (!this.current) {
      this.shown = null;
      this.parts.result.say("Your program is on the board. Press Check to see how far you are.");
    }
    this.play(files, verdict, true);
  }

  private get current(): Shown | null {
    return this.shown && this.isPresent(this.shown.files) ? this.shown : null;
  }

  private isPresent(files: Files): boolean {
    return sameFiles(files, this.parts.work.files);
  }

  private markStale(): void {
    this.parts.result.markStale(this.shown !== null && this.current === null);
  }

  private explain(shown: Shown): void {
    const { files, verdict } = shown;
    this.shown = shown;
    this.parts.result.show(verdict, titleOf(verdict));
    this.markStale();
    this.play(files, verdict, false);
    if (this.isPresent(files)) this.parts.editor.markFaults(faultsOf(verdict));
  }

  private play(files: Files, verdict: Verdict, autoplay: boolean): void {
    const { editor, stage } = this.parts;
    editor.markRunning(null);
    if (!verdict.run) return stage.clear("There is nothing to show until your code compiles.");
    stage.play(verdict.run, autoplay, (place) => {
      if (this.isPresent(files)) editor.markRunning(place);
    });
  }
}
