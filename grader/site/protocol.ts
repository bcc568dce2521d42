// What the page and its worker say to each other, and what the site's build hands to the page.

import type { Files } from "./page/files";

export interface Fault extends SourceLine {
  message: string;
}

/** The result of a check. judge/requests.cpp writes it. */
export interface Verdict {
  /** The score report, as it is downloaded. */
  report: string;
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
  errors: Fault[];
  /** The failure to fix, or else the program on the usual board: a Run, as JSON. Null if nothing compiled. */
  replay: string | null;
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
  /** For each of those names, the file that it came from. Missing if there are none. */
  paths: Record<string, string>;
  /** Whether the source defines none of the lab's functions. */
  lacksLabCode?: boolean;
  /** The text of each history file; "" for one that is too large. If there is any, there may be no `files`. */
  histories: string[];
}

export interface Answers {
  check: Verdict;
  /** Its `replay` is the one that was asked for. */
  run: Verdict;
  values: Verdict;
  /** A Quiz, as JSON. */
  quiz: { quiz: string } | { problem: string };
  open: Opened | { problem: string };
}

/** The page starts the worker, and it starts to load. It answers requests in turn, once it can:
 * `open` needs no compiler. To stop it, or to retry a download, end it and start another. */
export type ToWorker = Request & { id: number };

/** What the judge says to a request. An early answer is a check's verdict, while the search for its line goes on. */
export type Reply =
  { op: "early"; answer: Verdict } | { op: "answer"; answer: unknown } | { op: "failed"; reason: string };

export type FromWorker =
  | { op: "progress"; loaded: number; total: number }
  | { op: "state"; state: "ready" | "broken"; reason?: string }
  | (Reply & { id: number });

/** A large file. Its address starts from the worker's. */
export interface Asset {
  url: string;
  size: number;
}

/** It stands in index.html, as JSON. `nqlab site` gives all but the files, the instructions and the worker. */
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
  exercises: { id: string; title: string; html: string }[];
  worker: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
