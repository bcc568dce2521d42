// The page keeps each student's work, and what it says is in view.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, describe, test } from "node:test";
import {
  checkFiles,
  choose,
  download,
  openFiles,
  openLab,
  textOf,
  until,
  untilIdle,
  untilReady,
  untilShown,
} from "./harness.mjs";
import {
  accessibilityFaults,
  areInSight,
  chord,
  eventually,
  historyOf,
  press,
  right,
  saved,
  siteOf,
  source,
  textsOf,
  typeAtTop,
  wrong,
} from "./student.mjs";

const main = await readFile(new URL("../../../student/main.cpp", import.meta.url), "utf8");

describe("the page", () => {
  let lab, page, site;
  const check = (text) => checkFiles(page, [saved(text)]);
  const stored = () => page.evaluate(() => Object.values(localStorage).join());

  async function open(text, name) {
    await openFiles(page, [saved(text, name)]);
    await untilIdle(page);
    return textOf(page, "[data-notice=opened] span");
  }

  /** Closes the lab's tab, and opens another. */
  async function visitAgain() {
    await page.goto("about:blank");
    await page.close();
    page = await lab.newTab();
  }

  before(async () => {
    lab = await openLab();
    page = lab.page;
    site = await siteOf(page);
  });
  after(() => lab?.close());

  test("opens whole what the first release of the site stored", async () => {
    await page.evaluate((text) => {
      const changes = { "nqueens.cpp": text };
      const entries = {
        work: { changes: { "nqueens.cpp": `// later\n${text}` }, revision: "mf1a2b3c-abc", basis: null },
        "history/a": { time: 1, changes, score: 100, label: "100 / 100. Old" },
        "history/b": { time: 2, changes, score: 100, label: "100 / 100. Old" },
        "history/c": { time: 3, changes: { "nqueens.cpp": "x" }, score: null, label: "Did not compile" },
        progress: { score: 100, outOf: 100, passed: ["0-setup"], current: null, changes },
        handout: "3-backtracking",
        hints: { key: "a", count: 1 },
      };
      for (const [key, value] of Object.entries(entries))
        localStorage.setItem(`nqlab/1:${location.pathname}:${key}`, JSON.stringify(value));
      // That release kept no note of who is at the keyboard.
      addEventListener("pagehide", () => {
        sessionStorage.clear();
        localStorage.removeItem(`nqlab/1:${location.pathname}:in-use`);
      });
    }, right);
    await page.reload();
    await untilShown(page);
    assert.match(await textOf(page, "[data-notice=backup]"), /only copy/);
    assert.equal(await source(page), `// later\n${right}`);
    assert.equal(await textOf(page, "#lab-notices"), "");
    assert.equal(await textOf(page, "#lab-score"), "Earlier code scored 100 / 100");
    assert.match(await textOf(page, "#lab-handout"), /^\s*Exercise 3/);
    assert.match((await historyOf(page)).join("|"), /^[^|]*Did not compile[^|]*\|[^|]*Old ★ Best[^|]*\|At the start/);
  });

  test("lets a second student start afresh, and neither sees the other's work", async () => {
    await page.click("#lab-shared");
    await page.type("#lab-name", "<b>Ann");
    assert.deepEqual(await accessibilityFaults(page), []);
    await visitAgain();
    await page.keyboard.press("Escape");
    await page.reload();
    await until(page, "#lab-welcome[open]");
    assert.doesNotMatch(await page.evaluate(() => document.body.innerText), /placeQueen|100/);
    assert.match(await textOf(page, "#lab-welcome li"), /^<b>AnnChanged .*2025/);
    await page.click("#lab-welcome-afresh");
    await untilReady(page);
    assert.equal(await source(page), site.skeleton[site.source]);
    assert.equal(await textOf(page, "#lab-score"), "Not checked yet");
    await check(`// Bob\n${wrong}`);
    assert.equal((await historyOf(page)).length, 2);
  });

  test("erases one student's work, in every tab, and keeps the other's", async () => {
    const second = await lab.newTab({ ready: false });
    assert.match(await source(second), /Bob/);
    await page.bringToFront();
    await page.click("#lab-shared");
    await page.click("#lab-erase");
    assert.match(await stored(), /Bob/);
    await Promise.all([page.waitForNavigation(), second.waitForNavigation(), page.click("#lab-erase-now")]);
    await second.close();
    assert.doesNotMatch(await stored(), /Bob/);

    await visitAgain();
    await page.click("#lab-welcome-own");
    await choose(page, "#lab-welcome", "This is mine");
    await until(page, ".cm-content");
    await visitAgain();
    assert.equal(await source(page), `// later\n${right}`, "it does not ask again");
  });

  test("asks again in a tab that was left a while ago, and beside one that is idle", async () => {
    const later = (tab) => tab.evaluateOnNewDocument(() => void (Date.now = () => new Date().getTime() + 180_000));
    await page.click("#lab-shared");
    await page.click("#lab-own");
    const beside = await lab.newTab({ ready: false, prepare: later });
    assert.ok(await beside.$("#lab-welcome[open]"));
    await beside.close();

    const returning = await lab.newTab({ ready: false });
    assert.ok(await returning.$(".cm-content"));
    await returning.goto("about:blank");
    await later(returning);
    await returning.goto(lab.url);
    await untilShown(returning);
    assert.ok(await returning.$("#lab-welcome[open]"));
    await returning.close();
    await page.bringToFront();
    await page.click("#lab-own");
    await page.click("#lab-computer-close");
  });

  test("keeps one copy of what was run or deleted, with a preview", async () => {
    await typeAtTop(page, "// only run\n");
    for (let times = 0; times < 2; times++) await press(page, "#lab-run");
    await typeAtTop(page, "// never run\n");
    await chord(page, "Control", "a");
    await page.keyboard.type("oops");
    await page.reload();
    await untilReady(page);
    const labels = (await historyOf(page)).map((row) => /Run|Before a large deletion/.exec(row)?.[0]);
    assert.deepEqual(labels.slice(0, 3), ["Before a large deletion", "Run", undefined]);
    await page.click("#lab-history");
    await page.click("#lab-versions summary");
    await until(page, "#lab-versions pre");
    assert.match(await textOf(page, "#lab-versions pre"), /^\/\/ never run\n\/\/ only run/);
    await press(page, "#lab-versions li button");
  });

  test("keeps what a held key deletes", async () => {
    await typeAtTop(page, "/");
    for (let times = 0; times < 120; times++) await page.keyboard.press("Delete");
    assert.equal((await historyOf(page)).filter((row) => row.includes("large deletion")).length, 1);
  });

  test("asks before it opens main.cpp or the skeleton, and can undo an open", async () => {
    await check(right);
    assert.match(await open(main, "main.cpp"), /main\.cpp has none of the functions/);
    assert.match(await open(site.skeleton[site.source].replaceAll("\n", "\r\n")), /still as it was handed out/);
    assert.equal(await source(page), right);
    assert.equal(await open(wrong, "mine (1).cpp"), "Opened mine (1).cpp as nqueens.cpp.");
    await choose(page, "[data-notice=opened]", "Undo");
    await untilIdle(page);
    assert.equal(await source(page), right);
    assert.equal(await textOf(page, "#lab-score"), "Score 100 / 100");
  });

  test("keeps a changed header when the source is opened", async () => {
    const header = `// my header\n${site.skeleton[site.header]}`;
    await open(header, site.header);
    assert.equal(await open(wrong), "Opened nqueens.cpp. Kept your nqueens.hpp.");
    const { bytes } = await download(page, "#lab-download");
    assert.ok(bytes.includes(header) && bytes.includes(wrong));
    await checkFiles(page, [saved(right), saved(site.skeleton[site.header], site.header)]);
  });

  test("asks for lasting storage, and reminds until the work is downloaded", async () => {
    await page.reload();
    await untilReady(page);
    await page.evaluate(() => void (navigator.storage.persist = async () => (window.wasAsked = true)));
    await typeAtTop(page, " ");
    assert.equal(await page.evaluate(() => window.wasAsked), true);
    assert.match(await textOf(page, "#lab-reminder:not([hidden])"), /Safari/);
    await source(page);
    assert.equal(await textOf(page, "#lab-reminder:not([hidden])"), null);
  });

  test("shows the faulty line when the editor is at its end", async () => {
    await check(`${wrong}${"//\n".repeat(60)}`);
    await press(page, "#lab-run");
    await page.focus(".cm-content");
    await chord(page, "Control", "End");
    await page.keyboard.type(" ");
    await press(page, "#lab-check");
    await eventually(async () => (await areInSight(page, ".lab-fault"))[0]);
  });

  test("keeps the finding in view above the hints, and closes them for a new bug", async () => {
    for (let times = 0; times < 4; times++) await press(page, "#lab-hint");
    assert.deepEqual(await areInSight(page, "#lab-verdict :is(h2, p:first-of-type), #lab-hints p:last-child"), [
      true,
      true,
      true,
    ]);
    await check(right);
    await check(wrong);
    assert.deepEqual(await textsOf(page, ".lab-hint"), []);
  });

  test("follows another tab's score, and leaves the caret where it was", async () => {
    await page.focus(".cm-content");
    await chord(page, "Control", "End");
    const second = await lab.newTab();
    await typeAtTop(second, "// top\n");
    await press(second, "#lab-check");
    const score = await textOf(second, "#lab-score");
    await second.close();
    await page.bringToFront();
    await eventually(async () => (await textOf(page, "#lab-score")) === score);
    await page.keyboard.type("// end");
    assert.equal(await source(page), `// top\n${wrong}// end`);
  });

  for (const [width, height] of [
    [390, 844],
    [683, 325],
  ]) {
    test(`puts answers and the caret in view at ${width} x ${height}`, async () => {
      await page.setViewport({ width, height });
      await check(`// ${width}\n${wrong}`);
      await page.evaluate(() => scrollTo(0, 0));
      await page.$eval("#lab-hint", (hint) => hint.click());
      assert.deepEqual(await areInSight(page, "#lab-hints p:last-child"), [true]);

      await page.focus(".cm-content");
      await chord(page, "Control", "End");
      await page.evaluate(() => scrollBy(0, document.querySelector("#lab-editor").getBoundingClientRect().top + 20));
      await chord(page, "Control", "Home");
      await eventually(async () => (await areInSight(page, ".cm-line:first-child"))[0]);
    });
  }
});
