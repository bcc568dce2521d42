// The page on a bad network, and while the site is being updated.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { checkFiles, openLab, textOf, until, untilReady, untilShown } from "./harness.mjs";
import { areInSight, eventually, right, saved, source, typeAtTop } from "./student.mjs";

/** A copy of a site in which the worker and the prelude have new names, as after a change to the grader. */
function updated(site, word) {
  const copy = mkdtempSync(path.join(tmpdir(), "nqlab-site-"));
  process.on("exit", () => rmSync(copy, { recursive: true }));
  cpSync(site, copy, { recursive: true });
  const renamed = (text) => text.replace(/\b(worker|prelude\.pch)-(?=\w{12,}\.)/g, `$1-${word}`);
  for (const name of [
    "index.html",
    "service-worker.js",
    ...readdirSync(`${copy}/assets`).map((each) => `assets/${each}`),
  ]) {
    const file = path.join(copy, name);
    if (!name.endsWith(".bin"))
      writeFileSync(file, renamed(readFileSync(file, "utf8")).replace("<h1>", `<h1>${word} `));
    renameSync(file, path.join(copy, renamed(name)));
  }
  const worker = path.join(copy, "service-worker.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/"[0-9a-f]{12}"/g, `"${word}"`));
  return copy;
}

describe("the page", () => {
  let lab, page;
  const BROKEN = "body[data-compiler=broken]";
  const follow = (selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);
  const storedPage = () => page.evaluate(async () => (await caches.match("index.html"))?.text());

  before(async () => {
    lab = await openLab({
      ready: false,
      viewport: { width: 390, height: 844 },
      prepare: (_, server) => void (server.stall = (name) => name.includes("prelude")),
    });
    page = lab.page;
  });
  after(() => lab?.close());

  test("shows on a phone why Run waits, and offers Retry when the download stalls", async () => {
    await typeAtTop(page, "// mine\n");
    await page.$eval("#lab-run", (run) => run.click());
    assert.deepEqual(await areInSight(page, "#lab-status"), [true]);
    await until(page, BROKEN);
    assert.match(await textOf(page, "#lab-broken"), /nothing has arrived.*Retry/s);
  });

  test("asks for a reload if the site was updated meanwhile", async () => {
    Object.assign(lab.server, { stall: null, folder: updated(lab.server.folder, "second") });
    await page.$eval("#lab-retry", (retry) => retry.click());
    // The button can be set while Retry is still loading. It is in sight only once that has failed.
    await until(page, `${BROKEN} #lab-reload:not([hidden])`);
    assert.match(await textOf(page, "#lab-broken"), /Reload, your work is saved/);
    await follow("#lab-reload");
    await untilReady(page);
    assert.match(await textOf(page, "h1"), /^second/);
    assert.match(await source(page), /^\/\/ mine/);
    await eventually(async () => (await storedPage())?.includes("<h1>second"));
    lab.server.strays.length = 0; // the old files, which were gone
  });

  test("opens the stored copy when the network hangs", async () => {
    lab.server.stall = () => true;
    await page.reload();
    await untilReady(page);
    assert.match(await source(page), /^\/\/ mine/);
    lab.server.stall = null;
  });

  test("keeps the old version until the new one is whole", async () => {
    Object.assign(lab.server, { fault: (name) => name.endsWith(".bin"), folder: updated(lab.server.folder, "third") });
    await page.reload();
    await untilShown(page);
    assert.match(await textOf(page, "h1"), /^third/);
    await until(page, `${BROKEN} #lab-earlier:not([hidden])`);
    await follow("#lab-earlier");
    await untilReady(page);
    assert.match(await textOf(page, "h1"), /^second/);

    await lab.server.close();
    await page.reload();
    await untilReady(page);
    assert.equal((await checkFiles(page, [saved(right)])).score, 100);
  });
});
