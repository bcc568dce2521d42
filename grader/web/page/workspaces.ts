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
const IN_USE = "in-use";

// Where a Sighting is noted, and for how long it counts: one for this tab, and one that all tabs share.
const THIS_TAB = { storage: () => sessionStorage, key: `${LAB_PREFIX}workspace`, lastsMs: 30_000 };
const ANY_TAB = { storage: () => localStorage, key: LAB_PREFIX + IN_USE, lastsMs: 120_000 };

/** Who was last seen, and when. With no time, they have not left. */
interface Sighting {
  folder: string;
  time?: number;
}

const isText = (value: unknown) => typeof value === "string";
const folderOf = (key: string) => LATER_FOLDER.exec(key)?.[0] ?? "";

export class Workspaces {
  private readonly all = new Store("");
  private readonly erasures = new BroadcastChannel(`${LAB_PREFIX}erased`);
  private present = "";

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

  /** The folder of whoever is at the keyboard, or null if the page has to ask. It is known after a
   * reload, on a student's own computer, and beside a tab that was in use a moment ago. */
  recognise(): string | null {
    const known = recall(THIS_TAB) ?? this.owner() ?? recall(ANY_TAB);
    if (known !== null) return known;
    const stored = this.list();
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    // A tab that showed a release with no workspaces has been reloaded by the same student.
    const isUpgrade = visit?.type === "reload" && this.all.keys(IN_USE).length === 0 && !wasAsked();
    return stored.length === 0 || isUpgrade ? "" : null;
  }

  /** Notes that this tab has put the question, so that a reload puts it again. */
  markAsked(): void {
    history.replaceState({ wasAsked: true }, "");
  }

  /** Makes it this tab's workspace, and notes from now on when its student is here. */
  enter(folder: string): void {
    this.present = folder;
    const arrive = () => note(THIS_TAB, { folder: this.present });
    let lastUse = 0;
    const use = () => note(ANY_TAB, { folder: this.present, time: (lastUse = Date.now()) });
    for (const sign of [arrive, use]) {
      sign();
      addEventListener("pageshow", sign);
    }
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, use, { capture: true });
    addEventListener("pagehide", () => {
      note(THIS_TAB, { folder: this.present, time: Date.now() });
      note(ANY_TAB, { folder: this.present, time: 0 });
    });
    // A tab that closes says that nobody is here, and this one may know better.
    addEventListener("storage", ({ key }) => {
      const isInUse = Date.now() - lastUse < ANY_TAB.lastsMs;
      if (key === ANY_TAB.key && isInUse && recall(ANY_TAB) === null)
        note(ANY_TAB, { folder: this.present, time: lastUse });
    });
    this.erasures.onmessage = ({ data }) => {
      if (data === folder) this.eraseAndLeave(folder);
    };
  }

  newFolder(): string {
    return `student/${uniqueId()}/`;
  }

  switchTo(folder: string): void {
    this.present = folder;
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
    this.all.write(folder + NAME, name.trim());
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
      for (const key of this.all.keys(folder)) if (folderOf(key) === folder && key !== IN_USE) this.all.remove(key);
    };
    removeKeys();
    // A check may still end, and save its result, before the page has gone.
    addEventListener("pagehide", removeKeys);
    this.startAfresh();
  }
}

function wasAsked(): boolean {
  return isRecord(history.state) && history.state.wasAsked === true;
}

function note({ storage, key }: typeof THIS_TAB, sighting: Sighting): void {
  try {
    storage().setItem(key, JSON.stringify(sighting));
  } catch {
    // The page then asks, and the Store says if work cannot be saved.
  }
}

function recall({ storage, key, lastsMs }: typeof THIS_TAB): string | null {
  try {
    const { folder, time = Date.now() } = JSON.parse(storage().getItem(key) ?? "") as Sighting;
    return isText(folder) && Date.now() - time < lastsMs ? folder : null;
  } catch {
    return null;
  }
}
