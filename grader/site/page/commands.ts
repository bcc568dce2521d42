// What the student asks of the worker. One thing is done at a time, and the latest wish waits.
import { messageOf, type Opened } from "../protocol";
import { bringIntoView } from "./scrolling";
import * as feedback from "./feedback";
import { site } from "./files";
import * as judge from "./judge";
import { notify, withdraw } from "./notices";
import * as predict from "./predict";
import { fetchValues } from "./stage";
import * as work from "./work";

type Wish =
  { op: "check"; thenHint?: boolean } | { op: "run"; size: number; test?: string } | { op: "quiz"; isShort: boolean };

/** A check's replay gets its values once the student has paused for this long, so the next check does not wait. */
const VALUES_DELAY_MS = 500;

const STATUS = { check: "Checking…", run: "Compiling and running…", quiz: "Thinking of questions…" };

const size = findField("#lab-size");
const stop = findField("#lab-stop");
let waiting: Wish | null = null;
let doing: Wish | null = null;
/** How many requests to open files are under way. They need no compiler, so they do not wait. */
let opening = 0;
let status = "";
let valuesTimer = 0;

function request(wish: Wish): void {
  withdraw("request");
  predict.close();
  waiting = wish;
  // If storage was full, there may be room by now.
  work.save();
  if (wish.op !== "check") feedback.keepUnchecked(work.files, "Run");
  proceed();
  // On a small screen, the reason for the wait may be out of view.
  if (judge.state !== "ready") bringIntoView(".lab-outcome", "#lab-status");
}

export function check(): void {
  request({ op: "check" });
}

function run(test?: string): void {
  if (size.reportValidity()) request({ op: "run", size: size.valueAsNumber, test });
}

function hint(): void {
  predict.close();
  if (feedback.giveHint()) proceed();
  else request({ op: "check", thenHint: true });
}

/** Has the worker pick the work out of some files, and gives that to `take`. */
export async function findWork(files: File[], take: (opened: Opened) => void): Promise<void> {
  withdraw("request");
  withdraw("opened");
  opening++;
  draw();
  try {
    const answer = await judge.ask({ op: "open", files });
    if ("problem" in answer) throw new Error(answer.problem);
    take(answer);
  } catch (error) {
    if (error !== judge.STOPPED) notify("request", `Nothing was opened. ${messageOf(error)}`);
  }
  opening--;
  draw();
}

function proceed(): void {
  if (waiting && !doing && judge.state === "ready") {
    doing = waiting;
    waiting = null;
    void carryOut(doing).then(() => {
      doing = null;
      proceed();
    });
  }
  clearTimeout(valuesTimer);
  if (!doing && !waiting) valuesTimer = window.setTimeout(fetchValues, VALUES_DELAY_MS);
  draw();
}

async function carryOut(wish: Wish): Promise<void> {
  const { files } = work;
  status = STATUS[wish.op];
  try {
    if (wish.op === "run") {
      feedback.showRun(files, await judge.ask({ ...wish, files }));
    } else if (wish.op === "quiz") {
      const answer = await judge.ask({ op: "quiz", files, seed: Math.floor(Math.random() * 1e6) });
      if ("problem" in answer) notify("request", answer.problem);
      else if (work.isPresent(files)) predict.start(files, JSON.parse(answer.quiz), wish.isShort);
    } else {
      const verdict = await judge.ask({ op: "check", files }, (early) => {
        feedback.showCheck(files, early, false);
        status = "Looking for the line…";
        draw();
      });
      feedback.showCheck(files, verdict, true);
      // A second press of Check, with nothing changed, has just been answered.
      if (waiting?.op === "check" && files === work.files) {
        wish.thenHint ||= waiting.thenHint;
        waiting = null;
      }
      if (wish.thenHint) feedback.giveHint();
    }
  } catch (error) {
    if (wish.op === "check") feedback.keepUnchecked(files, "Check not finished");
    if (error === judge.STOPPED) return;
    notify("request", `The ${wish.op} could not be finished, which is not your fault. ${messageOf(error)}`);
  }
  status = "";
}

function draw(): void {
  const isBusy = doing !== null || waiting !== null || opening > 0;
  // A disabled button drops the keyboard's place.
  if (!isBusy && document.activeElement === stop) find("#lab-check").focus();
  stop.disabled = !isBusy;
  const isChecking = opening > 0 || doing?.op === "check" || waiting?.op === "check";
  findField("#lab-report").disabled = isChecking || feedback.presentReport() === null;
  const words = isBusy && judge.state !== "ready" ? "Waiting for the compiler…" : status;
  // A screen reader would repeat words that are set again.
  const label = find("#lab-status");
  if (label.textContent !== words) label.textContent = words;
  document.body.dataset.busy = String(isBusy);
}

size.max = String(site.largestSize);
size.value = String(site.usualSize);
size.onkeydown = ({ key }) => {
  if (key === "Enter") run();
};

// The instructions' own buttons have `data-do`: see build/instructions.ts.
onClick("#lab-check, [data-do=check]", check);
onClick("#lab-hint, [data-do=hint]", hint);
onClick("#lab-run", () => run());
onClick("[data-do=run]", ({ dataset }) => {
  // The instructions' pictures are of the size that they name, or else of the usual one.
  size.value = dataset.size ?? String(site.usualSize);
  run(dataset.test);
});
onClick("#lab-predict", () => request({ op: "quiz", isShort: false }));
onClick(".lab-offer", () => request({ op: "quiz", isShort: true }));
onClick("#lab-report", () => download("score.json", feedback.presentReport() ?? "", "application/json"));
onClick("#lab-stop", () => {
  waiting = null;
  status = "Stopped.";
  judge.stop();
  draw();
});

judge.onState(proceed);
work.onChange(proceed);
draw();
