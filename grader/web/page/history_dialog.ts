import type { Files } from "../protocol";
import { button, find, make } from "./dom";
import { save } from "./downloads";
import { sameFiles } from "./files";
import type { History } from "./history";
import type { Store } from "./storage";
import type { Work } from "./work";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export function offerHistory(history: History, work: Work, store: Store, skeleton: Files): void {
  const dialog = find<HTMLDialogElement>("#lab-versions");
  const makeRoom = find("#lab-make-room");
  const damaged = find("#lab-damaged");

  function row(when: string, label: string, files: Files, isBest: boolean): HTMLElement {
    const goBack = button("Go back", () => {
      work.replace(files, "Before going back");
      dialog.close();
    });
    goBack.setAttribute("aria-label", `Go back to ${label}, ${when}`);
    return make(
      "li",
      isBest ? "lab-best" : "",
      make("span", "faint", when),
      make("span", "", label, isBest ? make("strong", "good", " ★ Best") : ""),
      sameFiles(files, work.files) ? make("span", "faint", "In the editor") : goBack,
    );
  }

  function draw(): void {
    const best = history.best();
    const rows = history
      .versions()
      .map((each) => row(WHEN.format(each.time), each.label, history.filesOf(each), each === best));
    find("#lab-versions ol").replaceChildren(...rows, row("At the start", "As handed out", skeleton, false));
    makeRoom.hidden = store.trouble !== "full";
    damaged.hidden = store.damaged().length === 0;
  }

  find("#lab-history").addEventListener("click", () => {
    draw();
    dialog.showModal();
  });
  find("#lab-versions-close").addEventListener("click", () => dialog.close());
  damaged.addEventListener("click", () => save("damaged.txt", new Blob([store.damaged().join("\n\n")])));
  makeRoom.addEventListener("click", () => {
    history.makeRoom();
    work.save();
    draw();
  });
}
