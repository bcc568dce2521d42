// Download work. A browser may erase what it stores, so this also asks it not to, and reminds the student.
import { strToU8, zipSync } from "fflate";
import { changesOf, Files, filesToHandIn, sameFiles, site, skeleton, source } from "./files";
import { versions } from "./history";
import { historyText } from "./history_file";
import { notify, withdraw } from "./notices";
import * as store from "./storage";
import * as work from "./work";
import { folder } from "./workspaces";

/** The work as it was last downloaded, as `changesOf` gives it. */
const KEY = `${folder}downloaded`;
const HALF_A_DAY_MS = 12 * 60 * 60 * 1000;

let hasAskedToPersist = false;

function isAtRisk(): boolean {
  return !work.isPresent(skeleton) && !sameFiles(changesOf(work.files), store.read(KEY, Files) ?? {});
}

function draw(): void {
  show("#lab-reminder", isAtRisk());
  show("#lab-handing-in", !isAtRisk());
  if (!isAtRisk()) withdraw("backup");
}

function downloadWork(): void {
  const files = filesToHandIn(work.files);
  // It comes last, so that the work can be read even from a zip that was cut short.
  if (site.handsInHistory) files["nqlab-history.json"] = historyText();
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  if (entries.length === 1) download(source, files[source]);
  else download("nqueens.zip", zipSync(Object.fromEntries(entries), { level: 0 }).slice(), "application/zip");
  store.keep(KEY, changesOf(work.files));
  draw();
}

onClick("#lab-download, #lab-erase-download", downloadWork);
store.watch(KEY, draw);
work.onChange(() => {
  draw();
  // Firefox puts this question to the student, so it waits until there is work to keep.
  if (!hasAskedToPersist) void navigator.storage?.persist?.().catch(() => false);
  hasAskedToPersist = true;
});
draw();

const lastVisit = versions().at(0)?.time ?? Date.now();
if (isAtRisk() && Date.now() - lastVisit > HALF_A_DAY_MS)
  notify("backup", "The only copy of your latest work is in this browser.", { "Download work": downloadWork });
