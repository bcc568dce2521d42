// The page on a bad network, and while the site is being updated.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { checkFiles, openLab, textOf, until, untilReady, untilReloaded, untilShown } from "./harness.mjs";
import { areInSight, eventually, right, saved, source, typeAtTop } from "./student.mjs";

/** A copy of a site in which the page's script, the worker and the prelude have new names, as in a new release. */
function updated(site, word) {
  const copy = mkdtempSync(path.join(tmpdir(), "nqlab-site-"));
  process.on("exit", () => rmSync(copy, { recursive: true }));
  cpSync(site, copy, { recursive: true });
  const renamed = (text) => text.replace(/\b(page|worker|prelude\.pch)-(?=\w{12,}\.)/g, `$1-${word}`);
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
  const script = path.join(copy, /assets\/page-\w+\.js/.exec(readFileSync(`${copy}/index.html`, "utf8"))[0]);
  writeFileSync(script, readFileSync(script, "utf8").replace(";", `; window.release = "${word}";`));
  const worker = path.join(copy, "service-worker.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/"[0-9a-f]{12}"/g, `"${word}"`));
  return copy;
}

/** The server's settings when nothing is wrong. */
const SOUND = { fault: null, stall: null, edit: (_, body) => body };
const isScript = (name) => name.startsWith("assets/page-");
const changingScript = (change) => (name, body) => (isScript(name) ? change(body) : body);
const firstHalf = (body) => body.subarray(0, body.length >> 1);

describe("the page", () => {
  let lab, page;
  const BROKEN = "body[data-compiler=broken]";
  const follow = (selector) => Promise.all([untilReloaded(page), page.click(selector)]);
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
    assert.equal(await page.evaluate(() => window.release), "second");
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

  test("opens the stored copy when an update's script is cut off", async () => {
    const present = lab.server.folder;
    lab.server.folder = updated(present, "cut");
    for (const fault of [{ fault: isScript }, { edit: changingScript(firstHalf) }]) {
      Object.assign(lab.server, SOUND, fault);
      await page.reload();
      await untilShown(page);
      assert.equal(await page.evaluate(() => window.release), "second");
      assert.match(await source(page), /^\/\/ mine/);
    }
    Object.assign(lab.server, SOUND, { folder: present });
  });

  test("says so when its script does not start, and offers a reload", async () => {
    const tab = await lab.browser.createBrowserContext().then((context) => context.newPage());
    await tab.setCacheEnabled(false);
    await tab.evaluateOnNewDocument(() => {
      const wait = setTimeout;
      window.longTimers = [];
      window.setTimeout = (act, delay) => (delay > 10_000 ? window.longTimers.push(act) : wait(act, delay));
    });
    const saysSo = async (why) =>
      assert.match(await tab.evaluate(() => document.body.innerText), /^This page has not loaded.*Reload$/s, why);
    const faults = {
      "cut off": { fault: isScript },
      "cut off, with no sign of it": { edit: changingScript(firstHalf) },
      missing: { edit: changingScript(() => null) },
      throws: { edit: changingScript(() => Buffer.from("throw new Error();")) },
    };
    for (const [why, fault] of Object.entries(faults)) {
      Object.assign(lab.server, SOUND, fault);
      await tab.goto(lab.url);
      await saysSo(why);
    }

    Object.assign(lab.server, SOUND, { stall: isScript });
    await tab.evaluate(() => {
      window.isEarlierPage = true;
      location.reload();
    });
    await tab.waitForFunction(() => !window.isEarlierPage && window.longTimers.length > 0);
    await tab.evaluate(() => window.longTimers.forEach((act) => act()));
    await saysSo("stalled");

    // The compiler is not needed here.
    Object.assign(lab.server, SOUND, { stall: (name) => name.endsWith(".bin") });
    await Promise.all([untilReloaded(tab), tab.click("#lab-failed button")]);
    await untilShown(tab);
    assert.deepEqual(await areInSight(tab, "#lab-failed, h1"), [false, true]);
    await tab.browserContext().close();
    Object.assign(lab.server, SOUND);
    lab.server.strays.length = 0; // the script that was missing
    await page.bringToFront();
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
    assert.match(await source(page), /^\/\/ mine/);

    await lab.server.close();
    await page.reload();
    await untilReady(page);
    assert.equal((await checkFiles(page, [saved(right)])).score, 100);
  });
});
