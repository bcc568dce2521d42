// Plays scenarios on one built submission. runtime/machine.cpp is the other side.
import { ownName } from "./instrument";
import { joined } from "./llvm";
import { type Guest, startSystem, systemCalls } from "./wasi";

interface Machine extends Guest {
  __indirect_function_table: WebAssembly.Table;
  __stack_pointer: WebAssembly.Global;
  __global_base: WebAssembly.Global;
  __heap_base: WebAssembly.Global;
  nqlabPlay(length: number, knownRunaway: boolean, ...options: number[]): void;
  nqlabTrapped(stackOverflowed: boolean): void;
}

/** Gives the trace's bytes; none if the code has wrecked its own memory. `options` are the PlayOptions. */
export type Play = (scenario: string, options: number[]) => Uint8Array;

const STOP = new Error("the scenario has ended");
const THROWN = new Error("a test expects this exception");

function failureOf(call: () => void): unknown {
  try {
    return call();
  } catch (error) {
    return error;
  }
}

export function loadStudent(module: WebAssembly.Module): Play {
  let machine: Machine & WebAssembly.Exports;
  /** Makes the machine as good as new. False if its memory has grown, which cannot be undone. */
  let reset = () => false;
  let scenario: Uint8Array;
  let trace: Uint8Array[];
  let knownRunaway = false;
  const addresses = new Map<string, number>();
  const bytes = () => new Uint8Array(machine.memory.buffer);

  const env = {
    nqlabNow: () => performance.now(),
    nqlabReadScenario: (into: number) => bytes().set(scenario, into),
    nqlabWrite: (at: number, size: number) => trace.push(bytes().slice(at, at + size)),
    nqlabStop(outOfTime: number) {
      knownRunaway ||= outOfTime !== 0;
      throw STOP;
    },
    nqlabTry(run: number, context: number) {
      const stackTop = machine.__stack_pointer.value;
      try {
        machine.__indirect_function_table.get(run)(context);
      } catch (error) {
        if (error !== THROWN) throw error;
        machine.__stack_pointer.value = stackTop;
      }
    },
    nqlabLeaveTry() {
      throw THROWN;
    },
    nqlabSymbol(pointer: number) {
      const name = new TextDecoder().decode(bytes().subarray(pointer, bytes().indexOf(0, pointer)));
      const found = machine[ownName(name)] ?? machine[name];
      if (found instanceof WebAssembly.Global) return found.value;
      // In WebKit, a function that is given to grow() itself cannot be called.
      const table = machine.__indirect_function_table;
      const address = addresses.get(name) ?? table.grow(1);
      table.set(address, found);
      addresses.set(name, address);
      return address;
    },
  };

  function instantiate(): void {
    machine = new WebAssembly.Instance(module, { env, wasi_snapshot_preview1: systemCalls }).exports as typeof machine;
    addresses.clear();
    const globals = bytes().slice(machine.__global_base.value, machine.__heap_base.value);
    const stackTop = machine.__stack_pointer.value;
    const size = bytes().length;
    reset = () => {
      bytes().set(globals, machine.__global_base.value);
      machine.__stack_pointer.value = stackTop;
      return bytes().length === size;
    };
  }

  return (text, options) => {
    if (!reset()) instantiate();
    startSystem(machine);
    scenario = new TextEncoder().encode(text);
    trace = [];
    const failure = failureOf(() => machine.nqlabPlay(scenario.length, knownRunaway, ...options));
    if (failure !== STOP) failureOf(() => machine.nqlabTrapped(!(failure instanceof WebAssembly.RuntimeError)));
    return joined(trace);
  };
}
