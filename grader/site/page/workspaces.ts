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
const HOLDS_WORK = /^(work$|name$|history\/|damaged\/)/;
const NAME = "name";
/** The folder that opens with no question, on a student's own computer. */
const OWNER = "owner";
/** In session storage, which each tab has to itself. */
const HANDOVER = `${LAB_PREFIX}workspace`;

/** What a page leaves for the next one in its tab: the workspace to open, and when it left. */
interface Handover {
  folder: string;
  time: number;
}

const isText = (value: unknown) => typeof value === "string";
const folderOf = (key: string) => LATER_FOLDER.exec(key)?.[0] ?? "";

export class Workspaces {
  /** The folder that a reload opens. Null while the page does not know who is here. */
  afterReload: string | null = null;
  private readonly all = new Store("");
  private readonly erasures = new BroadcastChannel(`${LAB_PREFIX}erased`);

  /** Those that hold any work, the latest first. */
  list(): Workspace[] {
    const keys = this.all.keys("").filter((key) => HOLDS_WORK.test(key.replace(LATER_FOLDER, "")));
    const found = [...new Set(keys.map(folderOf))].map((folder) => this.describe(folder));
    return found.sort((a, b) => (b.changed || 0) - (a.changed || 0));
  }

  describe(folder: string): Workspace {
    const revision = new Store(folder).read("work", isRecord)?.revision ?? "";
    return { folder, name: this.nameOf(folder), changed: timeOfId(String(revision)) };
  }

  /** The folder that this tab showed, if the page has come by a reload. */
  beforeReload(): string | null {
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (visit?.type !== "reload") return null;
    try {
      const { folder, time } = JSON.parse(sessionStorage.getItem(HANDOVER) ?? "") as Handover;
      // A browser may call a restored tab a reload. But a true reload begins before the old page has left.
      const began = Math.floor(Date.now() - performance.now());
      return isText(folder) && began <= time ? folder : null;
    } catch {
      return null;
    }
  }

  /** Makes it this tab's workspace. */
  enter(folder: string): void {
    this.afterReload = folder;
    addEventListener("pagehide", () => this.handOver());
    this.erasures.onmessage = ({ data }) => {
      if (data === folder) this.eraseAndLeave(folder);
    };
  }

  newFolder(): string {
    return `student/${uniqueId()}/`;
  }

  switchTo(folder: string): void {
    this.afterReload = folder;
    if (this.owner() !== folder) this.setOwner(null);
    location.reload();
  }

  startAfresh(): void {
    this.switchTo(this.newFolder());
  }

  /** Every tab that shows it then starts afresh, so none can save it again. */
  erase(folder: string): void {
    this.erasures.postMessage(folder);
    this.eraseAndLeave(folder);
  }

  nameOf(folder: string): string {
    return this.all.read(folder + NAME, isText) ?? "";
  }

  rename(folder: string, name: string): void {
    if (name.trim() === "") this.all.remove(folder + NAME);
    else this.all.write(folder + NAME, name.trim());
  }

  /** Calls back when another tab may have renamed it. */
  watchName(folder: string, onChange: () => void): void {
    this.all.watch(folder + NAME, onChange);
  }

  owner(): string | null {
    return this.all.read(OWNER, isText);
  }

  setOwner(folder: string | null): void {
    if (folder === null) this.all.remove(OWNER);
    else this.all.write(OWNER, folder);
  }

  private eraseAndLeave(folder: string): void {
    const removeKeys = () => {
      for (const key of this.all.keys(folder)) if (folderOf(key) === folder) this.all.remove(key);
    };
    removeKeys();
    // A check may still end, and save its result, before the page has gone.
    addEventListener("pagehide", removeKeys);
    this.startAfresh();
  }

  private handOver(): void {
    try {
      sessionStorage.setItem(HANDOVER, JSON.stringify({ folder: this.afterReload, time: Date.now() }));
    } catch {
      // The next page then asks.
    }
  }
}
