// From the student's files to a WebAssembly module: compile, instrument, assemble, link.
import { instrument, type Subject } from "./instrument";
import { runTool, treeOf } from "./llvm";

/** What build/toolchain.ts has worked out. */
export interface Toolkit extends Subject {
  headers: Record<string, string>;
  /** The standard headers that the prelude names. */
  precompiled: string[];
  compile: string[];
  assemble: string[];
  link: string[];
}

/** A CompileJob (engine/score/host.hpp), as judge/browser_host.cpp sends it. */
export interface Job {
  files: Record<string, string>;
  /** The names in their #include <...> lines. */
  includes: string[];
  flags: string[];
  prelude: boolean;
  sourceAlone: boolean;
}

export interface Compiled {
  outcome: "succeeded" | "compileFailed" | "linkFailed";
  output: string;
  /** If it was linked. */
  module?: WebAssembly.Module;
}

// The prelude is left out when one of its names may clash with the student's. These flags then keep
// the headers that the student does include from declaring more than they must.
const FEWEST_NAMES = ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", "-D_STRINGS_H"];

// Clang leaves open each header that it skips because the prelude has it, and it can have only 128
// files open. Code that includes further headers would run out. Validating the prelude makes clang
// know those files without opening them. That takes time, so other code is spared it.
const VALIDATE_PRELUDE = "-fmodules-validate-system-headers";
const TRUST_PRELUDE = "-fno-validate-pch";

export class Compiler {
  constructor(
    private toolkit: Toolkit,
    private prelude: Uint8Array,
    private runtime: Uint8Array,
  ) {}

  private preludeFlagsFor(included: string[]): string[] {
    const hasThemAll = included.every((name) => this.toolkit.precompiled.includes(name));
    return ["-include-pch", "prelude.pch", hasThemAll ? TRUST_PRELUDE : VALIDATE_PRELUDE];
  }

  build({ files, includes, flags, prelude, sourceAlone }: Job): Compiled {
    const { headers, compile } = this.toolkit;
    const preludeFlags = prelude ? this.preludeFlagsFor(includes) : FEWEST_NAMES;
    const target = sourceAlone ? ["-fsyntax-only", this.toolkit.files[0]] : ["-S", "-o", "-", "kit/unit.cpp"];
    const words = [...compile, ...flags, ...preludeFlags, ...target];
    const compiled = runTool(words, treeOf({ ...headers, ...files, "prelude.pch": this.prelude }));
    const output = compiled.messages
      .replace(/(^|from )(\.\/|kit\/)/gm, "$1")
      .replace(/^In file included from unit\.cpp.*\n/gm, "");
    if (!compiled.files) return { outcome: "compileFailed", output };
    if (sourceAlone) return { outcome: "succeeded", output };

    return { output, ...this.link(new TextDecoder().decode(compiled.output), []) };
  }

  /** A watched function with another type than the runtime's is left unwatched, so that it still works. */
  private link(assembly: string, unwatched: string[]): Partial<Compiled> & Pick<Compiled, "outcome"> {
    const { assemble, link } = this.toolkit;
    const { text, renamed } = instrument(assembly, this.toolkit, unwatched);
    const assembled = runTool([...assemble, "-o", "-", "unit.s"], { "unit.s": text });
    if (!assembled.files) throw new Error(assembled.messages);

    const exports = renamed.map((symbol) => `--export=${symbol}`);
    const linked = runTool([...link, ...exports, "-o", "-"], { "unit.o": assembled.output, "runtime.o": this.runtime });
    if (!linked.files) return { outcome: "linkFailed", output: linked.messages.replaceAll(" (.own)", "") };
    const misfits = this.toolkit.watched.filter((symbol) => linked.messages.includes(`mismatch: ${symbol}\n`));
    if (misfits.length > 0 && unwatched.length === 0) return this.link(assembly, misfits);
    return { outcome: "succeeded", module: new WebAssembly.Module(linked.output) };
  }
}
