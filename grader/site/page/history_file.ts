// The checked versions as a file, which a course may have handed in with the work. docs/report-format.md
// describes it.
import type { Site } from "../protocol";
import { changesFrom, filesToHandIn, isFiles } from "./files";
import { type History, isVersion, type Version, wasChecked } from "./history";
import { isRecord } from "./storage";

export const HISTORY_FILE = "nqlab-history.json";
const SCHEMA = "nqlab/history/1";

export function historyText(site: Site, history: History): string {
  const versions = history
    .versions()
    .filter(wasChecked)
    .map((version) => {
      const { time, score, label } = version;
      return { time, score, label, files: filesToHandIn(site, history.filesOf(version)) };
    });
  return JSON.stringify({ schema: SCHEMA, versions: versions.reverse() }, null, 1);
}

function entriesIn(text: string): unknown[] | null {
  try {
    const file: unknown = JSON.parse(text);
    return isRecord(file) && file.schema === SCHEMA && Array.isArray(file.versions) ? file.versions : null;
  } catch {
    return null;
  }
}

/** The versions that can be read, and whether those are all. */
export function readHistories(site: Site, texts: string[]): { versions: Version[]; isWhole: boolean } {
  const found = texts
    .flatMap((text) => entriesIn(text) ?? [null])
    .map((entry) => {
      if (!isRecord(entry) || !isFiles(entry.files)) return null;
      return {
        time: entry.time,
        score: entry.score,
        label: entry.label,
        changes: changesFrom(site.skeleton, entry.files),
      };
    });
  const versions = found.filter((each): each is Version => isVersion(each));
  return { versions, isWhole: versions.length === found.length };
}
