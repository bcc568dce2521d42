// Several students may use one browser. Each has a workspace: a folder of keys in local storage,
// which holds their work, history and score. The first student's folder is "".
import { isRecord, LAB_PREFIX, Store, timeOfId, uniqueId } from "./storage";

export interface Workspace {
  folder: string;
  /** What the student has called it, or "". */
  name: string;
  /** When its work was last changed; NaN if that is not known. */
  changed: number;
}

const LATER_FOLDER = /^student\/[^/]+\//;
const HOLDS_WORK = /^(work$|history\/|damaged\/)/;
const NAME = "name";
/** The folder that opens with no question, on a student's own computer. */
const OWNER = "owner";
/** In session storage, which lasts as long as the tab. */
const THIS_TAB = `${LAB_PREFIX}workspace`;

const isText = (value: unknown) => typeof value === "string";
const folderOf = (key: string) => LATER_FOLDER.exec(key)?.[0] ?? "";

export class Workspaces {
  private readonly all = new Store("");
  private readonly erasures = new BroadcastChannel(`${LAB_PREFIX}erased`);

  /** Those that hold any work, the latest first. */
  list(): Workspace[] {
    const keys = this.all.keys("").filter((key) => HOLDS_WORK.test(key.replace(LATER_FOLDER, "")));
    const found = [...new Set(keys.map(folderOf))].map((folder) => ({
      folder,
      name: this.nameOf(folder),
      changed: timeOfId(String(new Store(folder).read("work", isRecord)?.revision ?? "")),
    }));
    return found.sort((a, b) => (b.changed || 0) - (a.changed || 0));
  }

  /** The folder of whoever is at the keyboard, or null if the page has to ask. */
  async recognise(): Promise<string | null> {
    const known = this.ofThisTab() ?? this.owner() ?? (await ofOtherTabs());
    if (known !== null) return known;
    const stored = this.list();
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    // A tab that showed a release with no workspaces has been reloaded by the same student.
    const isUpgrade = visit?.type === "reload" && this.all.keys("student/").length === 0 && !wasAsked();
    return stored.length === 0 || isUpgrade ? "" : null;
  }

  /** Notes that this tab has put the question, so that a reload puts it again. */
  markAsked(): void {
    history.replaceState({ wasAsked: true }, "");
  }

  /** Makes it this tab's workspace for as long as the tab is open. */
  enter(folder: string): void {
    this.setThisTab(folder);
    void navigator.locks?.request(LAB_PREFIX + folder, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    this.erasures.onmessage = ({ data }) => {
      if (data === folder) this.startAfresh();
    };
  }

  newFolder(): string {
    return `student/${uniqueId()}/`;
  }

  switchTo(folder: string): void {
    this.setThisTab(folder);
    if (this.owner() !== folder) this.setOwner(null);
    location.reload();
  }

  startAfresh(): void {
    this.switchTo(this.newFolder());
  }

  /** Every tab that shows it then starts afresh, so none can save it again. */
  erase(folder: string): void {
    for (const key of this.all.keys(folder)) if (folderOf(key) === folder) this.all.remove(key);
    this.erasures.postMessage(folder);
    this.startAfresh();
  }

  nameOf(folder: string): string {
    return this.all.read(folder + NAME, isText) ?? "";
  }

  rename(folder: string, name: string): void {
    this.all.write(folder + NAME, name.trim());
  }

  owner(): string | null {
    return this.all.read(OWNER, isText);
  }

  setOwner(folder: string | null): void {
    if (folder === null) this.all.remove(OWNER);
    else this.all.write(OWNER, folder);
  }

  private ofThisTab(): string | null {
    try {
      return sessionStorage.getItem(THIS_TAB);
    } catch {
      return null;
    }
  }

  private setThisTab(folder: string): void {
    try {
      sessionStorage.setItem(THIS_TAB, folder);
    } catch {
      // A browser that refuses this refuses local storage too, and the Store says so.
    }
  }
}

function wasAsked(): boolean {
  return isRecord(history.state) && history.state.wasAsked === true;
}

/** The folder that the other open tabs show, if there are any and they agree. */
async function ofOtherTabs(): Promise<string | null> {
  const locks = await navigator.locks?.query().catch(() => null);
  const names = (locks?.held ?? []).map(({ name }) => name ?? "").filter((name) => name.startsWith(LAB_PREFIX));
  return new Set(names).size === 1 ? names[0].slice(LAB_PREFIX.length) : null;
}
