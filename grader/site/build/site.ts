// site.ts LAB HANDOUT WORK OUT: writes the site. build.sh has built the judge.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync, type BuildOptions } from "esbuild";
import type { Asset, Site } from "../protocol";
import { SCRIPT_END } from "../worker/offline";
import { escapeHtml, instructionsHtml } from "./instructions";
import { licences } from "./licences";
import { facts, handout, hashOf, kept, lab, out, packages, read, work, write } from "./places";
import { testObjects } from "./test_files";
import { toolchain } from "./toolchain";

const judge = join(work, "judge/hosts/browser/judge");
const player = join(lab, "grader/tutor/player");
const bundled: string[] = [];

/** Its content is in its name, so no cache can hold a stale one. */
function publish(name: string, ending: string, content: string | Uint8Array): string {
  const url = `assets/${name}-${hashOf(content)}.${ending}`;
  write(join(out, url), content);
  return url;
}

function bundle(entry: string, options: BuildOptions = {}): string {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [join(lab, "grader/site", entry)],
    nodePaths: [packages],
    bundle: true,
    minify: true,
    target: "es2022",
    ...options,
    write: false,
    metafile: true,
  });
  bundled.push(...Object.keys(metafile.inputs));
  return outputFiles[0].text;
}

const exercises = facts.exercises.map(({ id }) => id);
const testPaths = facts.testFiles.map((id) => `${id}/test.cpp`);
const labPaths = ["lab.json", "hints.json", ...exercises.map((id) => `${id}/exercise.json`), ...testPaths];
const compiler = join(packages, "@yowasp/clang/gen");
const largeFiles = {
  ...toolchain,
  ...testObjects,
  ...Object.fromEntries(
    readdirSync(compiler)
      .filter((name) => !name.endsWith(".js"))
      .map((name) => [name, readFileSync(join(compiler, name))]),
  ),
  "judge.wasm": readFileSync(`${judge}.wasm`),
  "lab.json": JSON.stringify({
    lab: Object.fromEntries(labPaths.map((path) => [`exercises/${path}`, read(handout, ".nqlab/exercises", path)])),
    exercises,
    header: read(handout, "student", facts.header),
  }),
};

// They are named .bin, since a server may unpack a .gz or refuse a .wasm.
const assets: Record<string, Asset> = {};
for (const [name, content] of Object.entries(largeFiles)) {
  const packed = await kept(`${name}.gz`, content, () => gzipSync(content));
  assets[name] = { url: `../${publish(name, "bin", packed)}`, size: packed.length };
}

const worker = publish(
  "worker",
  "js",
  bundle("worker/main.ts", {
    format: "esm",
    external: ["node:*"],
    define: { ASSETS: JSON.stringify(assets) },
    alias: { "judge-module": `${judge}.js` },
  }),
);

const studentFiles = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [basename(name), read(handout, "student", name)]));
const site: Site = {
  ...facts,
  worker,
  skeleton: studentFiles(facts.source, facts.header),
  given: {
    ...studentFiles(facts.givenHeaders[0]),
    ...Object.fromEntries(testPaths.map((path) => [path, read(handout, "exercises", path)])),
  },
  exercises: facts.exercises.map((exercise) => {
    const readme = join(handout, "exercises", exercise.id, "README.md");
    return { ...exercise, html: existsSync(readme) ? instructionsHtml(read(readme)) : "" };
  }),
};

const playerScripts = [
  join(lab, "exercises/kit/show/board.js"),
  ...readdirSync(player)
    .filter((name) => name.endsWith(".js"))
    .map((name) => join(player, name)),
];
const scriptParts = ['"use strict";', ...playerScripts.map((path) => read(path)), bundle("page/main.ts"), SCRIPT_END];
const script = publish("page", "js", scriptParts.join("\n"));

// These two stand in the page itself, so that it can be read and can explain itself whatever else fails to arrive.
const style = bundle("page/page.css", { supported: { nesting: false } });
const watchdog = bundle("page/watchdog.ts");

const fields: Record<string, string> = {
  title: escapeHtml(facts.title),
  style,
  script,
  watchdog,
  watchdogHash: `sha256-${createHash("sha256").update(watchdog).digest("base64")}`,
  site: JSON.stringify(site).replaceAll("<", "\\u003c"),
  player: /<template id="player">[^]*<\/template>/.exec(read(player, "replay.html"))?.[0] ?? "",
};
const page = read(lab, "grader/site/page/index.html").replace(/{{(\w+)}}/g, (_, name: string) => fields[name]);
write(
  join(out, "service-worker.js"),
  bundle("worker/service-worker.ts", {
    define: {
      SCRIPT: JSON.stringify(script),
      SMALL_FILES: JSON.stringify(["licences.txt", worker]),
      LARGE_FILES: JSON.stringify(Object.values(assets).map(({ url }) => url.replace("../", ""))),
      VERSION: JSON.stringify(hashOf(page)),
    },
  }),
);
write(join(out, "licences.txt"), licences(bundled));
write(join(out, ".nojekyll"), "");
write(join(out, "index.html"), page);
