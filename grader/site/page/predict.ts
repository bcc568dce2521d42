// A round of questions about the student's own run. The replay stands still for each, and then plays
// on to show the answer.
import * as editor from "./editor";
import { type Files, source } from "./files";
import * as stage from "./stage";
import * as work from "./work";

const SHORT_ROUND = 3;

const HOW_TO_ANSWER: Record<Question["kind"], string> = {
  "next-square": "Click the square, or type its row and column",
  "return-value": "Your prediction",
  "loop-variable": "Type a number",
  "waiting-calls": "Type a number",
  "next-line": "Click the line in your code, or type its number",
  "what-if": "Click each square, or type them",
};

const input = findField("#lab-quiz-input");
const verdict = find("#lab-quiz-verdict");
/** `asked` counts the questions that have been put, and `right` the right answers. */
let round: { files: Files; run: Run; questions: Question[]; asked: number; right: number } | null = null;
/** The question that is waiting for its answer, and the player that stands still for it. */
let posed: { question: Question; player: Player } | null = null;

function squaresIn(text: string): Square[] {
  return [...text.matchAll(/(\d+)\D+(\d+)/g)].map(([, row, col]) => [Number(row), Number(col)]);
}

function squaresText(squares: Square[]): string {
  const fromTheTop = squares.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return fromTheTop.map(squareText).join(", ") || "none";
}

/** What was typed, in the form that the question's answer has; or null if it is no answer. */
function predictionOf({ kind }: Question, typed: string): string | null {
  const squares = squaresIn(typed);
  if (kind === "what-if") return squares.length > 0 || /^\s*(none)?\s*$/i.test(typed) ? squaresText(squares) : null;
  if (kind === "next-square") return squares.length === 1 ? squaresText(squares) : null;
  return /-?\d+|true|false/.exec(typed.toLowerCase())?.[0] ?? null;
}

export function start(files: Files, { run, questions }: Quiz, isShort: boolean): void {
  // A short round is some neighbouring questions, so that all the kinds come up over a lab.
  const first = Math.floor(Math.random() * Math.max(1, questions.length - SHORT_ROUND + 1));
  round = {
    files,
    run,
    questions: isShort ? questions.slice(first, first + SHORT_ROUND) : questions,
    asked: 0,
    right: 0,
  };
  showPanel(true);
  next();
}

export function close(): void {
  if (posed) posed.player.playOn(posed.question.asked);
  // The run of a changed program must not stay on the stage, as if it were the student's.
  else if (round?.questions[round.asked - 1].changedRun) stage.play(round.files, round.run);
  round = posed = null;
  showPanel(false);
}

function finish(): void {
  close();
  find("#lab-predict").focus();
}

function showPanel(isShown: boolean): void {
  show("#lab-quiz", isShown);
  show("#lab-result", !isShown);
}

function offerControls(controls: "form" | "choices" | "next"): void {
  show("#lab-quiz form", controls === "form");
  show("#lab-quiz-choices", controls === "choices");
  show("#lab-quiz-next", controls === "next");
}

function next(): void {
  if (!round || round.asked === round.questions.length) return finish();
  const question = round.questions[round.asked++];
  posed = { question, player: stage.play(round.files, round.run) };
  posed.player.pose(question, clickSquare);

  fill("#lab-quiz h2", `Predict: question ${round.asked} of ${round.questions.length}`);
  fill("#lab-quiz-text", question.text.replaceAll("`", ""));
  fill("#lab-quiz-how", HOW_TO_ANSWER[question.kind]);
  verdict.textContent = input.value = "";
  offerControls(["true", "false"].includes(question.answer) ? "choices" : "form");
  find("#lab-quiz-text").focus();
  if (question.line > 0) editor.markRunning({ file: source, line: question.line }, true);
  // On a phone, this leaves room for the board below it.
  find("#lab-quiz").scrollIntoView({ block: "start" });
}

function clickSquare(square: Square): void {
  const kind = posed?.question.kind;
  if (kind === "next-square") answer(String(square));
  if (kind !== "what-if") return;
  const chosen = squaresIn(input.value);
  const others = chosen.filter((each) => String(each) !== String(square));
  input.value = squaresText(others.length < chosen.length ? others : [...chosen, square]);
  ringSquares();
}

function ringSquares(): void {
  posed?.player.choose(squaresIn(input.value));
}

function answer(typed: string): void {
  if (!round || !posed) return;
  const { question } = posed;
  const prediction = predictionOf(question, typed);
  if (prediction === null) {
    verdict.className = "";
    verdict.textContent = `That is no answer yet. ${HOW_TO_ANSWER[question.kind]}.`;
    return;
  }

  const player = question.changedRun ? stage.play(round.files, question.changedRun) : posed.player;
  posed = null;
  player.choose(squaresIn(prediction));
  player.playOn(question.changedRun ? Infinity : question.answered);

  const isRight = prediction === question.answer;
  const isLast = round.asked === round.questions.length;
  if (isRight) round.right++;
  verdict.className = isRight ? "good" : "bad";
  verdict.textContent =
    (isRight ? `Right: ${prediction}.` : `You said ${prediction}, but it is ${question.answer}. Watch why.`) +
    (isLast ? ` You predicted ${round.right} of ${round.asked}.` : "");
  fill("#lab-quiz-next", isLast ? "Done" : "Next question");
  offerControls("next");
  find("#lab-quiz-next").focus({ preventScroll: true });
}

work.onChange(close);
editor.onLineClick(({ line }) => {
  if (posed?.question.kind === "next-line") answer(String(line));
});
find("#lab-quiz form").onsubmit = (event) => {
  event.preventDefault();
  answer(input.value);
};
input.oninput = ringSquares;
onClick("#lab-quiz-choices button", (choice) => answer(choice.textContent));
onClick("#lab-quiz-next", next);
onClick("#lab-quiz-close", finish);
