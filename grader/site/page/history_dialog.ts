// Lists the earlier versions, and goes back to one.
import { check } from "./commands";
import { changesOf, type Files, filesOf, site, skeleton } from "./files";
import * as history from "./history";
import * as store from "./storage";
import * as work from "./work";
import { folder, whenText } from "./workspaces";

const dialog = find<HTMLDialogElement>("#lab-versions");

/** Its text is put on the page only when it is opened, since a history can be long. */
function previewOf(files: Files): HTMLElement {
  const preview = make("details", make("summary.faint", "Preview"));
  preview.ontoggle = () => {
    preview.ontoggle = null;
    for (const [name, text] of Object.entries(files))
      preview.append(make("b", name), Object.assign(make("pre", text), { tabIndex: 0 }));
  };
  return preview;
}

function row(when: string, label: string, files: Files, isBest = false, isHandedIn = false): HTMLElement {
  const goBack = makeButton("Go back", () => {
    work.replace(files, "Before going back");
    dialog.close();
    check();
  });
  goBack.ariaLabel = `Go back to ${label}, ${when}`;
  const title = make("span", label);
  if (isBest) title.append(make("strong.good", " ★ Best"));
  if (isHandedIn) title.append(make("strong.lab-handed-in", " Goes into your download"));
  return make(
    isBest ? "li.lab-best" : "li",
    make("span.faint", when),
    title,
    work.isPresent(files) ? make("span.faint", "In the editor") : goBack,
    previewOf(files === skeleton ? files : changesOf(files)),
  );
}

function draw(): void {
  const versions = history.versions();
  const best = history.bestOf(versions);
  const rows = versions.map((each) =>
    row(whenText(each.time), each.label, filesOf(each), each === best, site.handsInHistory && history.wasChecked(each)),
  );
  fill("#lab-versions ol", ...rows, row("At the start", "As handed out", skeleton));
  show("#lab-make-room", store.trouble === "full");
  show("#lab-damaged", store.damaged(folder).length > 0);
}

show("#lab-history-notice", site.handsInHistory);
show("#lab-versions-handed-in", site.handsInHistory);
onClick("#lab-history, #lab-history-shown", () => {
  draw();
  dialog.showModal();
});
onClick("#lab-versions-close", () => dialog.close());
onClick("#lab-damaged", () => download("damaged.txt", store.damaged(folder).join("\n\n")));
onClick("#lab-make-room", () => {
  history.makeRoom();
  work.save();
  draw();
});
