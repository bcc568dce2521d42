// Puts opened files into the work. It says what it did, and asks first if they look like a mistake.
import type { Files, Opened, Site } from "../protocol";
import type { Feedback } from "./feedback";
import { changesFrom, sameFiles } from "./files";
import type { History } from "./history";
import { readHistories } from "./history_file";
import { notify, withdraw } from "./notices";
import type { Work } from "./work";

const listOf = (names: string[]) => new Intl.ListFormat("en").format(names);
const withoutBlanks = (text = "") => text.replace(/\s/g, "");

export class Opening {
  /** The work from before the last open, and what takes that open back. It lasts until the work changes. */
  private undoable: { before: Files; undo: () => void } | null = null;

  constructor(
    private readonly site: Site,
    private readonly work: Work,
    private readonly history: History,
    private readonly feedback: Feedback,
    private readonly check: () => void,
  ) {
    work.onChange((isEdit) => {
      const { undoable } = this;
      this.undoable = null;
      withdraw("opened");
      // Ctrl+Z undoes an open too. The editor has to finish its update first.
      if (isEdit && undoable && sameFiles(work.files, undoable.before)) queueMicrotask(undoable.undo);
    });
  }

  take(opened: Opened): void {
    if (Object.keys(opened.files).length === 0) {
      const { keys, told } = this.restoreHistory(opened);
      return notify("opened", `Your code is unchanged.${told}`, { Undo: () => this.history.forget(keys) });
    }
    const doubt = this.doubtAbout(opened);
    if (doubt === null) return this.putIn(opened);
    notify("opened", `${doubt} Your work is unchanged.`, { "Open it anyway": () => this.putIn(opened) });
  }

  private doubtAbout({ files, paths, lacksLabCode }: Opened): string | null {
    const { skeleton, source } = this.site;
    const isAsGiven = (name: string, text: string) => withoutBlanks(text) === withoutBlanks(skeleton[name]);
    if (lacksLabCode) return `${paths[source]} has none of the functions that you write in ${source}.`;
    const main = source in files ? source : this.site.header;
    if (!isAsGiven(main, files[main]) || isAsGiven(main, this.work.files[main])) return null;
    return `${paths[main]} is still as it was handed out, and would replace what you have written.`;
  }

  private restoreHistory({ histories }: Opened): { keys: string[]; told: string } {
    const { versions, isWhole } = readHistories(this.site, histories);
    const keys = this.history.restore(versions);
    const added =
      keys.length === 0 ? "" : ` Added ${keys.length} ${keys.length === 1 ? "version" : "versions"} to History.`;
    return { keys, told: added + (isWhole ? "" : " Some or all of its history could not be read.") };
  }

  private putIn(found: Opened): void {
    const { files, paths } = found;
    const { skeleton, source, header } = this.site;
    const before = this.work.files;
    // A source with its header is a whole submission. Anything less joins the present work.
    const after: Files = { ...(source in files && header in files ? skeleton : before), ...files };
    const opened = Object.keys(files).map((name) => (paths[name] === name ? name : `${paths[name]} as ${name}`));
    const others = Object.keys(changesFrom(skeleton, before)).filter((name) => !(name in files));
    const fate = others.every((name) => name in after) ? "Kept" : "Moved to History:";
    const told = `Opened ${listOf(opened)}.${others.length > 0 ? ` ${fate} your ${listOf(others)}.` : ""}`;

    const forgetChecks = this.feedback.checkpoint(after);
    this.work.replace(after, "Before opening files");
    this.check();
    const restored = this.restoreHistory(found);
    const undo = () => {
      this.history.forget(restored.keys);
      forgetChecks();
      this.work.revert(before, after);
      this.check();
    };
    // If the same file is opened twice, it is the first open that can be undone.
    const isSame = sameFiles(before, after);
    if (!isSame) this.undoable = { before, undo };
    const same = isSame ? " It is the same as what you had." : "";
    notify("opened", told + same + restored.told, this.undoable ? { Undo: this.undoable.undo } : {});
  }
}
