// Local storage, which may be refused, full or damaged. It is synchronous, so a keystroke has
// been handed to the browser before the tab can close.
import { notify, withdraw } from "./notices";

// Several labs may share an origin, as all of one owner's do on GitHub Pages.
export const LAB_PREFIX = `nqlab/1:${new URL(".", location.href).pathname}:`;
const DAMAGED = "damaged/";

const TROUBLES = {
  refused:
    "This browser refuses to store your work, so it will be lost when you close the page. " +
    "You can go on, but press Download work before you leave.",
  full:
    "This browser's storage is full, so your newest work may not be saved. " +
    "You can go on, but press Download work before you leave, or make room under History.",
};

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function uniqueId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

/** When an id from `uniqueId` was made. */
export function timeOfId(id: string): number {
  return parseInt(id, 36);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class Store {
  trouble: keyof typeof TROUBLES | null = null;
  private readonly prefix: string;
  /** What `keep` could not write yet. It lasts for as long as the page is open. */
  private readonly waiting = new Map<string, unknown>();
  /** Damaged entries for which there was no room elsewhere. */
  private readonly protectedKeys = new Set<string>();

  /** `folder` starts each of its keys: see workspaces.ts. */
  constructor(folder: string) {
    this.prefix = LAB_PREFIX + folder;
  }

  read<T>(key: string, isValid: (value: unknown) => value is T): T | null {
    const text = this.attempt(() => localStorage.getItem(this.prefix + key));
    if (text === null) return null;
    const value = parse(text);
    if (isValid(value)) return value;
    this.setAside(key, text);
    return null;
  }

  /** The entries whose keys begin with `start`, including those that wait for room. */
  readAll<T>(start: string, isValid: (value: unknown) => value is T): Map<string, T> {
    const found = new Map<string, T>();
    for (const key of new Set([...this.keys(start), ...this.waiting.keys()])) {
      if (!key.startsWith(start)) continue;
      const value = this.waiting.get(key) ?? this.read(key, isValid);
      if (isValid(value)) found.set(key, value);
    }
    return found;
  }

  /** Tries once, and says whether it is stored. */
  write(key: string, value: unknown): boolean {
    return !this.protectedKeys.has(key) && this.put(key, JSON.stringify(value));
  }

  /** Writes it now, or else at a later `catchUp`. */
  keep(key: string, value: unknown): void {
    if (this.write(key, value)) this.waiting.delete(key);
    else this.waiting.set(key, value);
  }

  /** For when the work has been saved: any room that is left goes to the rest. */
  catchUp(): void {
    for (const [key, value] of this.waiting) this.keep(key, value);
    if (this.waiting.size > 0) return;
    this.trouble = null;
    withdraw("storage");
  }

  remove(key: string): void {
    this.attempt(() => localStorage.removeItem(this.prefix + key));
    this.waiting.delete(key);
  }

  keys(start: string): string[] {
    return (this.attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(this.prefix + start))
      .map((key) => key.slice(this.prefix.length));
  }

  /** The entries that could not be read, as they were found. */
  damaged(): string[] {
    const keys = [...this.keys(DAMAGED), ...this.protectedKeys];
    return keys.map((key) => this.attempt(() => localStorage.getItem(this.prefix + key)) ?? "");
  }

  /** Calls back when another tab may have changed `key`. */
  watch(key: string, onChange: () => void): void {
    addEventListener("storage", (event) => {
      if (event.key === this.prefix + key) onChange();
    });
    // A page that the Back button revives has missed its events.
    addEventListener("pageshow", onChange);
  }

  private put(key: string, text: string): boolean {
    const done = this.attempt(() => {
      localStorage.setItem(this.prefix + key, text);
      return true;
    });
    return done ?? false;
  }

  private setAside(key: string, text: string): void {
    if (this.put(`${DAMAGED}${key}/${uniqueId()}`, text)) {
      this.remove(key);
      this.protectedKeys.delete(key);
    } else if (this.protectedKeys.has(key)) {
      return;
    } else {
      this.protectedKeys.add(key);
    }
    notify(
      "damage",
      "Some saved data could not be read. It has been set aside, not erased. " +
        "If your code is missing, look under History.",
    );
  }

  private attempt<T>(action: () => T): T | null {
    try {
      return action();
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const trouble = isFull ? "full" : "refused";
      if (trouble !== this.trouble) notify("storage", TROUBLES[trouble]);
      this.trouble = trouble;
      return null;
    }
  }
}
