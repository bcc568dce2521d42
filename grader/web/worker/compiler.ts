// From the student's files to a WebAssembly module: compile, instrument, assemble, link.
import { instrument, type Subject } from "./instrument";
import { runTool, treeOf } from "./llvm";

/** What build/toolchain.ts has worked out. */
export interface Toolkit extends Subject {
  headers: Record<string, string>;
  compile: string[];
  assemble: string[];
  link: string[];
}

export interface Job {
  files: Record<string, string>;
  flags: string[];
  prelude: boolean;
}

// The prelude is left out when one of its names clashes with the student's.
const FEWEST_NAMES = ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", "-D_STRINGS_H"];

export class Compiler {
  constructor(
    private toolkit: Toolkit,
    private prelude: Uint8Array,
    private runtime: Uint8Array,
  ) {}

  build({ files, flags, prelude }: Job): { module: WebAssembly.Module | null; output: string } {
    const { headers, compile, assemble, link } = this.toolkit;
    const words = [...compile, ...flags, ...(prelude ? ["-include-pch", "prelude.pch"] : FEWEST_NAMES), "-S", "-o", "-", "kit/unit.cpp"];
    const compiled = runTool(words, treeOf({ ...headers, ...files, "prelude.pch": this.prelude }));
    const output = compiled.messages.replace(/(^|from )(\.\/|kit\/)/gm, "$1").replace(/^In file included from unit\.cpp.*\n/gm, "");
    if (!compiled.files) return { module: null, output };

    const { text, renamed } = instrument(new TextDecoder().decode(compiled.output), this.toolkit);
    const assembled = runTool([...assemble, "-o", "-", "unit.s"], { "unit.s": text });
    if (!assembled.files) throw new Error(assembled.messages);

    const exports = renamed.map((symbol) => `--export=${symbol}`);
    const linked = runTool([...link, ...exports, "-o", "-"], { "unit.o": assembled.output, "runtime.o": this.runtime });
    return { module: linked.files && new WebAssembly.Module(linked.output), output: output + linked.messages };
  }
}
