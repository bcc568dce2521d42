// Lets a student name their workspace, change to another, or erase it.
import * as store from "./storage";
import * as work from "./work";
import * as workspaces from "./workspaces";

const { folder } = workspaces;
const NAME_KEY = folder + workspaces.NAME;
const dialog = find<HTMLDialogElement>("#lab-computer");
const name = findField("#lab-name");
const isOwn = findField("#lab-own");
/** Every tab that shows an erased workspace leaves it, so none can save it again. */
const erasures = new BroadcastChannel(`${store.PREFIX}erased`);

function drawName(): void {
  const given = workspaces.nameOf(folder);
  for (const label of document.querySelectorAll(".lab-whose"))
    label.textContent = given ? `${given}'s work` : workspaces.NO_NAME;
}

function startAfresh(): void {
  workspaces.switchTo(workspaces.newFolder());
}

function eraseAndLeave(): void {
  const erase = () => {
    for (const key of store.keys(folder)) if (store.folderOf(key) === folder) store.remove(key);
  };
  erase();
  // A check may still end, and save its result, before the page has gone.
  addEventListener("pagehide", erase);
  startAfresh();
}

drawName();
store.watch(NAME_KEY, drawName);
name.oninput = () => {
  if (name.value.trim() === "") store.remove(NAME_KEY);
  else store.write(NAME_KEY, name.value.trim());
  drawName();
};
isOwn.onchange = () => workspaces.setOwner(isOwn.checked ? folder : null);

onClick("#lab-shared, #lab-whose", () => {
  const others = workspaces.list().filter((each) => each !== folder);
  show("#lab-others", others.length > 0);
  fill("#lab-others ol", ...workspaces.rowsOf(others, workspaces.switchTo));
  name.value = workspaces.nameOf(folder);
  isOwn.checked = workspaces.owner() === folder;
  show("#lab-erase-warning", false);
  dialog.showModal();
});
// A student with unsaved work can refuse to leave the page, which calls a switch off.
dialog.onclose = () => {
  if (!workspaces.isAsking()) workspaces.stay();
};
onClick("#lab-computer-close", () => dialog.close());
onClick("#lab-afresh", startAfresh);
onClick("#lab-erase", () => show("#lab-erase-warning", true));
onClick("#lab-erase-now", () => {
  erasures.postMessage(folder);
  eraseAndLeave();
});
erasures.onmessage = ({ data }) => {
  if (data === folder) eraseAndLeave();
};

// Back can revive the page just as it was left, for whoever is here by then.
window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || workspaces.owner() === folder) return;
  const choices = workspaces.list();
  // Work that could not be saved is in this page alone.
  if (!work.isSaved && !choices.includes(folder)) choices.unshift(folder);
  if (choices.length > 0)
    workspaces.ask(choices, (chosen) => (chosen === folder ? workspaces.stay() : workspaces.switchTo(chosen)));
});
