// Earlier versions of the work. Each has a key of its own, so two tabs cannot lose one another's.
import type { Files } from "../protocol";
import { changesFrom, isFiles, sameFiles } from "./files";
import { isRecord, type Store, uniqueId } from "./storage";

export interface Version {
  time: number;
  changes: Files;
  /** Null if it was kept without a check. */
  score: number | null;
  label: string;
}

export const DID_NOT_COMPILE = "Did not compile";

const FOLDER = "history/";
const KEPT_WHEN_FULL = 10;

export function isVersion(value: unknown): value is Version {
  return (
    isRecord(value) &&
    typeof value.time === "number" &&
    typeof value.label === "string" &&
    (value.score === null || typeof value.score === "number") &&
    isFiles(value.changes)
  );
}

const textOf = (version: Version) => JSON.stringify(Object.entries(version.changes).sort());

/** The newest of those with the highest score. */
export function bestOf(versions: Version[]): Version | undefined {
  const scored = versions.filter((version) => (version.score ?? 0) > 0);
  return scored.sort((a, b) => (b.score ?? 0) - (a.score ?? 0))[0];
}

/** Work that does not compile has no score, but was checked all the same. */
export function wasChecked({ score, label }: Version): boolean {
  return score !== null || label === DID_NOT_COMPILE;
}

export class History {
  /** It also holds what could not be stored, for as long as the page is open. */
  private readonly known = new Map<string, Version>();
  private readonly unsaved = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly skeleton: Files,
  ) {}

  /** The newest first, and each text once. */
  versions(): Version[] {
    for (const key of this.store.keys(FOLDER)) {
      const version = this.unsaved.has(key) ? null : this.store.read(key, isVersion);
      if (version) this.known.set(key, version);
    }
    // Stored data may hold a text several times. The newest copy that was checked stands for it.
    const byText = new Map<string, Version>();
    for (const version of [...this.known.values()].sort((a, b) => b.time - a.time)) {
      const text = textOf(version);
      const newer = byText.get(text);
      if (!newer || (!wasChecked(newer) && wasChecked(version))) byText.set(text, version);
    }
    return [...byText.values()].sort((a, b) => b.time - a.time);
  }

  filesOf(version: Version): Files {
    return { ...this.skeleton, ...version.changes };
  }

  /** A text that is here already keeps its place, and takes the new score and label. */
  add(files: Files, score: number | null, label: string): void {
    const earlier = this.find(files);
    const key = [...this.known].find(([, version]) => version === earlier)?.[0] ?? FOLDER + uniqueId();
    const time = earlier?.time ?? Date.now();
    this.known.set(key, { time, changes: changesFrom(this.skeleton, files), score, label });
    this.unsaved.add(key);
    this.flush();
  }

  /** Keeps a text that has not been checked, unless it can be had already. */
  rescue(files: Files, label: string): void {
    if (!sameFiles(files, this.skeleton) && !this.find(files)) this.add(files, null, label);
  }

  /** Takes those versions from elsewhere that it lacks. Returns their keys, for `forget`. */
  restore(versions: Version[]): string[] {
    const here = new Set(this.versions().filter(wasChecked).map(textOf));
    const keys = [];
    for (const version of versions) {
      if (here.has(textOf(version))) continue;
      here.add(textOf(version));
      const key = FOLDER + uniqueId();
      this.known.set(key, version);
      this.unsaved.add(key);
      keys.push(key);
    }
    this.flush();
    return keys;
  }

  forget(keys: string[]): void {
    for (const key of keys) {
      this.known.delete(key);
      this.unsaved.delete(key);
      this.store.remove(key);
    }
  }

  makeRoom(): void {
    const versions = this.versions();
    const kept = new Set([bestOf(versions), ...versions.slice(0, KEPT_WHEN_FULL)]);
    this.forget([...this.known].filter(([, version]) => !kept.has(version)).map(([key]) => key));
    this.flush();
  }

  private find(files: Files): Version | undefined {
    return this.versions().find((version) => sameFiles(this.filesOf(version), files));
  }

  private flush(): void {
    for (const key of this.unsaved) {
      if (this.store.write(key, this.known.get(key))) this.unsaved.delete(key);
    }
  }
}
