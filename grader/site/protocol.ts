// What the page and its worker say to each other, and what the site's build hands to the page.

/// <reference path="../tutor/player/run.d.ts" />
/// <reference path="../tutor/player/quiz.d.ts" />

/** The student's work, by file name. It always has the lab's source and header. */
export type Files = Record<string, string>;

/** The result of a check. judge/requests.cpp writes it. */
export interface Verdict {
  /** The score report, as it is downloaded. */
  report: string;
  status: "graded" | "compile-error" | "no-submission" | "rejected" | "grader-error";
  /** A NextStep::Kind of engine/score/next_step.hpp. */
  kind: "refused" | "finished" | "begin" | "goOn" | "fix";
  /** Whether an exercise has just been finished, which is the moment for a few questions. */
  offersQuiz: boolean;
  /** What to tell the student. */
  view: FindingView;
  /** The exercise to work on; null if the work is refused or finished. */
  exercise: string | null;
  /** From a nudge to nearly the answer. The count starts again whenever `hintKey` changes. */
  hints: string[];
  hintKey: string;
  /** Notes on the work, the reason for its mark, and ways in which the browser may differ. */
  remarks: string[];
  /** The compiler's errors, at their lines. */
  errors: { file: string; line: number; message: string }[];
  /** The failure to fix, or else the program on the usual board. Null if nothing compiled. */
  run: Run | null;
}

export type Request =
  | { op: "check"; files: Files }
  /** The program on a board of `size`, or what a test does. */
  | { op: "run"; files: Files; size: number; test?: string }
  /** The run that a check of these files has, with its values. A check does not wait for those. */
  | { op: "values"; files: Files }
  | { op: "quiz"; files: Files; seed: number }
  /** Picks the work out of files as they were saved, as nqlab would. */
  | { op: "open"; files: File[] };

/** The work in some files that the student opened. */
export interface Opened {
  /** Only what was there, under the lab's own names. */
  files: Files;
  /** For each of those names, the file that it came from. */
  paths: Record<string, string>;
  /** Whether the source defines none of the lab's functions. */
  lacksLabCode: boolean;
  /** The text of each history file; "" for one that is too large. If there is any, there may be no `files`. */
  histories: string[];
}

export interface Answers {
  check: Verdict;
  /** Its `run` is the one that was asked for. */
  run: Verdict;
  values: Verdict;
  quiz: Quiz | { problem: string };
  open: Opened | { problem: string };
}

/** The page starts the worker, and it starts to load. It answers requests in turn, once it can:
 * `open` needs no compiler. To stop it, or to retry a download, end it and start another. */
export type ToWorker = Request & { id: number };

export type FromWorker =
  | { type: "progress"; loaded: number; total: number }
  | { type: "ready" }
  | { type: "broken"; message: string }
  /** A check's verdict, while the search for its line goes on. */
  | { type: "early"; id: number; answer: Verdict }
  | { type: "answer"; id: number; answer: Answers[keyof Answers] }
  | { type: "failed"; id: number; message: string };

/** It stands in index.html, as JSON. */
export interface Site {
  title: string;
  source: string;
  header: string;
  /** The two files as they are handed out. */
  skeleton: Files;
  /** To read, but not to edit. */
  given: Files;
  /** Whether a download has the student's checked versions too. */
  handsInHistory: boolean;
  usualSize: number;
  largestSize: number;
  /** `html` has the instructions. Their commands are <button data-do="run|check|hint" data-size data-test>. */
  exercises: { id: string; title: string; points: number; tests: string[]; html: string }[];
  worker: string;
}
