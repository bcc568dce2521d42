// What the student asks of the worker. One thing is done at a time, and the latest wish waits.
import type { Opened } from "../protocol";
import { find, messageOf } from "./dom";
import type { Feedback } from "./feedback";
import { sameFiles } from "./files";
import { type Judge, Stopped } from "./judge";
import { notify, withdraw } from "./notices";
import type { Predict } from "./predict";
import { bringIntoView } from "./scrolling";
import type { Work } from "./work";

type Wish =
  { op: "check"; thenHint?: boolean } | { op: "run"; size: number; test?: string } | { op: "quiz"; isShort: boolean };

/** A check's replay gets its values once the student has paused for this long, so the next check does not wait. */
const VALUES_DELAY_MS = 500;

const STATUS = { check: "Checking…", run: "Compiling and running…", quiz: "Thinking of questions…" };

export class Commands {
  onOpened: (opened: Opened) => void = () => {};
  private waiting: Wish | null = null;
  private doing: Wish | null = null;
  private opening = 0;
  private status = "";
  private valuesTimer = 0;

  constructor(
    private readonly work: Work,
    private readonly judge: Judge,
    private readonly feedback: Feedback,
    private readonly predict: Predict,
  ) {
    judge.onState = () => this.proceed();
    work.onChange(() => this.proceed());
    this.draw();
  }

  wish(wish: Wish): void {
    withdraw("request");
    this.predict.close();
    this.waiting = wish;
    // If storage was full, there may be room by now.
    this.work.save();
    if (wish.op !== "check") this.feedback.keepUnchecked(this.work.files, "Run");
    this.proceed();
    // On a small screen, the reason for the wait may be out of view.
    if (this.judge.state !== "ready") bringIntoView(find(".lab-outcome"), find("#lab-status"));
  }

  hint(): void {
    this.predict.close();
    if (this.feedback.giveHint()) this.proceed();
    else this.wish({ op: "check", thenHint: true });
  }

  stop(): void {
    this.waiting = null;
    this.status = "Stopped.";
    this.judge.stop();
    this.draw();
  }

  async open(chosen: File[]): Promise<void> {
    withdraw("request");
    withdraw("opened");
    this.opening++;
    this.draw();
    try {
      const answer = await this.judge.ask({ op: "open", files: chosen });
      if ("problem" in answer) throw new Error(answer.problem);
      this.onOpened(answer);
    } catch (error) {
      if (!(error instanceof Stopped)) notify("request", `Nothing was opened. ${messageOf(error)}`);
    }
    this.opening--;
    this.draw();
  }

  private proceed(): void {
    if (this.waiting && !this.doing && this.judge.state === "ready") {
      const wish = (this.doing = this.waiting);
      this.waiting = null;
      void this.carryOut(wish).then(() => {
        this.doing = null;
        this.proceed();
      });
    }
    clearTimeout(this.valuesTimer);
    if (!this.doing && !this.waiting) this.valuesTimer = window.setTimeout(() => this.fetchValues(), VALUES_DELAY_MS);
    this.draw();
  }

  private fetchValues(): void {
    const files = this.feedback.wantingValues;
    if (!files) return;
    const take = this.feedback.expectValues();
    // The replay is of use without them, so a failure needs no message.
    this.judge.ask({ op: "values", files }).then(
      ({ run }) => take(run),
      () => take(null),
    );
  }

  private async carryOut(wish: Wish): Promise<void> {
    const { files } = this.work;
    this.status = STATUS[wish.op];
    try {
      if (wish.op === "run") {
        this.feedback.showRun(files, await this.judge.ask({ ...wish, files }));
      } else if (wish.op === "quiz") {
        const quiz = await this.judge.ask({ op: "quiz", files, seed: Math.floor(Math.random() * 1e6) });
        if ("problem" in quiz) notify("request", quiz.problem);
        else if (sameFiles(files, this.work.files)) this.predict.start(files, quiz, wish.isShort);
      } else {
        const verdict = await this.judge.ask({ op: "check", files }, (early) => {
          this.feedback.showCheck(files, early, false);
          this.status = "Looking for the line…";
          this.draw();
        });
        this.feedback.showCheck(files, verdict, true);
        // A second press of Check, with nothing changed, has just been answered.
        const next = this.waiting;
        const isRepeat = next?.op === "check" && files === this.work.files;
        if (isRepeat) this.waiting = null;
        if (wish.thenHint || (isRepeat && next.thenHint)) this.feedback.giveHint();
      }
      this.status = "";
    } catch (error) {
      if (wish.op === "check") this.feedback.keepUnchecked(files, "Check not finished");
      if (error instanceof Stopped) return;
      this.status = "";
      notify("request", `The ${wish.op} could not be finished, which is not your fault. ${messageOf(error)}`);
    }
  }

  private draw(): void {
    const isBusy = this.doing !== null || this.waiting !== null || this.opening > 0;
    const stop = find<HTMLButtonElement>("#lab-stop");
    // A disabled button drops the keyboard's place.
    if (!isBusy && document.activeElement === stop) find("#lab-check").focus();
    stop.disabled = !isBusy;
    const isChecking = this.opening > 0 || this.doing?.op === "check" || this.waiting?.op === "check";
    find<HTMLButtonElement>("#lab-report").disabled = isChecking || this.feedback.report === null;
    const isHeldUp = isBusy && this.judge.state !== "ready";
    const status = isHeldUp ? "Waiting for the compiler…" : this.status;
    const label = find("#lab-status");
    if (label.textContent !== status) label.textContent = status;
    document.body.dataset.busy = String(isBusy);
  }
}
