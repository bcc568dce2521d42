// The worker: all that could take long runs here, so that the page never freezes.
import { tell } from "./assets"; // first: the compiler needs its fetch
import { messageOf, type ToWorker } from "../protocol";
import { loadCompiler } from "./compiler";
import { ask, loadJudge } from "./judge";

/** Each compile leaves some 100 MB of garbage, which the browser is slow to notice. It does notice
 * a large buffer, though one that is never touched takes no memory. */
function promptCollection(): void {
  try {
    new ArrayBuffer(2 ** 28);
  } catch {
    // No room even for that, so it has collected already.
  }
}

tell({ op: "progress", loaded: 0, total: 0 });
const judgeLoaded = loadJudge();
const allLoaded = Promise.all([judgeLoaded, loadCompiler()]);
allLoaded.then(
  () => tell({ op: "state", state: "ready" }),
  (error) => tell({ op: "state", state: "broken", reason: messageOf(error) }),
);

addEventListener("message", async ({ data: request }: MessageEvent<ToWorker>) => {
  const { id } = request;
  try {
    await (request.op === "open" ? judgeLoaded : allLoaded);
  } catch {
    return; // the page is told that the worker is broken, and asks again after Retry
  }
  try {
    ask(request, (reply) => tell({ ...reply, id }));
  } catch (error) {
    tell({ op: "failed", id, reason: String(error) });
  }
  setTimeout(promptCollection);
});
