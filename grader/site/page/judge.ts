// The page's end of the worker.
import { type Answers, type FromWorker, messageOf, type Request, type Verdict } from "../protocol";
import { site } from "./files";
import { explainBreak, keepForOffline } from "./updates";

type State = "loading" | "ready" | "broken";

interface Pending {
  request: Request;
  resolve(answer: unknown): void;
  reject(error: Error): void;
  onEarly?(verdict: Verdict): void;
}

/** The worker's script is small, and its first act is to report progress. */
const SCRIPT_PATIENCE_MS = 15_000;

export const STOPPED = new Error("The student pressed Stop.");

export let state: State;
let stateListener: (() => void) | undefined;
let worker: Worker | undefined;
const pending = new Map<number, Pending>();
let lastId = 0;
let scriptTimer = 0;

export function onState(listener: () => void): void {
  stateListener = listener;
}

export function ask<R extends Request>(request: R, onEarly?: Pending["onEarly"]): Promise<Answers[R["op"]]> {
  return new Promise((resolve, reject) => {
    pending.set(++lastId, { request, resolve, reject, onEarly });
    worker?.postMessage({ ...request, id: lastId });
  });
}

/** Fails all that was asked. With nothing asked, a download that is under way is left alone. */
export function stop(): void {
  if (pending.size === 0) return;
  for (const { reject } of pending.values()) reject(STOPPED);
  pending.clear();
  start();
}

function start(): void {
  worker?.terminate();
  showProgress(0, 0);
  enter("loading");
  scriptTimer = window.setTimeout(() => enter("broken", "Its script did not arrive."), SCRIPT_PATIENCE_MS);
  try {
    worker = new Worker(site.worker, { type: "module" });
    worker.onmessage = ({ target, data }) => {
      if (target === worker) receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (event.target === worker) enter("broken", event.message || "Its script did not load.");
    };
    for (const [id, { request }] of pending) worker.postMessage({ ...request, id });
  } catch (error) {
    enter("broken", messageOf(error));
  }
}

function receive(message: FromWorker): void {
  clearTimeout(scriptTimer);
  if (message.op === "progress") return showProgress(message.loaded, message.total);
  if (message.op === "state") return enter(message.state, message.reason);
  const asked = pending.get(message.id);
  if (message.op === "early") return asked?.onEarly?.(message.answer);
  // What fails for want of a download is asked again after Retry.
  if (message.op === "failed" && state === "broken") return;
  pending.delete(message.id);
  if (message.op === "answer") asked?.resolve(message.answer);
  else asked?.reject(new Error(message.reason));
}

function enter(next: State, reason = ""): void {
  clearTimeout(scriptTimer);
  document.body.dataset.compiler = state = next;
  show("#lab-loading", state === "loading");
  show("#lab-broken", state === "broken");
  fill("#lab-broken span", reason && `The compiler could not start. ${reason}`);
  if (state === "broken") void explainBreak();
  if (state === "ready") void keepForOffline();
  stateListener?.();
}

function showProgress(loaded: number, total: number): void {
  const bar = find<HTMLProgressElement>("#lab-loading progress");
  if (total > 0) bar.value = loaded / total;
  else bar.removeAttribute("value");
  fill("#lab-loading span", total > 0 ? `${Math.round(loaded / 1e6)} of ${Math.round(total / 1e6)} MB` : "");
}

onClick("#lab-retry", () => {
  find("#lab-check").focus();
  start();
});
start();
void keepForOffline();
