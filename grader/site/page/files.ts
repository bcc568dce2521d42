// What the site hands out, and how the student's files differ from it.
import * as v from "valibot";
import type { Site } from "../protocol";

export const site: Site = JSON.parse(find("#site").textContent);
export const { source, header, skeleton } = site;

/** The student's work, by file name. */
export const Files = v.record(v.string(), v.string());
export type Files = Record<string, string>;

/** What is not as it was handed out. Only this is stored, so that an update of the site can
 * renew a file that the student never touched. */
export function changesOf(files: Files): Files {
  return Object.fromEntries(Object.entries(files).filter(([name, text]) => skeleton[name] !== text));
}

/** The reverse of `changesOf`. */
export function filesOf(stored: { changes?: Files } | null): Files {
  return { ...skeleton, ...stored?.changes };
}

export function filesToHandIn(files: Files): Files {
  return { [source]: files[source], ...changesOf(files) };
}

export function sameFiles(a: Files, b: Files): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

/** The one replacement that turns `before` into `after`, with their common start and end left alone. */
export function differenceOf(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  let end = 0;
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
