// The student's present files: saved at every change, and shared with any other tab.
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
  private basis: string | null;
  /** The revision that this tab last read or wrote. */
  private seen: string | null;
  private isSaved = true;
  /** The files as they were before the present run of deletions, such as a held Backspace. */
  private beforeDeleting: Files;
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly store: Store,
    private readonly history: History,
    private readonly skeleton: Files,
  ) {
    const saved = store.read(KEY, isSaved);
    this.files = { ...skeleton, ...saved?.changes };
    this.beforeDeleting = this.files;
    this.basis = this.seen = saved?.revision ?? null;
    store.watch(KEY, () => this.follow());
    addEventListener("beforeunload", (event) => {
      if (!this.isSaved) event.preventDefault();
    });
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  edit(name: string, text: string): void {
    const { from, to, insert } = differenceOf(this.beforeDeleting[name] ?? "", text);
    if (to - from >= LARGE_DELETION) this.history.rescue(this.beforeDeleting, "Before a large deletion");
    const files = { ...this.files, [name]: text };
    if (insert !== "") this.beforeDeleting = files;
    this.change(files);
  }

  /** What was there goes into the history, under `label`. */
  replace(files: Files, label: string): void {
    if (sameFiles(files, this.files)) return;
    this.history.rescue(this.files, label);
    this.beforeDeleting = files;
    this.change(files);
  }

  save(): void {
    const unseen = this.unseen();
    if (unseen) {
      this.keepLoser({ ...this.skeleton, ...unseen.changes });
      this.seen = unseen.revision;
    }
    const changes = changesFrom(this.skeleton, this.files);
    const saved: Saved = { changes, revision: uniqueId(), basis: this.basis };
    this.markSaved(this.store.write(KEY, saved));
    if (this.isSaved) this.seen = saved.revision;
  }

  private change(files: Files): void {
    this.files = files;
    this.save();
    for (const listener of this.listeners) listener();
  }

  private unseen(): Saved | null {
    const saved = this.store.read(KEY, isSaved);
    return saved?.revision === this.seen ? null : saved;
  }

  private follow(): void {
    const saved = this.unseen();
    if (!saved) return;
    const files = { ...this.skeleton, ...saved.changes };
    const wroteLast = this.seen !== this.basis;
    const isOverwritten = !this.isSaved || (wroteLast && saved.basis !== this.seen);
    if (isOverwritten && !sameFiles(files, this.files)) this.keepLoser(this.files);
    this.files = this.beforeDeleting = files;
    this.basis = this.seen = saved.revision;
    this.markSaved(true);
    for (const listener of this.listeners) listener();
  }

  private keepLoser(files: Files): void {
    this.history.rescue(files, "Replaced from another tab");
    notify("tab", CLASH);
  }

  private markSaved(isSaved: boolean): void {
    this.isSaved = isSaved;
    const label = find("#lab-saved");
    label.textContent = isSaved ? "Saved" : "Not saved";
    label.className = isSaved ? "faint" : "bad";
  }
}
