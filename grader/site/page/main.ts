// Starts the page. Each part of it is a module, which joins itself to its buttons when it is imported.
// The player's scripts come before it, so Player and the helpers of tutor/player/dom.js are global.
import { measureHeader } from "./scrolling";
import "./judge"; // the compiler loads while the student says who they are
import { chooseWorkspace } from "./workspaces";

new ResizeObserver(measureHeader).observe(find(".lab-top"));
// See watchdog.ts.
document.body.dataset.page = "started";
chooseWorkspace()
  .then(() => import("./lab"))
  .catch((error: unknown) => {
    document.body.dataset.page = "failed";
    reportError(error);
  });
