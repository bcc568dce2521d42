// The worker: all that could take long runs here, so that the page never freezes.
import { downloads, loadAsset } from "./assets"; // first: the compiler needs its fetch
import type { FromWorker, ToWorker } from "../protocol";
import { Compiler, type Toolkit } from "./compiler";
import { Judge, type Listener } from "./judge";
import { loadTools } from "./llvm";

const tell = (message: FromWorker): void => postMessage(message);
const loadJson = async <Value>(name: string): Promise<Value> =>
  JSON.parse(new TextDecoder().decode(await loadAsset(name)));

downloads.onProgress = (loaded, total) => tell({ type: "progress", loaded, total });
downloads.onProgress(0, 0);

async function startJudge(): Promise<Judge> {
  const [binary, setUp] = await Promise.all([loadAsset("judge.wasm"), loadJson<object>("lab.json")]);
  const judge = await Judge.start(binary);
  judge.ask({ op: "setUp", ...setUp }, (message) => {
    if (message.type === "failed") throw new Error(message.message);
  });
  return judge;
}

async function startCompiler(): Promise<Compiler> {
  const [toolkit, prelude, runtime] = await Promise.all([
    loadJson<Toolkit>("toolkit.json"),
    loadAsset("prelude.pch"),
    loadAsset("runtime.o"),
    loadTools(),
  ]);
  return new Compiler(toolkit, new Uint8Array(prelude), new Uint8Array(runtime));
}

/** Each compile leaves some 100 MB of garbage, which the browser is slow to notice. It does notice
 * a large buffer, though one that is never touched takes no memory. */
function promptCollection(): void {
  try {
    new ArrayBuffer(2 ** 28);
  } catch {
    // No room even for that, so it has collected already.
  }
}

const started = startJudge();
const ready = Promise.all([started, startCompiler()]).then(([judge, compiler]) => Object.assign(judge, { compiler }));
ready.then(
  () => tell({ type: "ready" }),
  (error: Error) => tell({ type: "broken", message: error.message }),
);

addEventListener("message", async ({ data: request }: MessageEvent<ToWorker>) => {
  const judge = await (request.op === "open" ? started : ready).catch(() => null);
  const listener: Listener = (message) => tell({ ...message, id: request.id } as FromWorker);
  try {
    if (request.op === "open") judge?.open(request.files, listener);
    else judge?.ask(request, listener);
  } catch (error) {
    tell({ type: "failed", id: request.id, message: String(error) });
  }
  setTimeout(promptCollection);
});
