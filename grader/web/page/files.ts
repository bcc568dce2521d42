import type { Files } from "../protocol";
import { isRecord } from "./storage";

export function isFiles(value: unknown): value is Files {
  return isRecord(value) && Object.values(value).every((text) => typeof text === "string");
}

/** What is not as it was handed out. Only this is stored, so that an update of the site can
 * renew a file that the student never touched. */
export function changesFrom(skeleton: Files, files: Files): Files {
  return Object.fromEntries(Object.entries(files).filter(([name, text]) => skeleton[name] !== text));
}

export function sameFiles(a: Files, b: Files): boolean {
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => a[name] === b[name]);
}
