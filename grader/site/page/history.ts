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
  constructor(
    private readonly store: Store,
    private readonly skeleton: Files,
  ) {}

  /** The newest first, and each text once. */
  versions(): Version[] {
    // Stored data may hold a text several times. The newest copy that was checked stands for it.
    const byText = new Map<string, Version>();
    for (const version of [...this.entries().values()].sort((a, b) => b.time - a.time)) {
      const text = textOf(version);
      const newer = byText.get(text);
      if (!newer || (!wasChecked(newer) && wasChecked(version))) byText.set(text, version);
    }
    return [...byText.values()].sort((a, b) => b.time - a.time);
  }

  filesOf(version: Version): Files {
    return { ...this.skeleton, ...version.changes };
  }

  has(files: Files): boolean {
    return this.copiesOf(files).length > 0;
  }

  /** A text that is here already keeps its place, and takes the new score and label. */
  add(files: Files, score: number | null, label: string): void {
    const [key, earlier] = this.copiesOf(files).at(0) ?? [FOLDER + uniqueId(), null];
    const time = earlier?.time ?? Date.now();
    this.store.keep(key, { time, changes: changesFrom(this.skeleton, files), score, label });
  }

  /** Keeps a text that has not been checked, unless it is here already. Says whether it will outlast the page. */
  rescue(files: Files, label: string): boolean {
    if (sameFiles(files, this.skeleton)) return true;
    const isStored = () => this.copiesOf(files).some(([key]) => this.store.keys(key).includes(key));
    if (isStored()) return true;
    const waiting = this.copiesOf(files).at(0);
    if (waiting) this.store.keep(...waiting);
    else this.add(files, null, label);
    return isStored();
  }

  /** Takes those versions from elsewhere that it lacks. Returns their keys, for `forget`. */
  restore(versions: Version[]): string[] {
    const here = new Set(this.versions().filter(wasChecked).map(textOf));
    const keys = [];
    for (const version of versions) {
      if (here.has(textOf(version))) continue;
      here.add(textOf(version));
      const key = FOLDER + uniqueId();
      this.store.keep(key, version);
      keys.push(key);
    }
    return keys;
  }

  forget(keys: string[]): void {
    for (const key of keys) this.store.remove(key);
  }

  forgetText(files: Files): void {
    this.forget(this.copiesOf(files).map(([key]) => key));
  }

  makeRoom(): void {
    const versions = this.versions();
    const best = bestOf(versions);
    const kept = versions.filter((version, index) => index < KEPT_WHEN_FULL || version === best).map(textOf);
    for (const [key, version] of this.entries()) {
      if (!kept.includes(textOf(version))) this.store.remove(key);
    }
  }

  /** They are read anew each time, since another tab may have added or removed some. */
  private entries(): Map<string, Version> {
    return this.store.readAll(FOLDER, isVersion);
  }

  /** The entries that hold this text, the newest first. */
  private copiesOf(files: Files): [key: string, version: Version][] {
    return [...this.entries()]
      .filter(([, version]) => sameFiles(this.filesOf(version), files))
      .sort(([, a], [, b]) => b.time - a.time);
  }
}
