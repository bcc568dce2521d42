// A round of questions about the student's own run. The replay stands still for each, and then plays
// on to show the answer.
/// <reference path="../../tutor/player/player.d.ts" />
import type { Files } from "../protocol";
import { button, find } from "./dom";
import type { Editor } from "./editor";
import type { Feedback } from "./feedback";
import type { Work } from "./work";

const SHORT_ROUND = 3;

const HOW_TO_ANSWER: Record<Question["kind"], string> = {
  "next-square": "Click the square, or type its row and column",
  "return-value": "Your prediction",
  "loop-variable": "Type a number",
  "waiting-calls": "Type a number",
  "next-line": "Click the line in your code, or type its number",
  "what-if": "Click each square, or type them",
};

function squaresIn(text: string): Square[] {
  return [...text.matchAll(/(\d+)\D+(\d+)/g)].map(([, row, col]) => [Number(row), Number(col)]);
}

function squaresText(squares: Square[]): string {
  const fromTheTop = squares.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return fromTheTop.map(([row, col]) => `(${row}, ${col})`).join(", ") || "none";
}

/** What was typed, in the form that the question's answer has; or null if it is no answer. */
function predictionOf({ kind }: Question, typed: string): string | null {
  const squares = squaresIn(typed);
  if (kind === "what-if") return squares.length > 0 || /^\s*(none)?\s*$/i.test(typed) ? squaresText(squares) : null;
  if (kind === "next-square") return squares.length === 1 ? squaresText(squares) : null;
  return /-?\d+|true|false/.exec(typed.toLowerCase())?.[0] ?? null;
}

export class Predict {
  private readonly panel = find("#lab-quiz");
  private readonly input = find<HTMLInputElement>("#lab-quiz-input");
  private round: { files: Files; run: Run; questions: Question[]; index: number; right: number } | null = null;
  /** The question that is waiting for its answer, and the player that stands still for it. */
  private posed: { question: Question; player: Player } | null = null;

  constructor(
    private readonly source: string,
    work: Work,
    private readonly editor: Editor,
    private readonly feedback: Feedback,
  ) {
    work.onChange(() => this.close());
    editor.onLine = ({ line }) => {
      if (this.posed?.question.kind === "next-line") this.answer(String(line));
    };
    find("#lab-quiz form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.answer(this.input.value);
    });
    this.input.addEventListener("input", () => this.ringSquares());
    find("#lab-quiz-choices").append(...["true", "false"].map((value) => button(value, () => this.answer(value))));
    find("#lab-quiz-next").addEventListener("click", () => this.next());
    find("#lab-quiz-close").addEventListener("click", () => this.finish());
  }

  start(files: Files, { run, questions }: Quiz, isShort: boolean): void {
    // A short round is some neighbouring questions, so that all the kinds come up over a lab.
    const first = Math.floor(Math.random() * Math.max(1, questions.length - SHORT_ROUND + 1));
    const chosen = isShort ? questions.slice(first, first + SHORT_ROUND) : questions;
    this.round = { files, run, questions: chosen, index: -1, right: 0 };
    this.showPanel(true);
    this.next();
  }

  close(): void {
    const { round, posed } = this;
    if (posed) posed.player.playOn(posed.question.asked);
    // The run of a changed program must not stay on the stage, as if it were the student's.
    else if (round?.questions[round.index]?.changedRun) this.feedback.putOnStage(round.files, round.run, false);
    this.round = this.posed = null;
    this.showPanel(false);
  }

  private finish(): void {
    this.close();
    find("#lab-predict").focus();
  }

  private showPanel(isShown: boolean): void {
    this.panel.hidden = !isShown;
    find("#lab-result").hidden = isShown;
  }

  private next(): void {
    const { round } = this;
    const question = round?.questions.at(round.index + 1);
    if (!round || !question) return this.finish();
    round.index++;
    const player = this.feedback.putOnStage(round.files, round.run, false);
    this.posed = { question, player };
    player.pose(question.asked, question.kind === "waiting-calls", (square) => this.clickSquare(square));

    const isYesOrNo = ["true", "false"].includes(question.answer);
    find("#lab-quiz h2").textContent = `Predict: question ${round.index + 1} of ${round.questions.length}`;
    find("#lab-quiz-text").textContent = question.text.replaceAll("`", "");
    find("#lab-quiz-how").textContent = HOW_TO_ANSWER[question.kind];
    find("#lab-quiz-verdict").textContent = this.input.value = "";
    find("#lab-quiz form").hidden = isYesOrNo;
    find("#lab-quiz-choices").hidden = !isYesOrNo;
    find("#lab-quiz-next").hidden = true;
    find("#lab-quiz-text").focus();
    if (question.line > 0) this.editor.markRunning({ file: this.source, line: question.line }, true);
    // On a phone, this leaves room for the board below it.
    this.panel.scrollIntoView({ block: "start" });
  }

  private clickSquare(square: Square): void {
    const kind = this.posed?.question.kind;
    if (kind === "next-square") return this.answer(squaresText([square]));
    if (kind !== "what-if") return;
    const chosen = squaresIn(this.input.value);
    const others = chosen.filter(([row, col]) => row !== square[0] || col !== square[1]);
    this.input.value = squaresText(others.length < chosen.length ? others : [...chosen, square]);
    this.ringSquares();
  }

  private ringSquares(): void {
    this.posed?.player.choose(squaresIn(this.input.value));
  }

  private answer(typed: string): void {
    const { round, posed } = this;
    if (!round || !posed) return;
    const { question } = posed;
    const verdict = find("#lab-quiz-verdict");
    const prediction = predictionOf(question, typed);
    verdict.className = "";
    if (prediction === null)
      return void (verdict.textContent = `That is no answer yet. ${HOW_TO_ANSWER[question.kind]}.`);

    this.posed = null;
    const player = question.changedRun
      ? this.feedback.putOnStage(round.files, question.changedRun, false)
      : posed.player;
    player.choose(squaresIn(prediction));
    player.playOn(question.changedRun ? Infinity : question.answered);

    const isRight = prediction === question.answer;
    const isLast = round.index === round.questions.length - 1;
    if (isRight) round.right++;
    verdict.className = isRight ? "good" : "bad";
    verdict.textContent =
      (isRight ? `Right: ${prediction}.` : `You said ${prediction}, but it is ${question.answer}. Watch why.`) +
      (isLast ? ` You predicted ${round.right} of ${round.questions.length}.` : "");
    const next = find("#lab-quiz-next");
    find("#lab-quiz form").hidden = find("#lab-quiz-choices").hidden = true;
    next.textContent = isLast ? "Done" : "Next question";
    next.hidden = false;
    next.focus({ preventScroll: true });
  }
}
