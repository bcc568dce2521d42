// The page's end of the worker.
import type { Answers, FromWorker, Request, Verdict } from "../protocol";
import { find, messageOf } from "./dom";
import { explainBreak, keepForOffline } from "./updates";

interface Pending {
  request: Request;
  resolve(answer: Answers[keyof Answers]): void;
  reject(error: Error): void;
  onEarly?(verdict: Verdict): void;
}

/** The worker's script is small, and its first act is to report progress. */
const SCRIPT_PATIENCE_MS = 15_000;

export class Stopped extends Error {}

export class Judge {
  state: "loading" | "ready" | "broken" = "loading";
  onState = (): void => {};
  private worker: Worker | null = null;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private scriptTimer = 0;

  constructor(private readonly url: string) {
    find("#lab-retry").addEventListener("click", () => {
      find("#lab-check").focus();
      this.start();
    });
    this.start();
    void keepForOffline();
  }

  ask<R extends Request>(request: R, onEarly?: (verdict: Verdict) => void): Promise<Answers[R["op"]]> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.pending.set(id, { request, resolve: resolve as Pending["resolve"], reject, onEarly });
      this.worker?.postMessage({ ...request, id });
    });
  }

  /** Fails all that was asked. With nothing asked, a download that is under way is left alone. */
  stop(): void {
    if (this.pending.size === 0) return;
    for (const each of this.pending.values()) each.reject(new Stopped());
    this.pending.clear();
    this.start();
  }

  private start(): void {
    this.worker?.terminate();
    showProgress(0, 0);
    this.enter("loading");
    this.scriptTimer = window.setTimeout(() => this.enter("broken", "Its script did not arrive."), SCRIPT_PATIENCE_MS);
    try {
      const worker = (this.worker = new Worker(this.url, { type: "module" }));
      worker.onmessage = (event: MessageEvent<FromWorker>) => {
        if (worker === this.worker) this.receive(event.data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        if (worker === this.worker) this.enter("broken", event.message || "Its script did not load.");
      };
      for (const [id, { request }] of this.pending) worker.postMessage({ ...request, id });
    } catch (error) {
      this.enter("broken", messageOf(error));
    }
  }

  private receive(message: FromWorker): void {
    clearTimeout(this.scriptTimer);
    if (message.type === "progress") return showProgress(message.loaded, message.total);
    if (message.type === "ready") return this.enter("ready");
    if (message.type === "broken") return this.enter("broken", message.message);
    const pending = this.pending.get(message.id);
    if (message.type === "early") return pending?.onEarly?.(message.answer);
    // What fails for want of a download is asked again after Retry.
    if (message.type === "failed" && this.state === "broken") return;
    this.pending.delete(message.id);
    if (message.type === "answer") pending?.resolve(message.answer);
    else pending?.reject(new Error(message.message));
  }

  private enter(state: Judge["state"], reason = ""): void {
    clearTimeout(this.scriptTimer);
    this.state = state;
    document.body.dataset.compiler = state;
    find("#lab-loading").hidden = state !== "loading";
    find("#lab-broken").hidden = state !== "broken";
    find("#lab-broken span").textContent = reason && `The compiler could not start. ${reason}`;
    if (state === "broken") void explainBreak(this.url);
    if (state === "ready") void keepForOffline();
    this.onState();
  }
}

function showProgress(loaded: number, total: number): void {
  const bar = find<HTMLProgressElement>("#lab-loading progress");
  const megabytes = (bytes: number) => Math.round(bytes / 1e6);
  if (total > 0) bar.value = loaded / total;
  else bar.removeAttribute("value");
  find("#lab-loading span").textContent = total > 0 ? `${megabytes(loaded)} of ${megabytes(total)} MB` : "";
}
