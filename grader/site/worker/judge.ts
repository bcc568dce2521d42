// The judge, and the host's half of what it asks for. judge/bridge.hpp is the other side.
import createJudge, { type JudgeModule } from "judge-module";
import type { Compiler, Job } from "./compiler";
import { OpenedFiles } from "./files";
import { Student } from "./student";

type FromJudge =
  | ({ op: "compile" } & Job)
  | { op: "play"; id: number; scenario: string; options: number[] }
  | { op: "free" | "loadFile" | "listArchive"; id: number }
  | { op: "takeBytes" }
  | { op: "early" | "answer"; answer: { run?: unknown } | null }
  | { op: "failed"; message: string };

export type Listener = (
  message: { type: "early" | "answer"; answer: unknown } | { type: "failed"; message: string },
) => void;

export class Judge {
  compiler: Compiler | null = null;
  private module!: JudgeModule;
  private listener: Listener = () => undefined;
  private readonly students = new Map<number, Student>();
  private builds = 0;
  private opened = new OpenedFiles([]);
  /** What the latest loadFile read. Bytes travel apart from the JSON that says whether it worked. */
  private loaded: Uint8Array = new Uint8Array();

  static async start(wasmBinary: ArrayBuffer): Promise<Judge> {
    const judge = new Judge();
    judge.module = await createJudge({ wasmBinary, onMessage: (text, size) => judge.serve(text, size) });
    return judge;
  }

  /** The listener has been told the answer when this returns. */
  ask(request: object, listener: Listener): void {
    this.listener = listener;
    this.send(request);
    this.module._nqlabAnswer();
  }

  /** As `ask`, for the request that picks the work out of some files. */
  open(files: File[], listener: Listener): void {
    this.opened = new OpenedFiles(files);
    this.ask({ op: "open", entries: this.opened.entries }, listener);
    this.opened = new OpenedFiles([]);
  }

  /** An exception must not pass through the judge, so it is sent as a `problem`. */
  private sendOrProblem(reply: () => object): void {
    try {
      this.send(reply());
    } catch (error) {
      this.send({ problem: error instanceof Error ? error.message : String(error) });
    }
  }

  private send(message: object): void {
    const bytes = message instanceof Uint8Array ? message : new TextEncoder().encode(JSON.stringify(message));
    const at = this.module._nqlabMailbox(bytes.length);
    this.module.HEAPU8.set(bytes, at);
  }

  private compile(job: Job): object {
    try {
      if (!this.compiler) throw new Error("it is not loaded");
      const { outcome, output, module } = this.compiler.build(job);
      if (!module) return { outcome, output, id: null };
      this.builds++;
      this.students.set(this.builds, new Student(module));
      return { outcome, output, id: this.builds };
    } catch (error) {
      return { crash: String(error) };
    }
  }

  private serve(text: number, size: number): void {
    const message: FromJudge = JSON.parse(new TextDecoder().decode(this.module.HEAPU8.subarray(text, text + size)));
    switch (message.op) {
      case "compile":
        return this.send(this.compile(message));
      case "play":
        return this.send(this.students.get(message.id)?.play(message.scenario, message.options) ?? {});
      case "free":
        return void this.students.delete(message.id);
      case "listArchive":
        return this.sendOrProblem(() => ({ entries: this.opened.listArchive(message.id) }));
      case "loadFile":
        return this.sendOrProblem(() => {
          this.loaded = this.opened.read(message.id);
          return {};
        });
      case "takeBytes":
        return this.send(this.loaded);
      case "failed":
        return this.listener({ type: "failed", message: message.message });
      default:
        if (typeof message.answer?.run === "string") message.answer.run = JSON.parse(message.answer.run);
        return this.listener({ type: message.op, answer: message.answer });
    }
  }
}
