// site.ts LAB HANDOUT WORK OUT: writes the site. build.sh has built the judge.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync, type BuildOptions, transformSync } from "esbuild";
import type { Site } from "../protocol";
import type { Asset } from "../worker/asset_cache";
import { SCRIPT_END } from "../worker/script_end";
import { escapeHtml, instructionsHtml } from "./instructions";
import { licences } from "./licences";
import { facts, handout, hashOf, kept, lab, out, packages, read, work, write } from "./places";
import { makeToolchain } from "./toolchain";

const web = join(lab, "grader/site");
const player = join(lab, "grader/tutor/player");
const bundled: string[] = [];

/** Its content is in its name, so no cache can hold a stale one. */
function publish(name: string, ending: string, content: string | Uint8Array): string {
  const url = `assets/${name}-${hashOf(content)}.${ending}`;
  write(join(out, url), content);
  return url;
}

function bundle(entry: string, options: BuildOptions): string {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [join(web, entry)],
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

function labData(): string {
  const machinery = join(handout, ".nqlab/exercises");
  const paths = ["lab.json", "hints.json", ...facts.exercises.map(({ id }) => `${id}/exercise.json`)];
  return JSON.stringify({
    lab: Object.fromEntries(paths.map((path) => [`exercises/${path}`, read(machinery, path)])),
    header: read(handout, "student", facts.header),
  });
}

// They are named .bin, since a server may unpack a .gz or refuse a .wasm.
async function publishAssets(): Promise<Record<string, Asset>> {
  const compiler = join(packages, "@yowasp/clang/gen");
  const contents: Record<string, string | Uint8Array> = {
    ...Object.fromEntries(
      readdirSync(compiler)
        .filter((name) => !name.endsWith(".js"))
        .map((name) => [name, readFileSync(join(compiler, name))]),
    ),
    ...(await makeToolchain()),
    "judge.wasm": readFileSync(join(work, "judge/hosts/browser/judge.wasm")),
    "lab.json": labData(),
  };
  const assets: Record<string, Asset> = {};
  for (const [name, content] of Object.entries(contents)) {
    const packed = await kept(`${name}.gz`, content, () => gzipSync(content));
    assets[name] = { url: `../${publish(name, "bin", packed)}`, size: packed.length };
  }
  return assets;
}

function siteData(worker: string): Site {
  const texts = (names: string[]) =>
    Object.fromEntries(names.map((name) => [name.replace(/.*\//, ""), read(handout, "student", name)]));
  const readme = (id: string) => join(handout, "exercises", id, "README.md");
  return {
    title: facts.title,
    source: facts.source,
    header: facts.header,
    handsInHistory: facts.handsInHistory,
    usualSize: facts.usualSize,
    largestSize: facts.largestSize,
    worker,
    skeleton: texts([facts.source, facts.header]),
    given: texts(facts.givenHeaders.slice(0, 1)),
    exercises: facts.exercises.map((exercise) => ({
      ...exercise,
      html: existsSync(readme(exercise.id)) ? instructionsHtml(read(readme(exercise.id))) : "",
    })),
  };
}

const assets = await publishAssets();
const worker = publish(
  "worker",
  "js",
  bundle("worker/main.ts", {
    format: "esm",
    external: ["node:*"],
    define: { ASSETS: JSON.stringify(assets) },
    alias: { "judge-module": join(work, "judge/hosts/browser/judge.js") },
  }),
);

const playerScripts = [
  join(lab, "exercises/kit/show/board.js"),
  ...readdirSync(player)
    .filter((name) => name.endsWith(".js"))
    .map((name) => join(player, name)),
];
const scriptParts = [
  '"use strict";',
  ...playerScripts.map((path) => read(path)),
  bundle("page/main.ts", { format: "iife" }),
  SCRIPT_END,
];
const script = publish("page", "js", scriptParts.join("\n"));

// These two stand in the page itself, so that it can be read and can explain itself whatever else fails to arrive.
const styles = [join(player, "theme.css"), join(player, "replay.css"), join(web, "page/page.css")];
const style = transformSync(styles.map((path) => read(path)).join("\n"), { loader: "css", minify: true }).code;
const watchdog = bundle("page/watchdog.ts", { format: "iife" });

const fields: Record<string, string> = {
  title: escapeHtml(facts.title),
  style,
  script,
  watchdog,
  watchdogHash: `sha256-${createHash("sha256").update(watchdog).digest("base64")}`,
  site: JSON.stringify(siteData(worker)).replaceAll("<", "\\u003c"),
  player: /<template id="player">[^]*<\/template>/.exec(read(player, "replay.html"))?.[0] ?? "",
};
const page = read(web, "page/index.html").replace(/{{(\w+)}}/g, (_, name: string) => fields[name]);
write(
  join(out, "service-worker.js"),
  bundle("worker/service-worker.ts", {
    format: "iife",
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
