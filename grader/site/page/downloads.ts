import { strToU8, zipSync } from "fflate";
import type { Files, Site } from "../protocol";
import { make } from "./dom";
import { filesToHandIn } from "./files";
import type { History } from "./history";
import { HISTORY_FILE, historyText } from "./history_file";

// Safari reads the address some time after the click.
const RELEASE_DELAY_MS = 60_000;

export function save(name: string, blob: Blob): void {
  const link = make("a", "");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_DELAY_MS);
}

function zip(files: Files): Blob {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)] as const);
  const archive = zipSync(Object.fromEntries(entries), { level: 0 });
  return new Blob([archive.slice()], { type: "application/zip" });
}

export function downloadReport(report: string): void {
  save("score.json", new Blob([report], { type: "application/json" }));
}

export function downloadWork(site: Site, files: Files, history: History): void {
  const handIn = filesToHandIn(site, files);
  // It comes last, so that the work can be read even from a zip that was cut short.
  if (site.handsInHistory) handIn[HISTORY_FILE] = historyText(site, history);
  if (Object.keys(handIn).length > 1) save(site.source.replace(/\.\w+$/, ".zip"), zip(handIn));
  // As text/plain, some browsers would add .txt to the name.
  else save(site.source, new Blob([handIn[site.source]], { type: "application/octet-stream" }));
}
