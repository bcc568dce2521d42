// Says so if the page's script does not start: if it is missing, cut off or stalled, or throws.
// This stands in index.html itself, so it needs no download of its own, and cannot use dom.js.

const PATIENCE_MS = 15_000;
const REFETCH_PATIENCE_MS = 3000;

/** main.ts marks the page as started, which takes the message away if the script was only slow. */
function giveUp(): void {
  document.body.dataset.page ??= "failed";
}

/** A reload alone would take a broken script from the browser's cache again. */
async function reload(): Promise<void> {
  const [{ src }] = document.scripts;
  try {
    await (await fetch(src, { cache: "reload", signal: AbortSignal.timeout(REFETCH_PATIENCE_MS) })).blob();
  } catch {
    // The reload tries once more.
  }
  location.reload();
}

// By this event, the script has either run or failed.
addEventListener("DOMContentLoaded", giveUp);
setTimeout(giveUp, PATIENCE_MS);
document.querySelector("#lab-failed button")?.addEventListener("click", reload);
