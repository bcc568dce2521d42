// The folders that the site's build works with, and what it keeps between runs.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Site } from "../protocol";

/** All that students read comes from `handout`, which has been checked for solutions. */
export const [lab, handout, work, out] = process.argv.slice(2);
export const packages = join(work, "web/node_modules");

export const read = (...path: string[]): string =>
  readFileSync(join(...path), "utf8")
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n");
/** What `nqlab site` says of the lab. */
export const facts: Site & { givenHeaders: string[]; testFiles: string[] } = JSON.parse(read(handout, "site.json"));

export const hashOf = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 12);

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.draft`, content);
  renameSync(`${path}.draft`, path);
}

/** Makes something slow only if `inputs` have changed. */
export async function kept(
  name: string,
  inputs: string | Uint8Array,
  make: () => Promise<Uint8Array> | Uint8Array,
): Promise<Uint8Array> {
  const path = join(work, "kept", `${name}-${hashOf(inputs)}`);
  if (!existsSync(path)) write(path, await make());
  return readFileSync(path);
}
