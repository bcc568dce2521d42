// The checked versions as a file, which a course may have handed in with the work. docs/report-format.md
// describes it.
import * as v from "valibot";
import { changesOf, Files, filesOf, filesToHandIn } from "./files";
import * as history from "./history";
import { parse } from "./storage";

const SCHEMA = "nqlab/history/1";
const Version = v.object({ ...history.Summary, files: Files });
/** A version that cannot be read becomes null. */
const HistoryFile = v.object({ schema: v.literal(SCHEMA), versions: v.array(v.fallback(v.nullable(Version), null)) });

export function historyText(): string {
  const versions = history
    .versions()
    .filter(history.wasChecked)
    .map(({ time, score, label, changes }) => ({ time, score, label, files: filesToHandIn(filesOf({ changes })) }));
  return JSON.stringify({ schema: SCHEMA, versions: versions.reverse() }, null, 1);
}

/** Adds the versions in some such files to History. `told` is for the student. */
export function restoreHistory(texts: string[]): { told: string; undo: () => void } {
  const found = texts.flatMap((text) => parse(text, HistoryFile)?.versions ?? [null]);
  const added = history.restore(
    found.filter((each) => each !== null).map(({ files, ...summary }) => ({ ...summary, changes: changesOf(files) })),
  );
  let told = added.length === 0 ? "" : ` Added ${added.length} version${added.length === 1 ? "" : "s"} to History.`;
  if (found.includes(null)) told += " Some or all of its history could not be read.";
  return { told, undo: () => history.forget(added) };
}
