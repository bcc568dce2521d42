// Asks whose work to open, and lets a student leave a shared computer.
import { button, find, make, whenText } from "./dom";
import type { Work } from "./work";
import type { Workspace, Workspaces } from "./workspaces";

const NO_NAME = "Work with no name";

/** Each row names a workspace, and shows nothing of its code or score. */
function rowsOf(stored: Workspace[], open: (folder: string) => void): HTMLElement[] {
  return stored.map(({ folder, name, changed }) => {
    const title = name || NO_NAME;
    const when = Number.isNaN(changed) ? "" : `Changed ${whenText(changed)}`;
    const choose = button("This is mine", () => open(folder));
    choose.setAttribute("aria-label", `This is mine: ${title}. ${when}`);
    return make("li", "", make("span", "", title), make("span", "faint", when), choose);
  });
}

/** Hides the page behind the question, which stays until `stopAsking`. */
function ask(workspaces: Workspaces, stored: Workspace[], open: (folder: string) => void): void {
  const dialog = find<HTMLDialogElement>("#lab-welcome");
  const isOwn = find<HTMLInputElement>("#lab-welcome-own");
  const choose = (folder: string) => {
    if (isOwn.checked) workspaces.setOwner(folder);
    open(folder);
  };
  isOwn.checked = false;
  find("#lab-welcome ol").replaceChildren(...rowsOf(stored, choose));
  find("#lab-welcome-afresh").onclick = () => choose(workspaces.newFolder());
  for (const other of document.querySelectorAll("dialog")) if (other !== dialog) other.close();
  document.body.classList.add("lab-asking");
  // Escape is no answer.
  dialog.onclose = () => dialog.showModal();
  dialog.showModal();
}

function stopAsking(): void {
  const dialog = find<HTMLDialogElement>("#lab-welcome");
  dialog.onclose = null;
  dialog.close();
  document.body.classList.remove("lab-asking");
}

/** The folder of the student who is here. Nobody's work is shown until that is known. */
export async function chooseWorkspace(workspaces: Workspaces): Promise<string> {
  const known = workspaces.beforeReload() ?? workspaces.owner();
  if (known !== null) return known;
  const stored = workspaces.list();
  if (stored.length === 0) return "";
  const folder = await new Promise<string>((choose) => ask(workspaces, stored, choose));
  stopAsking();
  return folder;
}

/** Back can revive the page just as it was left, for whoever is here by then. */
export function askWhenRevived(workspaces: Workspaces, folder: string, work: Work): void {
  function open(chosen: string): void {
    if (chosen !== folder) return workspaces.switchTo(chosen);
    workspaces.afterReload = folder;
    stopAsking();
  }

  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted || workspaces.owner() === folder) return;
    const stored = workspaces.list();
    const isListed = stored.some((each) => each.folder === folder);
    // Work that could not be saved is in this page alone.
    if (!isListed && !work.isSaved) stored.unshift(workspaces.describe(folder));
    if (stored.length === 0) return;
    workspaces.afterReload = null;
    ask(workspaces, stored, open);
  });
}

export function offerWorkspaces(workspaces: Workspaces, folder: string): void {
  const dialog = find<HTMLDialogElement>("#lab-computer");
  const name = find<HTMLInputElement>("#lab-name");
  const isOwn = find<HTMLInputElement>("#lab-own");
  const warning = find("#lab-erase-warning");

  function drawName(): void {
    const given = workspaces.nameOf(folder);
    for (const label of document.querySelectorAll(".lab-whose"))
      label.textContent = given ? `${given}'s work` : NO_NAME;
  }

  function show(): void {
    const others = workspaces.list().filter((each) => each.folder !== folder);
    find("#lab-others").hidden = others.length === 0;
    find("#lab-others ol").replaceChildren(...rowsOf(others, (other) => workspaces.switchTo(other)));
    name.value = workspaces.nameOf(folder);
    isOwn.checked = workspaces.owner() === folder;
    warning.hidden = true;
    dialog.showModal();
  }

  drawName();
  workspaces.watchName(folder, drawName);
  for (const opener of ["#lab-shared", "#lab-whose"]) find(opener).addEventListener("click", show);
  name.addEventListener("input", () => {
    workspaces.rename(folder, name.value);
    drawName();
  });
  isOwn.addEventListener("change", () => workspaces.setOwner(isOwn.checked ? folder : null));
  // A student with unsaved work can refuse to leave the page, which calls a switch off.
  dialog.addEventListener("close", () => {
    if (workspaces.afterReload !== null) workspaces.afterReload = folder;
  });
  find("#lab-computer-close").addEventListener("click", () => dialog.close());
  find("#lab-afresh").addEventListener("click", () => workspaces.startAfresh());
  find("#lab-erase").addEventListener("click", () => void (warning.hidden = false));
  find("#lab-erase-download").addEventListener("click", () => find("#lab-download").click());
  find("#lab-erase-now").addEventListener("click", () => workspaces.erase(folder));
}
