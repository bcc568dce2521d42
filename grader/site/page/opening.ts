// Puts opened files into the work. It says what it did, and asks first if they look like a mistake.
import type { Opened } from "../protocol";
import { check, findWork } from "./commands";
import { checkpoint } from "./feedback";
import { changesOf, type Files, header, sameFiles, skeleton, source } from "./files";
import { restoreHistory } from "./history_file";
import { notify, withdraw } from "./notices";
import * as work from "./work";

const listOf = (names: string[]) => new Intl.ListFormat("en").format(names);
const withoutBlanks = (text = "") => text.replace(/\s/g, "");

/** The work from before the last open, and what takes that open back. It lasts until the work changes. */
let undoable: { before: Files; undo: () => void } | null = null;

export function open(chosen: File[]): Promise<void> {
  return findWork(chosen, (opened) => {
    if (Object.keys(opened.files).length === 0) {
      const { told, undo } = restoreHistory(opened.histories);
      return notify("opened", `Your code is unchanged.${told}`, { Undo: undo });
    }
    const doubt = doubtAbout(opened);
    if (doubt === null) putIn(opened);
    else notify("opened", `${doubt} Your work is unchanged.`, { "Open it anyway": () => putIn(opened) });
  });
}

function doubtAbout({ files, paths, lacksLabCode }: Opened): string | null {
  if (lacksLabCode) return `${paths[source]} has none of the functions that you write in ${source}.`;
  const main = source in files ? source : header;
  const isAsGiven = (text: string) => withoutBlanks(text) === withoutBlanks(skeleton[main]);
  if (!isAsGiven(files[main]) || isAsGiven(work.files[main])) return null;
  return `${paths[main]} is still as it was handed out, and would replace what you have written.`;
}

function putIn({ files, paths, histories }: Opened): void {
  const before = work.files;
  // A source with its header is a whole submission. Anything less joins the present work.
  const after = { ...(source in files && header in files ? skeleton : before), ...files };
  const opened = Object.entries(paths).map(([name, path]) => (path === name ? name : `${path} as ${name}`));
  const others = Object.keys(changesOf(before)).filter((name) => !(name in files));
  let told = `Opened ${listOf(opened)}.`;
  if (others.length > 0)
    told += ` ${others.every((name) => name in after) ? "Kept" : "Moved to History:"} your ${listOf(others)}.`;

  const forgetChecks = checkpoint(after);
  work.replace(after, "Before opening files");
  check();
  const restored = restoreHistory(histories);
  const undo = () => {
    restored.undo();
    forgetChecks();
    work.revert(before, after);
    check();
  };
  // If the same file is opened twice, it is the first open that can be undone.
  if (sameFiles(before, after)) told += " It is the same as what you had.";
  else undoable = { before, undo };
  notify("opened", told + restored.told, undoable ? { Undo: undoable.undo } : {});
}

work.onChange((isEdit) => {
  // Ctrl+Z undoes an open too. The editor has to finish its update first.
  if (isEdit && undoable && work.isPresent(undoable.before)) queueMicrotask(undoable.undo);
  undoable = null;
  withdraw("opened");
});
