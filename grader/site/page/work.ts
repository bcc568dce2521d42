// The student's present files: saved at every change, and shared with any other tab.
// Saved work is replaced only once History has stored a copy of it.
import type { Files } from "../protocol";
import { find } from "./dom";
import { changesFrom, differenceOf, isFiles, sameFiles } from "./files";
import type { History } from "./history";
import { notify } from "./notices";
import { isRecord, type Store, uniqueId } from "./storage";

interface Saved {
  changes: Files;
  revision: string;
  /** The last revision that the writer took from storage. It shows whose edits the writer had seen. */
  basis: string | null;
}

/** `isEdit` is true of a change that was made in this tab's editor. */
type Listener = (isEdit: boolean) => void;

const KEY = "work";
/** In characters: about two lines of code. */
const LARGE_DELETION = 80;
const CLASH = "This lab was changed in two tabs at once. The text that lost is kept under History.";

function isSaved(value: unknown): value is Saved {
  return isRecord(value) && isFiles(value.changes) && typeof value.revision === "string";
}

export class Work {
  /** Replaced at each change and never altered, so a check can hold on to it. */
  files: Files;
  isSaved = true;
  private basis: string | null;
  /** The revision that this tab last read or wrote. */
  private seen: string | null;
  /** The files as they were before the present run of deletions, such as a held Backspace. */
  private beforeDeleting: Files;
  /** Work that has left the editor, with no room for its copy. Until there is, it stays the saved work. */
  private uncopied: { files: Files; label: string } | null = null;
  private readonly listeners: Listener[] = [];

  constructor(
    private readonly store: Store,
    private readonly history: History,
    private readonly skeleton: Files,
  ) {
    const saved = store.read(KEY, isSaved);
    this.files = this.filesOf(saved);
    this.beforeDeleting = this.files;
    this.basis = this.seen = saved?.revision ?? null;
    store.watch(KEY, () => this.follow());
    addEventListener("beforeunload", (event) => {
      if (!this.isSaved) this.save();
      if (!this.isSaved) event.preventDefault();
    });
  }

  onChange(listener: Listener): void {
    this.listeners.push(listener);
  }

  edit(name: string, text: string): void {
    const { from, to, insert } = differenceOf(this.beforeDeleting[name] ?? "", text);
    if (to - from >= LARGE_DELETION) this.keepCopy(this.beforeDeleting, "Before a large deletion");
    const files = { ...this.files, [name]: text };
    if (insert !== "") this.beforeDeleting = files;
    this.change(files, true);
  }

  /** What was there goes into the history, under `label`. */
  replace(files: Files, label: string): void {
    if (sameFiles(files, this.files)) return;
    this.keepCopy(this.files, label);
    this.beforeDeleting = files;
    this.change(files, false);
  }

  /** Goes back to `before`, and keeps no copy of `unwanted`. */
  revert(before: Files, unwanted: Files): void {
    if (this.uncopied && sameFiles(this.uncopied.files, unwanted)) this.uncopied = null;
    this.beforeDeleting = before;
    this.change(before, false);
  }

  save(): void {
    this.markSaved(this.tryToSave());
    if (this.isSaved) this.store.catchUp();
  }

  private change(files: Files, isEdit: boolean): void {
    this.files = files;
    this.save();
    for (const listener of this.listeners) listener(isEdit);
  }

  private keepCopy(files: Files, label: string): void {
    if (!this.history.rescue(files, label)) this.uncopied ??= { files, label };
  }

  private tryToSave(): boolean {
    const unseen = this.unseen();
    if (unseen) {
      if (!this.keepLoser(this.filesOf(unseen))) return false;
      this.seen = unseen.revision;
    }
    const { uncopied } = this;
    if (uncopied && !sameFiles(uncopied.files, this.files) && !this.history.rescue(uncopied.files, uncopied.label)) {
      // A held key has had its first deletions saved, so put them back. With no basis, it fits where it was.
      this.write(uncopied.files, null);
      return false;
    }
    this.uncopied = null;
    return this.write(this.files, this.basis);
  }

  private write(files: Files, basis: string | null): boolean {
    const stored = this.store.read(KEY, isSaved);
    if (stored && sameFiles(this.filesOf(stored), files)) return true;
    const saved: Saved = { changes: changesFrom(this.skeleton, files), revision: uniqueId(), basis };
    if (!this.store.write(KEY, saved)) return false;
    this.seen = saved.revision;
    return true;
  }

  private filesOf(saved: Saved | null): Files {
    return { ...this.skeleton, ...saved?.changes };
  }

  private unseen(): Saved | null {
    const saved = this.store.read(KEY, isSaved);
    return saved?.revision === this.seen ? null : saved;
  }

  private follow(): void {
    const saved = this.unseen();
    if (!saved) return;
    const files = this.filesOf(saved);
    const wroteLast = this.seen !== this.basis;
    const isOverwritten = !this.isSaved || (wroteLast && saved.basis !== this.seen);
    if (isOverwritten && !sameFiles(files, this.files) && !this.keepLoser(this.files)) return this.markSaved(false);
    this.files = this.beforeDeleting = files;
    this.basis = this.seen = saved.revision;
    this.uncopied = null;
    this.markSaved(true);
    for (const listener of this.listeners) listener(false);
  }

  /** False if there is no room for it. Each tab then keeps its own text. */
  private keepLoser(files: Files): boolean {
    const isKept = this.history.rescue(files, "Replaced from another tab");
    if (isKept) notify("tab", CLASH);
    return isKept;
  }

  private markSaved(isSaved: boolean): void {
    this.isSaved = isSaved;
    const label = find("#lab-saved");
    label.textContent = isSaved ? "Saved" : "Not saved";
    label.className = isSaved ? "faint" : "bad";
  }
}
