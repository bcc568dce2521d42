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

const FOLDER = "history/";
const KEPT_WHEN_FULL = 10;

function isVersion(value: unknown): value is Version {
  return (
    isRecord(value) &&
    typeof value.time === "number" &&
    typeof value.label === "string" &&
    (value.score === null || typeof value.score === "number") &&
    isFiles(value.changes)
  );
}

export class History {
  /** It also holds what could not be stored, for as long as the page is open. */
  private readonly known = new Map<string, Version>();
  private readonly unsaved = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly skeleton: Files,
  ) {}

  /** The newest first. */
  versions(): Version[] {
    for (const key of this.store.keys(FOLDER)) {
      const version = this.known.get(key) ?? this.store.read(key, isVersion);
      if (version) this.known.set(key, version);
    }
    return [...this.known.values()].sort((a, b) => b.time - a.time);
  }

  /** The newest of those with the highest score. */
  best(): Version | undefined {
    const scored = this.versions().filter((version) => (version.score ?? 0) > 0);
    return scored.sort((a, b) => (b.score ?? 0) - (a.score ?? 0))[0];
  }

  filesOf(version: Version): Files {
    return { ...this.skeleton, ...version.changes };
  }

  add(files: Files, score: number | null, label: string): void {
    const key = FOLDER + uniqueId();
    this.known.set(key, { time: Date.now(), changes: changesFrom(this.skeleton, files), score, label });
    this.unsaved.add(key);
    this.flush();
  }

  /** Keeps text that is about to be replaced, unless it can be had already. */
  rescue(files: Files, label: string): void {
    if (sameFiles(files, this.skeleton)) return;
    if (this.versions().some((version) => sameFiles(this.filesOf(version), files))) return;
    this.add(files, null, label);
  }

  makeRoom(): void {
    const kept = new Set([this.best(), ...this.versions().slice(0, KEPT_WHEN_FULL)]);
    for (const [key, version] of this.known) {
      if (kept.has(version)) continue;
      this.known.delete(key);
      this.unsaved.delete(key);
      this.store.remove(key);
    }
    this.flush();
  }

  private flush(): void {
    for (const key of this.unsaved) {
      if (this.store.write(key, this.known.get(key))) this.unsaved.delete(key);
    }
  }
}
