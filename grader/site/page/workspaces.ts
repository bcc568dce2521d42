// Several students may use one browser. Each has a workspace: a folder of keys in local storage,
// which holds their work, history and score. This finds out whose to open.
import * as v from "valibot";
import * as store from "./storage";

export const NO_NAME = "Work with no name";
export const NAME = "name";
const HOLDS_WORK = /^(student\/[^/]+\/)?(work$|name$|history\/|damaged\/)/;
/** The folder that opens with no question, on a student's own computer. */
const OWNER = "owner";
/** What a page leaves for the next one in its tab: the folder to open, and when it left. */
const HANDOVER = `${store.PREFIX}workspace`;
const Handover = v.object({ folder: v.string(), time: v.number() });

const question = find<HTMLDialogElement>("#lab-welcome");

/** This tab's workspace, once `chooseWorkspace` has ended. */
export let folder = "";
/** The folder that a reload opens. Null while the page does not know who is here. */
let afterReload: string | null = null;

export const newFolder = (): string => `student/${store.uniqueId()}/`;
export const nameOf = (workspace: string): string => store.read(workspace + NAME, v.string()) ?? "";
export const owner = (): string | null => store.read(OWNER, v.string());

export function whenText(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
}

export function setOwner(workspace: string | null): void {
  if (workspace === null) store.remove(OWNER);
  else store.write(OWNER, workspace);
}

/** When its work was last changed, or 0. */
function changedAt(workspace: string): number {
  const work = store.read(`${workspace}work`, v.object({ revision: v.string() }));
  return parseInt(work?.revision ?? "", 36) || 0;
}

/** The workspaces that hold any work, the latest first. */
export function list(): string[] {
  const keys = store.keys("").filter((key) => HOLDS_WORK.test(key));
  return [...new Set(keys.map(store.folderOf))].sort((a, b) => changedAt(b) - changedAt(a));
}

/** Each row names a workspace, and shows nothing of its code or score. */
export function rowsOf(workspaces: string[], open: (workspace: string) => void): HTMLElement[] {
  return workspaces.map((workspace) => {
    const title = nameOf(workspace) || NO_NAME;
    const changed = changedAt(workspace);
    const when = changed ? `Changed ${whenText(changed)}` : "";
    const choose = makeButton("This is mine", () => open(workspace));
    choose.ariaLabel = `This is mine: ${title}. ${when}`;
    return make("li", make("span", title), make("span.faint", when), choose);
  });
}

/** Hides the page behind the question, which stays until `stay`. */
export function ask(workspaces: string[], open: (workspace: string) => void): void {
  const isOwn = findField("#lab-welcome-own");
  const choose = (workspace: string) => {
    if (isOwn.checked) setOwner(workspace);
    open(workspace);
  };
  afterReload = null;
  isOwn.checked = false;
  fill("#lab-welcome ol", ...rowsOf(workspaces, choose));
  find("#lab-welcome-afresh").onclick = () => choose(newFolder());
  for (const other of document.querySelectorAll("dialog")) if (other !== question) other.close();
  document.body.classList.add("lab-asking");
  // Escape would close it with no workspace chosen.
  question.onclose = () => question.showModal();
  question.showModal();
}

export const isAsking = (): boolean => question.open;

/** Goes on with this tab's workspace: it ends the question, and calls off any switch. */
export function stay(): void {
  afterReload = folder;
  question.onclose = null;
  question.close();
  document.body.classList.remove("lab-asking");
}

export function switchTo(workspace: string): void {
  afterReload = workspace;
  if (owner() !== workspace) setOwner(null);
  location.reload();
}

/** The folder that this tab showed, if the page has come by a reload. */
function beforeReload(): string | null {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const left = store.parse(sessionStorage.getItem(HANDOVER) ?? "", Handover);
    // A browser may call a restored tab a reload. But a true reload begins before the old page has left.
    const began = Math.floor(Date.now() - performance.now());
    return left && visit?.type === "reload" && began <= left.time ? left.folder : null;
  } catch {
    return null; // session storage is refused, so the page asks
  }
}

function handOver(): void {
  try {
    sessionStorage.setItem(HANDOVER, JSON.stringify({ folder: afterReload, time: Date.now() }));
  } catch {
    // The next page then asks.
  }
}

/** Sets `folder`. Nobody's work is shown until then. */
export async function chooseWorkspace(): Promise<void> {
  folder =
    beforeReload() ?? owner() ?? (list().length === 0 ? "" : await new Promise<string>((open) => ask(list(), open)));
  stay();
  addEventListener("pagehide", handOver);
}
