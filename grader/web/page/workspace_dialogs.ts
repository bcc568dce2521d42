// Asks whose work to open, and lets a student leave a shared computer.
import { button, find, make, whenText } from "./dom";
import type { Workspace, Workspaces } from "./workspaces";

/** Each row names a workspace, and shows nothing of its code or score. */
function rowsOf(stored: Workspace[], open: (folder: string) => void): HTMLElement[] {
  return stored.map(({ folder, name, changed }) => {
    const title = name || "Work with no name";
    const when = Number.isNaN(changed) ? "" : `Changed ${whenText(changed)}`;
    const choose = button("This is mine", () => open(folder));
    choose.setAttribute("aria-label", `This is mine: ${title}. ${when}`);
    return make("li", "", make("span", "", title), make("span", "faint", when), choose);
  });
}

/** The folder of the student who is here. Nobody's work is shown until that is known. */
export async function chooseWorkspace(workspaces: Workspaces): Promise<string> {
  const known = workspaces.recognise();
  if (known !== null) return known;
  const dialog = find<HTMLDialogElement>("#lab-welcome");
  workspaces.markAsked();
  const folder = await new Promise<string>((choose) => {
    find("#lab-welcome ol").replaceChildren(...rowsOf(workspaces.list(), choose));
    find("#lab-welcome-afresh").addEventListener("click", () => choose(workspaces.newFolder()));
    // Escape must not leave a page with nothing on it.
    dialog.onclose = () => dialog.showModal();
    dialog.showModal();
  });
  dialog.onclose = null;
  dialog.close();
  if (find<HTMLInputElement>("#lab-welcome-own").checked) workspaces.setOwner(folder);
  return folder;
}

export function offerWorkspaces(workspaces: Workspaces, folder: string): void {
  const dialog = find<HTMLDialogElement>("#lab-computer");
  const name = find<HTMLInputElement>("#lab-name");
  const isOwn = find<HTMLInputElement>("#lab-own");
  const warning = find("#lab-erase-warning");

  find("#lab-shared").addEventListener("click", () => {
    const others = workspaces.list().filter((each) => each.folder !== folder);
    find("#lab-others").hidden = others.length === 0;
    find("#lab-others ol").replaceChildren(...rowsOf(others, (other) => workspaces.switchTo(other)));
    name.value = workspaces.nameOf(folder);
    isOwn.checked = workspaces.owner() === folder;
    warning.hidden = true;
    dialog.showModal();
  });
  name.addEventListener("input", () => workspaces.rename(folder, name.value));
  isOwn.addEventListener("change", () => workspaces.setOwner(isOwn.checked ? folder : null));
  find("#lab-computer-close").addEventListener("click", () => dialog.close());
  find("#lab-afresh").addEventListener("click", () => workspaces.startAfresh());
  find("#lab-erase").addEventListener("click", () => void (warning.hidden = false));
  find("#lab-erase-download").addEventListener("click", () => find("#lab-download").click());
  find("#lab-erase-now").addEventListener("click", () => workspaces.erase(folder));
}
