// The judge, and the host's half of what it asks for. judge/bridge.hpp is the other side.
import createJudge, { type JudgeModule } from "judge-module";
import type { Compiler, Job } from "./compiler";
import { Student } from "./student";

type FromJudge =
  | ({ op: "compile" } & Job)
  | { op: "play"; id: number; scenario: string; variant: number; focus: number }
  | { op: "free"; id: number }
  | { op: "early" | "answer"; answer: { run?: unknown } | null }
  | { op: "failed"; message: string };

export type Listener = (message: { type: "early" | "answer"; answer: unknown } | { type: "failed"; message: string }) => void;

export class Judge {
  compiler: Compiler | null = null;
  private module!: JudgeModule;
  private listener: Listener = () => undefined;
  private readonly students = new Map<number, Student>();
  private builds = 0;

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
        return this.send(this.students.get(message.id)?.play(message.scenario, message.variant, message.focus) ?? {});
      case "free":
        return void this.students.delete(message.id);
      case "failed":
        return this.listener({ type: "failed", message: message.message });
      default:
        if (typeof message.answer?.run === "string") message.answer.run = JSON.parse(message.answer.run);
        return this.listener({ type: message.op, answer: message.answer });
    }
  }
}
