// How far the student is: the part of a check that is remembered between visits.
import type { Files, Verdict } from "../protocol";
import { isFiles } from "./files";
import { isRecord } from "./storage";

/** The keys that the page reads. See docs/report-format.md. */
interface Report {
  status: string;
  score: number | null;
  max_score: number;
  exercises: { id: string; passed: boolean }[];
}

export interface Progress {
  score: number;
  outOf: number;
  passed: string[];
  current: string | null;
  /** Of the work that earned it, as `changesFrom` gives them. */
  changes?: Files;
}

export function isProgress(value: unknown): value is Progress {
  return (
    isRecord(value) &&
    typeof value.score === "number" &&
    typeof value.outOf === "number" &&
    Array.isArray(value.passed) &&
    (value.changes === undefined || isFiles(value.changes)) &&
    (value.current === null || typeof value.current === "string")
  );
}

/** Null for work that was not graded: a missing semicolon does not undo the exercises. */
export function progressOf(verdict: Verdict): Progress | null {
  const report = JSON.parse(verdict.report) as Report;
  if (report.status !== "graded" || report.score === null) return null;
  return {
    score: report.score,
    outOf: report.max_score,
    passed: report.exercises.filter((each) => each.passed).map((each) => each.id),
    current: verdict.exercise,
  };
}

export function scoreText({ score, outOf }: Progress): string {
  return `${score} / ${outOf}`;
}
