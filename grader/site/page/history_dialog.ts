import type { Files, Site } from "../protocol";
import { button, find, make, whenText } from "./dom";
import { save } from "./downloads";
import { changesFrom, sameFiles } from "./files";
import { bestOf, type History, wasChecked } from "./history";
import type { Store } from "./storage";
import type { Work } from "./work";

/** Its text is put on the page only when it is opened, since a history can be long. */
function previewOf(files: Files): HTMLElement {
  const preview = make("details", "", make("summary", "faint", "Preview"));
  const fill = () => {
    for (const [name, text] of Object.entries(files)) {
      const listing = make("pre", "", text);
      listing.tabIndex = 0;
      preview.append(make("b", "", name), listing);
    }
  };
  preview.addEventListener("toggle", fill, { once: true });
  return preview;
}

export function offerHistory(
  history: History,
  work: Work,
  store: Store,
  { skeleton, handsInHistory }: Site,
  onRestored: () => void,
): void {
  const dialog = find<HTMLDialogElement>("#lab-versions");
  const makeRoom = find("#lab-make-room");
  const damaged = find("#lab-damaged");

  function row(when: string, label: string, files: Files, isBest: boolean, isHandedIn: boolean): HTMLElement {
    const goBack = button("Go back", () => {
      work.replace(files, "Before going back");
      dialog.close();
      onRestored();
    });
    goBack.setAttribute("aria-label", `Go back to ${label}, ${when}`);
    return make(
      "li",
      isBest ? "lab-best" : "",
      make("span", "faint", when),
      make(
        "span",
        "",
        label,
        isBest ? make("strong", "good", " ★ Best") : "",
        isHandedIn ? make("strong", "lab-handed-in", " Goes into your download") : "",
      ),
      sameFiles(files, work.files) ? make("span", "faint", "In the editor") : goBack,
      previewOf(files === skeleton ? files : changesFrom(skeleton, files)),
    );
  }

  function draw(): void {
    const versions = history.versions();
    const best = bestOf(versions);
    const rows = versions.map((each) =>
      row(whenText(each.time), each.label, history.filesOf(each), each === best, handsInHistory && wasChecked(each)),
    );
    find("#lab-versions ol").replaceChildren(...rows, row("At the start", "As handed out", skeleton, false, false));
    makeRoom.hidden = store.trouble !== "full";
    damaged.hidden = store.damaged().length === 0;
  }

  find("#lab-history-notice").hidden = find("#lab-versions-handed-in").hidden = !handsInHistory;
  for (const opener of ["#lab-history", "#lab-history-shown"]) {
    find(opener).addEventListener("click", () => {
      draw();
      dialog.showModal();
    });
  }
  find("#lab-versions-close").addEventListener("click", () => dialog.close());
  damaged.addEventListener("click", () => save("damaged.txt", new Blob([store.damaged().join("\n\n")])));
  makeRoom.addEventListener("click", () => {
    history.makeRoom();
    work.save();
    draw();
  });
}
