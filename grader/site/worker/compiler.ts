// From the student's files to a WebAssembly module: compile, instrument, assemble, link.
import { loadAsset, loadJson } from "./assets";
import { instrument } from "./instrument";
import { loadTools, runTool } from "./llvm";

/** What build/toolchain.ts has worked out. */
export interface Toolkit {
  headers: Record<string, string>;
  /** The standard headers that the prelude names. */
  precompiled: string[];
  /** The symbols that the runtime defines in the student's place. */
  watched: string[];
  compile: string[];
  assemble: string[];
  link: string[];
  /** The exercises that have a test.cpp. */
  testFiles: string[];
}

/** A CompileJob (engine/score/host.hpp), as judge/browser_host.cpp sends it. */
export interface Job {
  files: Record<string, string>;
  /** The names in their #include <...> lines. */
  includes: string[];
  flags: string[];
  hasPrelude: boolean;
  sourceAlone: boolean;
}

interface Compiled {
  outcome: "succeeded" | "compileFailed" | "linkFailed";
  output: string;
  /** If it was linked. */
  module?: WebAssembly.Module;
  /** Links it again, with an exercise's test.cpp. */
  withTests?: (exercise: string) => WebAssembly.Module;
}

// The prelude is left out when one of its names may clash with the student's. These flags then keep
// the headers that the student does include from declaring more than they must.
const FEWEST_NAMES = ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", "-D_STRINGS_H"];

let toolkit: Toolkit;
let prelude: Uint8Array;
let runtime: Uint8Array;
const testObjects: Record<string, Uint8Array> = {};

export async function loadCompiler(): Promise<void> {
  [toolkit, prelude, runtime] = await Promise.all([
    loadJson<Toolkit>("toolkit.json"),
    loadAsset("prelude.pch"),
    loadAsset("runtime.o"),
    loadTools(),
  ]);
  for (const id of toolkit.testFiles) testObjects[id] = await loadAsset(`${id}.o`);
}

// Clang leaves open each header that it skips because the prelude has it, and it can have only 128
// files open. Code that includes further headers would run out. Validating the prelude makes clang
// know those files without opening them. That takes time, so other code is spared it.
function preludeFlags(includes: string[]): string[] {
  const hasThemAll = includes.every((name) => toolkit.precompiled.includes(name));
  return ["-include-pch", "prelude.pch", hasThemAll ? "-fno-validate-pch" : "-fmodules-validate-system-headers"];
}

export function compile({ files, includes, flags, hasPrelude, sourceAlone }: Job): Compiled {
  const target = sourceAlone ? ["-fsyntax-only", "nqueens.cpp"] : ["-S", "kit/unit.cpp"];
  const words = [...toolkit.compile, ...flags, ...(hasPrelude ? preludeFlags(includes) : FEWEST_NAMES), ...target];
  const { product, messages } = runTool(words, { ...toolkit.headers, ...files, "prelude.pch": prelude });
  const output = messages
    .replace(/(^|from )(\.\/|kit\/)/gm, "$1")
    .replace(/^In file included from unit\.cpp.*\n/gm, "");
  if (!product) return { outcome: "compileFailed", output };
  return sourceAlone ? { outcome: "succeeded", output } : link(new TextDecoder().decode(product), output, []);
}

/** A watched function with another type than the runtime's is left unwatched, so that it still works. */
function link(assembly: string, warnings: string, unwatched: string[]): Compiled {
  const { text, renamed } = instrument(assembly, toolkit.watched, unwatched);
  const assembled = runTool([...toolkit.assemble, "unit.s"], { "unit.s": text });
  if (!assembled.product) throw new Error(assembled.messages);

  const words = [...toolkit.link, ...renamed.map((symbol) => `--export=${symbol}`)];
  const objects = { "unit.o": assembled.product, "runtime.o": runtime };
  const { product, messages } = runTool(words, objects);
  if (!product) return { outcome: "linkFailed", output: messages.replaceAll(" (.own)", "") };
  const misfits = toolkit.watched.filter((symbol) => messages.includes(`mismatch: ${symbol}\n`));
  if (misfits.length > 0 && unwatched.length === 0) return link(assembly, warnings, misfits);
  const withTests = (exercise: string) => {
    const linked = runTool([...words, "tests.o"], { ...objects, "tests.o": testObjects[exercise] });
    if (!linked.product) throw new Error(linked.messages);
    return new WebAssembly.Module(linked.product);
  };
  return { outcome: "succeeded", output: warnings, module: new WebAssembly.Module(product), withTests };
}
