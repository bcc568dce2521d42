// Makes what the browser's compiler needs: the precompiled header, the runtime, and their flags.
import { readdirSync } from "node:fs";
import { basename, join, relative } from "node:path";
import type { Toolkit } from "../worker/compiler";
import { loadTools, runTool, treeOf } from "../worker/llvm";
import { facts, kept, lab, read, work } from "./places";

const TARGET = ["-triple", "wasm32-unknown-wasip1"];
const LIBRARIES = "/usr/lib/wasm32-wasip1";

const COMMON = [
  "clang",
  "-cc1",
  ...TARGET,
  "-target-cpu",
  "generic",
  "-std=c++20",
  "-fgnuc-version=4.2.1",
  "-fcxx-exceptions",
  "-fexceptions",
  "-fignore-exceptions",
  "-fno-threadsafe-statics",
  "-ffunction-sections",
  "-fdata-sections",
  "-disable-free",
  ...["wasm32-wasip1/c++/v1", "c++/v1", "wasm32-wasip1", ""].flatMap((folder) => [
    "-internal-isystem",
    `/usr/include/${folder}`,
  ]),
];

// The same checks and warnings as hosts/linux/compile/CMakeLists.txt asks for, and one for null pointers.
const CHECKS = "null,return,integer-divide-by-zero";
const STUDENT = [
  ...COMMON,
  "-O0",
  "-debug-info-kind=line-tables-only",
  "-ftrivial-auto-var-init=zero",
  "-Dmain=nqlabUnusedMain",
  "-D_WASI_EMULATED_SIGNAL",
  `-fsanitize=${CHECKS}`,
  "-fsanitize-recover=null,integer-divide-by-zero",
  "-iquote",
  "own",
  "-I.",
  "-Ikit",
  "-Wparentheses",
  "-Wempty-body",
  "-Wunused-value",
  "-Wshadow",
];

const EXPORTS = [
  "nqlabPlay",
  "nqlabTrapped",
  "nqlabExited",
  "nqlabPrint",
  "nqlabEnterIsPressed",
  "nqlabAdapter",
  "__stack_pointer",
  "__global_base",
  "__heap_base",
];

const MEBIBYTE = 2 ** 20;
const LINK = [
  "wasm-ld",
  "--no-entry",
  "--strip-all",
  "--stack-first",
  "-z",
  `stack-size=${24 * MEBIBYTE}`,
  `--initial-heap=${4 * MEBIBYTE}`,
  `--max-memory=${184 * MEBIBYTE}`,
  "--export-table",
  "--growable-table",
  "--export-if-defined=nqlabVariant",
  ...EXPORTS.map((name) => `--export=${name}`),
  "unit.o",
  "runtime.o",
  `-L${LIBRARIES}`,
  "-lc++",
  "-lc++abi",
  "-lc-printscan-long-double",
  "-lc",
  "-lwasi-emulated-signal",
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
];

function filesIn(folder: string, as: string): Record<string, string> {
  const entries = readdirSync(join(lab, folder), { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(entries.map(({ name }) => [`${as}/${name}`, read(lab, folder, name)]));
}

function studentHeaders(): Record<string, string> {
  const driver = ["adapter.hpp", "step_hooks.hpp", "unit.cpp", "warm_up.hpp"].map(
    (name) => `exercises/kit/drive/${name}`,
  );
  return {
    ...filesIn("grader/hosts/linux/compile/toolkit", "kit"),
    ...Object.fromEntries(
      [...driver, "grader/hosts/browser/runtime/web_prelude.hpp"].map((path) => [`kit/${basename(path)}`, read(lab, path)]),
    ),
    ...Object.fromEntries(facts.givenHeaders.map((name) => [`kit/${name}`, read(lab, "student", name)])),
    "kit/engine/model/step_logger.hpp": read(lab, "grader/engine/model/step_logger.hpp"),
    ...filesIn("grader/hosts/browser/runtime/include", "kit"),
    ...filesIn("grader/hosts/browser/runtime/include/bits", "kit/bits"),
  };
}

/** The sources that run beside the student's, as one unit. */
function runtimeFiles(): Record<string, string> {
  const folders = [
    "grader/engine/model",
    "grader/engine/run",
    "grader/hosts/browser/runtime",
    "exercises/kit/model",
    "exercises/kit/drive",
    "student/grid",
    "student/display",
  ];
  const files: Record<string, string> = Object.assign({}, ...folders.map((folder) => filesIn(folder, folder)));
  const sources = [
    ...read(work, "judge/hosts/browser/lab-sources.txt")
      .split("\n")
      .map((path) => relative(lab, path)),
    ...Object.keys(files).filter((path) => /^grader\/(engine\/run|hosts\/browser\/runtime)\/.*\.cpp$/.test(path)),
  ];
  return { ...files, "runtime.cpp": sources.map((path) => `#include "${path}"\n`).join("") };
}

function compileOnce(name: string, words: string[], files: Record<string, string>): Promise<Uint8Array> {
  return kept(name, JSON.stringify([words, files, read(lab, "grader/site/package-lock.json")]), async () => {
    await loadTools();
    const result = runTool([...words, "-o", "-"], treeOf(files));
    if (!result.files) throw new Error(`${name} does not compile:\n${result.messages}`);
    return result.output;
  });
}

export async function makeToolchain(): Promise<Record<string, string | Uint8Array>> {
  const headers = studentHeaders();
  const prelude = await compileOnce(
    "prelude.pch",
    [
      ...STUDENT,
      "-emit-pch",
      "-fpch-instantiate-templates",
      "-fno-pch-timestamp",
      "-x",
      "c++-header",
      "kit/web_prelude.hpp",
    ],
    headers,
  );
  const runtime = await compileOnce(
    "runtime.o",
    [...COMMON, "-O2", "-emit-obj", "-Igrader", "-Iexercises", "-Istudent", "runtime.cpp"],
    runtimeFiles(),
  );

  const members = new RegExp(`_ZNK?${facts.className.length}${facts.className}\\w+`, "g");
  const toolkit: Toolkit = {
    files: [facts.source, facts.header],
    watched: [...new Set(Buffer.from(runtime).toString("latin1").match(members))],
    headers,
    precompiled: (headers["kit/web_prelude.hpp"] + headers["kit/prelude.hpp"]).match(/(?<=#include <)[^>]*/g) ?? [],
    compile: STUDENT,
    assemble: ["clang", "-cc1as", ...TARGET, "-target-cpu", "generic", "-filetype", "obj", "-mno-type-check"],
    link: LINK,
  };
  return { "prelude.pch": prelude, "runtime.o": runtime, "toolkit.json": JSON.stringify(toolkit) };
}
