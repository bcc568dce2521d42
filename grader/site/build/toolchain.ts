// Makes what the browser's compiler needs: the precompiled header, the runtime, and their flags.
import { readdirSync } from "node:fs";
import { basename, join, relative } from "node:path";
import type { Toolkit } from "../worker/compiler";
import { type Contents, loadTools, runTool } from "../worker/llvm";
import { facts, kept, lab, read, work } from "./places";

const TARGET = ["-triple", "wasm32-unknown-wasip1", "-target-cpu", "generic"];

export const ASSEMBLE = ["clang", "-cc1as", ...TARGET, "-filetype", "obj", "-mno-type-check"];

export const COMMON = [
  "clang",
  "-cc1",
  ...TARGET,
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
const STUDENT = [
  ...COMMON,
  "-O0",
  "-debug-info-kind=line-tables-only",
  "-ftrivial-auto-var-init=zero",
  "-Dmain=nqlabUnusedMain",
  "-D_WASI_EMULATED_SIGNAL",
  "-fsanitize=null,return,integer-divide-by-zero",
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
  "--export-if-defined=nqlabRunTest",
  ...EXPORTS.map((name) => `--export=${name}`),
  "unit.o",
  "runtime.o",
  "-L/usr/lib/wasm32-wasip1",
  "-lc++",
  "-lc++abi",
  "-lc-printscan-long-double",
  "-lc",
  "-lwasi-emulated-signal",
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
];

/** The paths of the files in a folder of the lab, whose names match. */
function pathsIn(folder: string, names = /\./): string[] {
  return readdirSync(join(lab, folder))
    .filter((name) => names.test(name))
    .map((name) => `${folder}/${name}`);
}

function textsOf(paths: string[], nameFor: (path: string) => string): Record<string, string> {
  return Object.fromEntries(paths.map((path) => [nameFor(path), read(lab, path)]));
}

const RUNTIME = "grader/hosts/browser/runtime";

const headers = {
  // These are included by their names alone.
  ...textsOf(
    [
      ...pathsIn("grader/hosts/linux/compile/toolkit"),
      ...pathsIn("exercises/kit/drive", /^(adapter|step_hooks|unit|warm_up)\./),
      `${RUNTIME}/web_prelude.hpp`,
    ],
    (path) => `kit/${basename(path)}`,
  ),
  // These keep their folders.
  ...textsOf(
    [
      ...facts.givenHeaders.map((name) => `student/${name}`),
      "grader/engine/model/step_logger.hpp",
      ...pathsIn(`${RUNTIME}/include`),
      ...pathsIn(`${RUNTIME}/include/bits`),
    ],
    (path) => path.replace(/^(.*include|student|grader)/, "kit"),
  ),
};

/** The sources that run beside the student's, as one unit. */
export function runtimeFiles(): Contents {
  // They must hold every header that the sources include.
  const folders = [
    "grader/engine/base",
    "grader/engine/model",
    "grader/engine/run",
    RUNTIME,
    "exercises/kit/model",
    "exercises/kit/drive",
    "exercises/kit/test_file",
    "student/grid",
    "student/display",
  ];
  const sources = [
    ...read(work, "judge/hosts/browser/lab-sources.txt")
      .split("\n")
      .map((path) => relative(lab, path)),
    ...pathsIn("grader/engine/run", /\.cpp$/),
    ...pathsIn(RUNTIME, /\.cpp$/),
  ];
  return {
    ...textsOf(
      folders.flatMap((folder) => pathsIn(folder)),
      (path) => path,
    ),
    "runtime.cpp": sources.map((path) => `#include "${path}"\n`).join(""),
  };
}

export function compileOnce(name: string, words: string[], files: Contents): Promise<Uint8Array> {
  return kept(name, JSON.stringify([words, files, read(lab, "grader/site/package-lock.json")]), async () => {
    await loadTools();
    const { product, messages } = runTool(words, files);
    if (!product) throw new Error(`${name} does not compile:\n${messages}`);
    return product;
  });
}

const prelude = await compileOnce(
  "prelude.pch",
  [...STUDENT, "-emit-pch", "-fpch-instantiate-templates", "-fno-pch-timestamp", "-xc++-header", "kit/web_prelude.hpp"],
  headers,
);
const runtime = await compileOnce(
  "runtime.o",
  [...COMMON, "-O2", "-emit-obj", "-Igrader", "-Iexercises", "-Istudent", "runtime.cpp"],
  runtimeFiles(),
);
const toolkit: Toolkit = {
  watched: [
    ...new Set(
      Buffer.from(runtime)
        .toString("latin1")
        .match(/_ZNK?7NQueens\w+/g),
    ),
  ],
  headers,
  precompiled: (headers["kit/web_prelude.hpp"] + headers["kit/prelude.hpp"]).match(/(?<=#include <)[^>]*/g) ?? [],
  compile: STUDENT,
  assemble: ASSEMBLE,
  testFiles: facts.testFiles,
  link: LINK,
};

export const toolchain: Contents = {
  "prelude.pch": prelude,
  "runtime.o": runtime,
  "toolkit.json": JSON.stringify(toolkit),
};
