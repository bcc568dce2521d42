// Makes the page's parts, and joins them to its buttons.
import type { Site } from "../protocol";
import { offerBackup } from "./backup";
import { Commands } from "./commands";
import { find } from "./dom";
import { downloadReport } from "./downloads";
import { Editor } from "./editor";
import { Feedback } from "./feedback";
import { Instructions } from "./instructions";
import { History } from "./history";
import { offerHistory } from "./history_dialog";
import { Judge } from "./judge";
import { Opening } from "./opening";
import { Predict } from "./predict";
import { Result } from "./result";
import { allowForHeader } from "./scrolling";
import { Stage } from "./stage";
import { Store } from "./storage";
import { offerUploads } from "./uploads";
import { Work } from "./work";
import { askWhenRevived, chooseWorkspace, offerWorkspaces } from "./workspace_dialogs";
import { Workspaces } from "./workspaces";

const site = JSON.parse(find("#site").textContent) as Site;
// The compiler loads while the student says who they are.
const judge = new Judge(site.worker);

function showLab(workspaces: Workspaces, folder: string): void {
  workspaces.enter(folder);
  const store = new Store(folder);
  const history = new History(store, site.skeleton);
  const work = new Work(store, history, site.skeleton);
  const editor = new Editor(site, work);
  const instructions = new Instructions(site, store, work);
  const result = new Result(
    store,
    (place) => editor.goTo(place),
    () => commands.wish({ op: "quiz", isShort: true }),
  );
  const stage = new Stage(site.usualSize);
  const feedback = new Feedback({ site, work, history, editor, instructions, result, stage });
  const commands = new Commands(work, judge, feedback, new Predict(site.source, work, editor, feedback));
  const opening = new Opening(site, work, history, feedback, check);

  const size = find<HTMLInputElement>("#lab-size");
  size.max = String(site.largestSize);
  size.value = String(site.usualSize);
  size.addEventListener("keydown", (event) => {
    if (event.key === "Enter") run();
  });

  function check(): void {
    commands.wish({ op: "check" });
  }

  function run(test?: string): void {
    if (size.reportValidity()) commands.wish({ op: "run", size: size.valueAsNumber, test });
  }

  editor.onCheck = check;
  editor.onLineNumber = (place, isBackwards) => feedback.runToLine(place, isBackwards);
  commands.onOpened = (opened) => opening.take(opened);
  instructions.onCommand = (command) => {
    if (command.do === "check") return check();
    if (command.do === "hint") return commands.hint();
    // The instructions' pictures are of the size that they name, or else of the usual one.
    size.value = command.size || String(site.usualSize);
    run(command.test || undefined);
  };

  const presses: Record<string, () => void> = {
    "#lab-check": check,
    "#lab-run": () => run(),
    "#lab-hint": () => commands.hint(),
    "#lab-predict": () => commands.wish({ op: "quiz", isShort: false }),
    "#lab-stop": () => commands.stop(),
    "#lab-report": () => {
      if (feedback.report !== null) downloadReport(feedback.report);
    },
  };
  for (const [selector, press] of Object.entries(presses)) find(selector).addEventListener("click", press);

  offerUploads((files) => commands.open(files));
  offerHistory(history, work, store, site, check);
  offerBackup(site, store, work, history);
  offerWorkspaces(workspaces, folder);
  askWhenRevived(workspaces, folder, work);
}

allowForHeader();
const workspaces = new Workspaces();
// See watchdog.ts.
document.body.dataset.page = "started";
chooseWorkspace(workspaces)
  .then((folder) => showLab(workspaces, folder))
  .catch((error: unknown) => {
    document.body.dataset.page = "failed";
    reportError(error);
  });
