// Earlier versions of the work. Each has a key of its own, so two tabs cannot lose one another's.
import * as v from "valibot";
import { changesOf, Files, filesOf, sameFiles, skeleton } from "./files";
import * as store from "./storage";
import { folder } from "./workspaces";

/** `score` is null if it was kept without a check. */
export const Summary = { time: v.number(), score: v.nullable(v.number()), label: v.string() };
const Version = v.object({ ...Summary, changes: Files });
type Version = v.InferOutput<typeof Version>;
type Entry = [key: string, version: Version];

export const DID_NOT_COMPILE = "Did not compile";
const KEY_START = `${folder}history/`;
const KEPT_WHEN_FULL = 10;

const newKey = () => KEY_START + store.uniqueId();
const textOf = (version: Version) => JSON.stringify(Object.entries(version.changes).sort());

/** The newest first. They are read anew each time, since another tab may have added or removed some. */
function entries(): Entry[] {
  return store
    .keys(KEY_START)
    .map((key) => [key, store.read(key, Version)])
    .filter((entry): entry is Entry => entry[1] !== null)
    .sort(([, a], [, b]) => b.time - a.time);
}

export function copiesOf(files: Files): Entry[] {
  return entries().filter(([, version]) => sameFiles(filesOf(version), files));
}

/** Work that does not compile has no score, but was checked all the same. */
export function wasChecked({ score, label }: Version): boolean {
  return score !== null || label === DID_NOT_COMPILE;
}

/** The newest first, and each text once. */
export function versions(): Version[] {
  // Stored data may hold a text several times. The newest copy that was checked stands for it.
  const byText = new Map<string, Version>();
  for (const [, version] of entries()) {
    const newer = byText.get(textOf(version));
    if (!newer || (!wasChecked(newer) && wasChecked(version))) byText.set(textOf(version), version);
  }
  return [...byText.values()].sort((a, b) => b.time - a.time);
}

/** The newest of those with the highest score. */
export function bestOf(all: Version[]): Version | undefined {
  const highest = Math.max(...all.map(({ score }) => score ?? 0));
  return all.find(({ score }) => score === highest && highest > 0);
}

/** The newest entry with this text, or else a new one. */
function entryFor(files: Files, label: string): Entry {
  return copiesOf(files).at(0) ?? [newKey(), { time: Date.now(), changes: changesOf(files), score: null, label }];
}

/** A text that is here already keeps its place, and takes the new score and label. */
export function add(files: Files, score: number | null, label: string): void {
  const [key, version] = entryFor(files, label);
  store.keep(key, { ...version, changes: changesOf(files), score, label });
}

/** Keeps a text that has not been checked, unless it is here already. Says whether it will outlast the page. */
export function rescue(files: Files, label: string): boolean {
  return (
    sameFiles(files, skeleton) ||
    copiesOf(files).some(([key]) => store.storedText(key) !== null) ||
    store.keep(...entryFor(files, label))
  );
}

/** Takes those versions from elsewhere that it lacks, and returns them. */
export function restore(found: Version[]): Entry[] {
  const here = new Set(versions().filter(wasChecked).map(textOf));
  const added: Entry[] = [];
  for (const version of found) {
    if (!here.has(textOf(version))) added.push([newKey(), version]);
    here.add(textOf(version));
  }
  for (const entry of added) store.keep(...entry);
  return added;
}

export function forget(unwanted: Entry[]): void {
  for (const [key] of unwanted) store.remove(key);
}

export function makeRoom(): void {
  const all = versions();
  const best = bestOf(all);
  const kept = all.filter((version, index) => index < KEPT_WHEN_FULL || version === best).map(textOf);
  forget(entries().filter(([, version]) => !kept.includes(textOf(version))));
}
