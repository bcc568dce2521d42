// The student's present files: saved at every change, and shared with any other tab.
// Saved work is replaced only once History has stored a copy of it.
import * as v from "valibot";
import { changesOf, differenceOf, Files, filesOf, sameFiles } from "./files";
import { rescue } from "./history";
import { notify } from "./notices";
import * as store from "./storage";
import { folder } from "./workspaces";

/** `basis` is the last revision that the writer took from storage. It shows whose edits the writer had seen. */
const Saved = v.object({ changes: Files, revision: v.string(), basis: v.nullish(v.string()) });

/** `isEdit` is true of a change that was made in this tab's editor. */
type Listener = (isEdit: boolean) => void;

const KEY = `${folder}work`;
/** In characters: about two lines of code. */
const LARGE_DELETION = 80;

const atStart = store.read(KEY, Saved);
const listeners: Listener[] = [];
/** Replaced at each change and never altered, so a check can hold on to it. */
export let files = filesOf(atStart);
export let isSaved = true;
let basis = atStart?.revision ?? null;
/** The revision that this tab last read or wrote. */
let seen = basis;
/** The files as they were before the present run of deletions, such as a held Backspace. */
let beforeDeleting = files;
/** Work that has left the editor, with no room for its copy. Until there is, it stays the saved work. */
let uncopied: { files: Files; label: string } | null = null;

export function isPresent(other: Files): boolean {
  return sameFiles(other, files);
}

export function onChange(listener: Listener): void {
  listeners.push(listener);
}

export function edit(name: string, text: string): void {
  const { from, to, insert } = differenceOf(beforeDeleting[name] ?? "", text);
  if (to - from >= LARGE_DELETION) keepCopy(beforeDeleting, "Before a large deletion");
  files = { ...files, [name]: text };
  if (insert !== "") beforeDeleting = files;
  save();
  for (const listener of listeners) listener(true);
}

/** What was there goes into the history, under `label`. */
export function replace(next: Files, label: string): void {
  if (isPresent(next)) return;
  keepCopy(files, label);
  take(next, save);
}

/** Goes back to `before`, and keeps no copy of `unwanted`. */
export function revert(before: Files, unwanted: Files): void {
  if (uncopied && sameFiles(uncopied.files, unwanted)) uncopied = null;
  take(before, save);
}

export function save(): void {
  markSaved(tryToSave());
  if (isSaved) store.catchUp();
}

/** For files that do not come from the editor. `settle` saves them, or marks them as saved. */
function take(next: Files, settle: () => void): void {
  files = beforeDeleting = next;
  settle();
  for (const listener of listeners) listener(false);
}

function keepCopy(leaving: Files, label: string): void {
  if (!rescue(leaving, label)) uncopied ??= { files: leaving, label };
}

function tryToSave(): boolean {
  const saved = store.read(KEY, Saved);
  if (saved && saved.revision !== seen) {
    if (!keepLoser(filesOf(saved))) return false;
    seen = saved.revision;
  }
  if (uncopied && !isPresent(uncopied.files) && !rescue(uncopied.files, uncopied.label)) {
    // A held key's first deletions were saved before they became a large one, so the text is put back.
    // It is written with no basis, so that it is no longer than when it was stored before.
    write(uncopied.files, null);
    return false;
  }
  uncopied = null;
  return write(files, basis);
}

function write(text: Files, basedOn: string | null): boolean {
  const saved = store.read(KEY, Saved);
  if (saved && sameFiles(filesOf(saved), text)) return true;
  const revision = store.uniqueId();
  if (!store.write(KEY, { changes: changesOf(text), revision, basis: basedOn })) return false;
  seen = revision;
  return true;
}

function followOtherTab(): void {
  const saved = store.read(KEY, Saved);
  if (!saved || saved.revision === seen) return;
  const wroteLast = seen !== basis;
  const isOverwritten = !isSaved || (wroteLast && saved.basis !== seen);
  if (isOverwritten && !isPresent(filesOf(saved)) && !keepLoser(files)) return markSaved(false);
  basis = seen = saved.revision;
  uncopied = null;
  take(filesOf(saved), () => markSaved(true));
}

/** False if there is no room for it. Each tab then keeps its own text. */
function keepLoser(loser: Files): boolean {
  const isKept = rescue(loser, "Replaced from another tab");
  if (isKept) notify("tab", "This lab was changed in two tabs at once. The text that lost is kept under History.");
  return isKept;
}

function markSaved(isStored: boolean): void {
  isSaved = isStored;
  fill("#lab-saved", isSaved ? "Saved" : "Not saved");
  find("#lab-saved").className = isSaved ? "faint" : "bad";
}

store.watch(KEY, followOtherTab);
addEventListener("beforeunload", (event) => {
  if (!isSaved) save();
  if (!isSaved) event.preventDefault();
});
