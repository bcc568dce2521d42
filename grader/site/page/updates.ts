// Keeps the site for use offline, and offers a way on when an update has broken the download.
// worker/service-worker.ts is the other side.
import { find } from "./dom";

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

/** Is that a copy of the site's page, of another version than the one with this worker? */
async function isOtherVersion(getPage: () => Promise<Response | undefined>, worker: string): Promise<boolean> {
  try {
    const text = await (await getPage())?.text();
    return text !== undefined && text.includes('id="lab-editor"') && !text.includes(worker);
  } catch {
    return false;
  }
}

/** Only a reload keeps the student's work open with no question. */
function reloadAs(address: string): void {
  history.replaceState(null, "", address);
  location.reload();
}

export async function explainBreak(worker: string): Promise<void> {
  const [retry, reload, earlier] = [find("#lab-retry"), find("#lab-reload"), find("#lab-earlier")];
  retry.hidden = false;
  reload.hidden = true;
  earlier.hidden = true;
  // The query keeps the service worker from answering with its own copy.
  if (await isOtherVersion(() => fetch("index.html?newest", { cache: "no-store" }), worker)) {
    find("#lab-broken span").textContent = "This site has been updated. Reload, your work is saved.";
    retry.hidden = true;
    reload.hidden = false;
    reload.onclick = () => reloadAs(".");
  } else if (await isOtherVersion(() => caches.match("index.html"), worker)) {
    earlier.hidden = false;
    earlier.onclick = () => reloadAs(STORED);
  }
}
