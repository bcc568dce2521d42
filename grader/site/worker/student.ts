// Plays scenarios on one built submission. runtime/machine.cpp is the other side.
import { ownName } from "./instrument";
import { joined } from "./llvm";
import { type Guest, System } from "./wasi";

interface Machine extends Guest {
  __indirect_function_table: WebAssembly.Table;
  __stack_pointer: WebAssembly.Global;
  __global_base: WebAssembly.Global;
  __heap_base: WebAssembly.Global;
  nqlabPlay(length: number, knownRunaway: boolean, ...options: number[]): void;
  nqlabTrapped(stackOverflowed: boolean): void;
}

const STOP = new Error("the scenario has ended");

/** An instance, and what it takes to make it as good as new. */
class Session {
  readonly machine: Machine;
  private readonly system = new System(() => this.machine);
  private readonly addresses = new Map<string, number>();
  private readonly globals: Uint8Array;
  private readonly stackTop: number;
  private readonly size: number;

  constructor(module: WebAssembly.Module, more: WebAssembly.ModuleImports) {
    const env = { ...more, nqlabNow: () => performance.now(), nqlabSymbol: (name: number) => this.addressOf(name) };
    const imports = { env, wasi_snapshot_preview1: this.system.imports };
    this.machine = new WebAssembly.Instance(module, imports).exports as unknown as Machine;
    this.globals = this.bytes.slice(this.machine.__global_base.value, this.machine.__heap_base.value);
    this.stackTop = this.machine.__stack_pointer.value;
    this.size = this.bytes.length;
  }

  get bytes(): Uint8Array {
    return new Uint8Array(this.machine.memory.buffer);
  }

  /** False if its memory has grown, which cannot be undone. */
  reset(): boolean {
    this.bytes.set(this.globals, this.machine.__global_base.value);
    this.machine.__stack_pointer.value = this.stackTop;
    this.system.reset();
    return this.bytes.length === this.size;
  }

  private addressOf(pointer: number): number {
    const name = new TextDecoder().decode(this.bytes.subarray(pointer, this.bytes.indexOf(0, pointer)));
    const exports = this.machine as unknown as WebAssembly.Exports;
    const found = exports[ownName(name)] ?? exports[name];
    if (found instanceof WebAssembly.Global) return found.value;
    // In WebKit, a function that is given to grow() itself cannot be called.
    const table = this.machine.__indirect_function_table;
    const address = this.addresses.get(name) ?? table.grow(1);
    table.set(address, found);
    this.addresses.set(name, address);
    return address;
  }
}

export class Student {
  private session: Session | null = null;
  private knownRunaway = false;

  constructor(private module: WebAssembly.Module) {}

  private scenario = new Uint8Array();
  private trace: Uint8Array[] = [];

  private readonly imports: WebAssembly.ModuleImports = {
    nqlabReadScenario: (into: number) => this.session?.bytes.set(this.scenario, into),
    nqlabWrite: (at: number, size: number) => this.session && this.trace.push(this.session.bytes.slice(at, at + size)),
    nqlabStop: (outOfTime: number) => {
      this.knownRunaway ||= outOfTime !== 0;
      throw STOP;
    },
  };

  /** The trace's bytes; none if the code has wrecked its own memory. `options` are the PlayOptions. */
  play(scenario: string, options: number[]): Uint8Array {
    if (!this.session?.reset()) this.session = new Session(this.module, this.imports);
    const { machine } = this.session;
    this.scenario = new TextEncoder().encode(scenario);
    this.trace = [];
    const failureOf = (call: () => void): unknown => {
      try {
        return call();
      } catch (error) {
        return error;
      }
    };
    const failure = failureOf(() => machine.nqlabPlay(this.scenario.length, this.knownRunaway, ...options));
    if (failure !== STOP) failureOf(() => machine.nqlabTrapped(!(failure instanceof WebAssembly.RuntimeError)));
    return joined(this.trace);
  }
}
