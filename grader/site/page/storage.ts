// Local storage, which may be refused, full or damaged. It is synchronous, so a keystroke has
// been handed to the browser before the tab can close. A key starts with its workspace's folder.
import * as v from "valibot";
import { notify, withdraw } from "./notices";

// Several labs may share an origin, as all of one owner's do on GitHub Pages.
export const PREFIX = `nqlab/1:${new URL(".", location.href).pathname}:`;
const DAMAGED = "damaged/";

const TROUBLES = {
  refused:
    "This browser refuses to store your work, so it will be lost when you close the page. " +
    "You can go on, but press Download work before you leave.",
  full:
    "This browser's storage is full, so your newest work may not be saved. " +
    "You can go on, but press Download work before you leave, or make room under History.",
};

export let trouble: keyof typeof TROUBLES | null = null;
/** What `keep` could not write yet. It lasts for as long as the page is open. */
const waiting = new Map<string, unknown>();
/** Damaged entries for which there was no room elsewhere. They are never overwritten. */
const protectedKeys = new Set<string>();

/** It starts with the time, in base 36. */
export function uniqueId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

/** The first student's folder is "". */
export function folderOf(key: string): string {
  return /^student\/[^/]+\//.exec(key)?.[0] ?? "";
}

/** Null unless it is JSON of that shape. */
export function parse<T>(text: string, shape: v.GenericSchema<unknown, T>): T | null {
  try {
    return v.parse(shape, JSON.parse(text));
  } catch {
    return null;
  }
}

/** Null if storage fails, which the student is then told. */
function attempt<T>(action: () => T): T | null {
  try {
    return action();
  } catch (error) {
    const cause = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
    if (cause !== trouble) notify("storage", TROUBLES[cause]);
    trouble = cause;
    return null;
  }
}

export function storedText(key: string): string | null {
  return attempt(() => localStorage.getItem(PREFIX + key));
}

function put(key: string, text: string): boolean {
  return attempt(() => localStorage.setItem(PREFIX + key, text)) !== null;
}

export function remove(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key));
  waiting.delete(key);
}

/** Those that begin with `start`, including any that wait for room. */
export function keys(start: string): string[] {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...waiting.keys()])].filter((key) => key.startsWith(start));
}

/** An entry of another shape is set aside. */
export function read<T>(key: string, shape: v.GenericSchema<unknown, T>): T | null {
  if (waiting.has(key)) return waiting.get(key) as T;
  const text = storedText(key);
  if (text === null) return null;
  const value = parse(text, shape);
  if (value === null) setAside(key, text);
  return value;
}

function setAside(key: string, text: string): void {
  const folder = folderOf(key);
  if (put(`${folder}${DAMAGED}${key.slice(folder.length)}/${uniqueId()}`, text)) {
    remove(key);
    protectedKeys.delete(key);
  } else {
    if (protectedKeys.has(key)) return;
    protectedKeys.add(key);
  }
  notify(
    "damage",
    "Some saved data could not be read. It has been set aside, not erased. If your code is missing, look under History.",
  );
}

/** A workspace's entries that could not be read, as they were found. */
export function damaged(folder: string): string[] {
  return [...keys(folder + DAMAGED), ...protectedKeys]
    .filter((key) => folderOf(key) === folder)
    .map((key) => storedText(key) ?? "");
}

/** Tries once, and says whether it is stored. */
export function write(key: string, value: unknown): boolean {
  return !protectedKeys.has(key) && put(key, JSON.stringify(value));
}

/** As `write`, but what is not stored waits for a later `catchUp`. */
export function keep(key: string, value: unknown): boolean {
  const isStored = write(key, value);
  if (isStored) waiting.delete(key);
  else waiting.set(key, value);
  return isStored;
}

/** For when the work has been saved: any room that is left goes to the rest. */
export function catchUp(): void {
  for (const [key, value] of waiting) keep(key, value);
  if (waiting.size > 0) return;
  trouble = null;
  withdraw("storage");
}

/** Calls back when another tab may have changed `key`. */
export function watch(key: string, onChange: () => void): void {
  window.addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) onChange();
  });
  // A page that the Back button revives has missed its events.
  window.addEventListener("pageshow", onChange);
}
