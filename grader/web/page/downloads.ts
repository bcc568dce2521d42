import type { Files, Site } from "../protocol";
import { make } from "./dom";
import { changesFrom } from "./files";
import { zip } from "./zip";

// Safari reads the address some time after the click.
const RELEASE_DELAY_MS = 60_000;

function save(name: string, blob: Blob): void {
  const link = make("a", "");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_DELAY_MS);
}

export function downloadReport(report: string): void {
  save("score.json", new Blob([report], { type: "application/json" }));
}

export function downloadWork(site: Site, files: Files): void {
  const source = files[site.source];
  const handIn = { [site.source]: source, ...changesFrom(site.skeleton, files) };
  if (Object.keys(handIn).length > 1) save(site.source.replace(/\.\w+$/, ".zip"), zip(handIn));
  // As text/plain, some browsers would add .txt to the name.
  else save(site.source, new Blob([source], { type: "application/octet-stream" }));
}
