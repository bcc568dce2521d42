import type { Files, Site } from "../protocol";
import { isRecord } from "./storage";

export function isFiles(value: unknown): value is Files {
  return isRecord(value) && Object.values(value).every((text) => typeof text === "string");
}

/** What is not as it was handed out. Only this is stored, so that an update of the site can
 * renew a file that the student never touched. */
export function changesFrom(skeleton: Files, files: Files): Files {
  return Object.fromEntries(Object.entries(files).filter(([name, text]) => skeleton[name] !== text));
}

/** The source, and whatever else is not as it was handed out. */
export function filesToHandIn(site: Site, files: Files): Files {
  return { [site.source]: files[site.source], ...changesFrom(site.skeleton, files) };
}

export function sameFiles(a: Files, b: Files): boolean {
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => a[name] === b[name]);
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
