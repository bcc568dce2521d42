// A browser may erase what it stores. This asks it not to, and reminds the student to download the work.
import type { Site } from "../protocol";
import { find } from "./dom";
import { downloadWork } from "./downloads";
import { changesFrom, isFiles, sameFiles } from "./files";
import type { History } from "./history";
import { notify, withdraw } from "./notices";
import type { Store } from "./storage";
import type { Work } from "./work";

/** The work as it was last downloaded, as `changesFrom` gives it. */
const KEY = "downloaded";
const HALF_A_DAY_MS = 12 * 60 * 60 * 1000;

export function offerBackup(site: Site, store: Store, work: Work, history: History): void {
  const reminder = find("#lab-reminder");
  let hasAskedToPersist = false;

  function isAtRisk(): boolean {
    const changes = changesFrom(site.skeleton, work.files);
    return !sameFiles(changes, {}) && !sameFiles(changes, store.read(KEY, isFiles) ?? {});
  }

  function draw(): void {
    reminder.hidden = !isAtRisk();
    find("#lab-handing-in").hidden = !reminder.hidden;
    if (reminder.hidden) withdraw("backup");
  }

  function download(): void {
    downloadWork(site, work.files, history);
    store.keep(KEY, changesFrom(site.skeleton, work.files));
    draw();
  }

  find("#lab-download").addEventListener("click", download);
  store.watch(KEY, draw);
  work.onChange(() => {
    draw();
    // Firefox puts this question to the student, so it waits until there is work to keep.
    if (!hasAskedToPersist) void navigator.storage?.persist?.().catch(() => false);
    hasAskedToPersist = true;
  });
  draw();

  const lastVisit = history.versions().at(0)?.time ?? Date.now();
  if (isAtRisk() && Date.now() - lastVisit > HALF_A_DAY_MS) {
    notify("backup", "The only copy of your latest work is in this browser.", { "Download work": download });
  }
}
