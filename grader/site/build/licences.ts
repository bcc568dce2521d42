// The licences of all that the site is made of.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { lab, packages, read } from "./places";

/** What the judge is compiled with, by Debian's names. */
const COMPILED_IN = ["emscripten", "googletest", "nlohmann-json3-dev", "libfmt-dev"];

function packageLicence(name: string): string {
  const file = readdirSync(join(packages, name)).find((each) => /^licen[cs]e/i.test(each));
  return file ? read(packages, name, file) : `Licence: ${JSON.parse(read(packages, name, "package.json")).license}`;
}

function systemLicence(path: string): string {
  if (!existsSync(path)) throw new Error(`the site must carry the licence in ${path}, which is not there`);
  return read(path);
}

/** `inputs` are the paths of the files that were bundled. */
export function licences(inputs: string[]): string {
  const names = new Set(inputs.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.slice(1) ?? []));
  const parts = [
    ["nqlab", read(lab, "LICENSE")],
    ...[...names].sort().map((name) => [name, packageLicence(name)]),
    [
      "LLVM (clang, lld, libc++) and wasi-libc, in @yowasp/clang",
      `${read(lab, "grader/site/build/llvm-notice.txt")}\n${systemLicence("/usr/share/common-licenses/Apache-2.0")}`,
    ],
    ...COMPILED_IN.map((name) => [name, systemLicence(`/usr/share/doc/${name}/copyright`)]),
  ];
  return parts.map(([name, text]) => `${"=".repeat(78)}\n${name}\n${"=".repeat(78)}\n\n${text.trim()}\n`).join("\n");
}
