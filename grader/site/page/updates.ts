// Keeps the site for use offline, and offers a way on when an update has broken the download.
// worker/service-worker.ts is the other side.
import { site } from "./files";

const STORED = "?stored";

/** Call it again once every file has arrived: only then can this version replace a stored one. */
export async function keepForOffline(): Promise<void> {
  // The stored version is for this visit only.
  if (location.search === STORED) history.replaceState(null, "", ".");
  try {
    await (await navigator.serviceWorker.register("service-worker.js")).update();
  } catch {
    // Private windows and plain HTTP have no service workers. The lab then needs the network.
  }
}

/** Is that a copy of the site's page, of another version than this? */
async function isOtherVersion(getPage: () => Promise<Response | undefined>): Promise<boolean> {
  try {
    const text = (await (await getPage())?.text()) ?? "";
    return text.includes('id="lab-editor"') && !text.includes(site.worker);
  } catch {
    return false; // there is no network or no cache, so Retry is all that can be offered
  }
}

/** It reloads, since after any other navigation the page would ask whose work to open. */
function reloadAs(address: string): void {
  history.replaceState(null, "", address);
  location.reload();
}

export async function explainBreak(): Promise<void> {
  show("#lab-retry", true);
  show("#lab-reload", false);
  show("#lab-earlier", false);
  // The query keeps the service worker from answering with its own copy.
  if (await isOtherVersion(() => fetch("index.html?newest", { cache: "no-store" }))) {
    fill("#lab-broken span", "This site has been updated. Reload, your work is saved.");
    show("#lab-retry", false);
    show("#lab-reload", true);
  } else {
    show("#lab-earlier", await isOtherVersion(() => caches.match("index.html")));
  }
}

onClick("#lab-reload", () => reloadAs("."));
onClick("#lab-earlier", () => reloadAs(STORED));
