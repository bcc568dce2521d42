// Compiles each exercise's test.cpp, with GoogleTest, for the browser to link with the student's code.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Contents } from "../worker/llvm";
import { facts, handout, read, work } from "./places";
import { ASSEMBLE, COMMON, compileOnce, runtimeFiles } from "./toolchain";

const FLAGS = [
  ...COMMON,
  "-O1",
  "-w",
  "-D_WASI_EMULATED_SIGNAL",
  "-DNQLAB_HAS_NO_FILES",
  "-DGTEST_HAS_PTHREAD=0",
  "-DGTEST_HAS_STREAM_REDIRECTION=0",
  ...["exercises/kit/test_file", "exercise", "gtest/include", "gtest", "grader", "exercises", "student"].map(
    (folder) => `-I${folder}`,
  ),
];

const UNIT = [
  "src/gtest-all.cc",
  "kit/test_file/run_test.cpp",
  "hosts/browser/runtime/web_throws.hpp",
  "test.cpp.linked",
  "kit/test_file/proxy.cpp",
  "kit/test_file/capture.cpp",
];

function filesUnder(folder: string, name: string): Contents {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [`${name}/${path}`, read(folder, path)]));
}

/** Makes all that it defines local, but nqlabRunTest. Then the student's code can neither call nor replace any of it. */
function sealed(assembly: string): string {
  const defined = new Set(assembly.match(/^\S+(?=:)/gm));
  defined.delete("nqlabRunTest");
  return assembly
    .replace(/^\t\.(?:globl|weak|hidden)\t(\S+).*\n/gm, (line, symbol: string) => (defined.has(symbol) ? "" : line))
    .replace(/^(\t\.section\t[^,]*,"\w*)G(\w*",@).*$/gm, "$1$2");
}

/** By the name that worker/compiler.ts asks for. */
export const testObjects: Contents = {};

for (const id of facts.testFiles) {
  const googleTest = read(work, "judge/hosts/browser/googletest-folder.txt");
  const assembly = await compileOnce(`${id}.s`, [...FLAGS, "-S", "unit.cpp"], {
    ...runtimeFiles(),
    ...filesUnder(join(googleTest, "include"), "gtest/include"),
    ...filesUnder(join(googleTest, "src"), "gtest/src"),
    ...filesUnder(join(handout, ".nqlab/exercises", id), "exercise"),
    "unit.cpp": UNIT.map((path) => `#include "${path}"\n`).join(""),
  });
  testObjects[`${id}.o`] = await compileOnce(`${id}.o`, [...ASSEMBLE, "test.s"], {
    "test.s": sealed(new TextDecoder().decode(assembly)),
  });
}
