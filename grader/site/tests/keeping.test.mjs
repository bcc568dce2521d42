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
  untilReloaded,
  untilShown,
} from "./harness.mjs";
import {
  accessibilityFaults,
  areInSight,
  chord,
  claimWork,
  emptyFiller,
  eventually,
  fillStorage,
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
  const isAsking = (tab) => tab.$eval("#lab-welcome", (dialog) => dialog.open);
  const visibleText = (tab) => tab.evaluate(() => document.body.innerText);
  const undo = () => choose(page, "[data-notice=opened]", "Undo");

  async function reload() {
    await page.reload();
    await untilShown(page);
  }

  /** Presses a button with no scrolling to it, so that only the page can bring the answer into view. */
  async function pressFromTop(selector) {
    await page.evaluate(() => scrollTo(0, 0));
    await page.$eval(selector, (button) => button.click());
    await untilIdle(page);
  }

  async function leaveAndGoBack(tab) {
    await tab.goto("about:blank");
    await tab.goBack();
    await untilShown(tab);
  }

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
    }, right);
    await reload();
    assert.match(await textOf(page, "[data-notice=backup]"), /only copy/);
    assert.equal(await source(page), `// later\n${right}`);
    assert.equal(await textOf(page, "#lab-notices"), "");
    assert.equal(await textOf(page, "#lab-score"), "Earlier code scored 100 / 100");
    assert.match(await textOf(page, "#lab-handout"), /^\s*Exercise 3/);
    assert.match((await historyOf(page)).join("|"), /^[^|]*Did not compile[^|]*\|[^|]*Old ★ Best[^|]*\|At the start/);
  });

  test("opens whole what the release with workspaces stored", async () => {
    const folder = "student/mf1a2b3c-cy/";
    await page.evaluate((folder) => {
      const changes = { "nqueens.cpp": "// Cy" };
      const entries = {
        [`${folder}work`]: { changes, revision: "mf1a2b3d-abc", basis: null },
        [`${folder}history/a`]: { time: 1, changes, score: 5, label: "5 / 100. Old" },
        [`${folder}name`]: "Cy",
        "in-use": { folder, time: Date.now() },
      };
      for (const [key, value] of Object.entries(entries))
        localStorage.setItem(`nqlab/1:${location.pathname}:${key}`, JSON.stringify(value));
    }, folder);
    const tab = await lab.newTab({ ready: false });
    assert.equal((await textsOf(tab, "#lab-welcome li")).length, 2);
    await claimWork(tab);
    assert.equal(await textOf(tab, "#lab-whose"), "Cy's work");
    assert.equal(await source(tab), "// Cy");
    assert.match((await historyOf(tab))[0], /Old ★ Best/);
    await tab.click("#lab-whose");
    await tab.click("#lab-erase");
    assert.match(await textOf(tab, "#lab-erase-warning"), /erases Cy's work/);
    await Promise.all([untilReloaded(tab), tab.click("#lab-erase-now")]);
    await tab.close();
    await page.bringToFront();
  });

  test("lets a second student start afresh, and neither sees the other's work", async () => {
    await page.click("#lab-shared");
    await page.type("#lab-name", "<b>Ann");
    assert.equal(await textOf(page, "#lab-whose"), "<b>Ann's work");
    assert.deepEqual(await accessibilityFaults(page), []);
    await visitAgain();
    await page.keyboard.press("Escape");
    await page.reload();
    await until(page, "#lab-welcome[open]");
    assert.doesNotMatch(await visibleText(page), /placeQueen|100/);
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
    await claimWork(second);
    assert.match(await source(second), /Bob/);
    await page.bringToFront();
    await page.click("#lab-shared");
    await page.click("#lab-erase");
    assert.match(await stored(), /Bob/);
    await Promise.all([untilReloaded(page), untilReloaded(second), page.click("#lab-erase-now")]);
    await second.close();
    assert.doesNotMatch(await stored(), /Bob/);
    await untilShown(page);
    assert.equal(await textOf(page, "#lab-whose"), "Work with no name");

    await visitAgain();
    await page.click("#lab-welcome-own");
    await choose(page, "#lab-welcome", "This is mine");
    await until(page, ".cm-content");
    await visitAgain();
    assert.equal(await source(page), `// later\n${right}`, "it does not ask again");
  });

  test("asks whose work it is at every visit but a reload", async () => {
    await page.click("#lab-whose");
    await page.click("#lab-own");
    const tab = await lab.newTab({ ready: false });
    await tab.keyboard.press("Enter");
    assert.ok(await isAsking(tab), "beside a tab that is in use");
    await claimWork(tab);
    await tab.reload();
    await untilShown(tab);
    assert.equal(await textOf(tab, "#lab-whose"), "<b>Ann's work");

    const session = await tab.evaluate(() => JSON.stringify(sessionStorage));
    const copy = await lab.newTab({
      ready: false,
      prepare: (each) => each.evaluateOnNewDocument((text) => Object.assign(sessionStorage, JSON.parse(text)), session),
    });
    assert.ok(await isAsking(copy), "in a duplicated tab");
    await copy.reload();
    await untilShown(copy);
    assert.ok(await isAsking(copy), "in a restored tab, which a browser may call a reload");
    await copy.close();

    await tab.bringToFront();
    await tab.goto(`${lab.url}index.html`);
    await untilShown(tab);
    assert.ok(await isAsking(tab), "by a link");
    await claimWork(tab);
    await tab.evaluate(() => {
      window.isSamePage = true;
      addEventListener("unload", () => {}); // which keeps it out of the back/forward cache
    });
    await leaveAndGoBack(tab);
    assert.equal(await tab.evaluate(() => window.isSamePage), undefined);
    assert.ok(await isAsking(tab), "by Back");
    await tab.close();
    await page.bringToFront();
    await page.click("#lab-computer-close");
  });

  test("hides the work and asks, when Back revives the page from its cache", async () => {
    await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => (window.revivals += persisted)));
    await page.evaluate(() => (window.revivals = 0));
    await page.click("#lab-history");
    await leaveAndGoBack(page);
    assert.equal(await page.evaluate(() => window.revivals), 1);
    assert.ok(await isAsking(page));
    assert.doesNotMatch(await visibleText(page), /placeQueen|100/);
    await claimWork(page);
    assert.match(await visibleText(page), /later/);

    await leaveAndGoBack(page);
    assert.equal(await page.evaluate(() => window.revivals), 2);
    await Promise.all([untilReloaded(page), page.click("#lab-welcome-afresh")]);
    await untilShown(page);
    assert.equal(await source(page), site.skeleton[site.source]);
    await page.click("#lab-shared");
    await Promise.all([untilReloaded(page), choose(page, "#lab-others", "This is mine")]);
    await untilShown(page);
    assert.equal(await source(page), `// later\n${right}`);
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

  test("never replaces saved work while there is no room for its copy", async () => {
    const label = () => textOf(page, "#lab-saved");
    const replaceAll = async (text) => {
      await page.focus(".cm-content");
      await chord(page, "Control", "a");
      await page.keyboard.press("Delete");
      await page.keyboard.type(text);
    };
    const ways = {
      "deleting it all": () => replaceAll("x"),
      "a held key": async () => {
        await typeAtTop(page, "");
        for (let times = 0; times < 85; times++) await page.keyboard.press("Delete");
      },
      "going back": async () => {
        await page.click("#lab-history");
        await page.click("#lab-versions li:last-child button");
      },
      "a shorter file": async () => {
        await openFiles(page, [saved("bool NQueens::solve() {}")]);
        await until(page, "[data-notice=opened]");
      },
    };
    await typeAtTop(page, "// the only copy\n");
    const mine = await source(page);
    await fillStorage(page);
    page.on("dialog", (leaving) => leaving.accept());
    for (const [way, replace] of Object.entries(ways)) {
      await replace();
      assert.equal(await label(), "Not saved", way);
      await reload();
      assert.equal(await source(page), mine, way);
    }

    await replaceAll("");
    await chord(page, "Control", "z");
    assert.equal(await label(), "Saved", "the editor has the saved text again");

    await replaceAll("// first tab");
    const second = await lab.newTab({ ready: false });
    await claimWork(second);
    await typeAtTop(second, "");
    for (let times = 0; times < 30; times++) await second.keyboard.press("Delete");
    assert.equal(await textOf(second, "#lab-saved"), "Saved", "a small deletion needs no copy");
    await second.close();
    await page.bringToFront();
    assert.equal(await source(page), "// first tab");
    assert.equal(await label(), "Not saved");

    await emptyFiller(page);
    await typeAtTop(page, "/");
    assert.equal(await label(), "Saved");
    assert.equal(await textOf(page, "[data-notice=storage]"), null);
    await reload();
    assert.equal(await source(page), "/// first tab");
    for (const text of [mine, mine.slice(30)]) assert.ok((await stored()).includes(JSON.stringify(text)));
  });

  test("asks before it opens main.cpp or the skeleton, and can undo an open", async () => {
    await check(right);
    assert.match(await open(main, "main.cpp"), /main\.cpp has none of the functions/);
    await openFiles(page, [saved(main, "main.cpp"), saved(site.skeleton[site.header], site.header)]);
    await untilIdle(page);
    assert.match(await textOf(page, "[data-notice=opened]"), /main\.cpp has none of the functions/);
    assert.match(await open(site.skeleton[site.source].replaceAll("\n", "\r\n")), /still as it was handed out/);
    assert.equal(await source(page), right);
    assert.equal(await open(wrong, "mine (1).cpp"), "Opened mine (1).cpp as nqueens.cpp.");
    await undo();
    await untilIdle(page);
    assert.equal(await source(page), right);
    assert.equal(await textOf(page, "#lab-score"), "Score 100 / 100");
  });

  test("leaves no trace of an open that is undone", async () => {
    await check(`${right} oops`);
    const state = async () => [await source(page), await textOf(page, "#lab-score"), await historyOf(page)];
    const before = await state();
    const classmates = `// A classmate's\n${wrong}`;
    const ways = {
      "after its check and a second open": async () => {
        await untilIdle(page);
        await open(classmates);
        await undo();
      },
      "during its check": undo,
      "by Ctrl+Z": async () => {
        await untilIdle(page);
        await page.focus(".cm-content");
        await chord(page, "Control", "z");
      },
    };
    for (const [way, takeBack] of Object.entries(ways)) {
      await openFiles(page, [saved(classmates)]);
      await until(page, "[data-notice=opened]");
      await takeBack();
      await untilIdle(page);
      assert.doesNotMatch(await stored(), /classmate/, way);
      assert.deepEqual(await state(), before, way);
    }

    await open(right);
    await undo();
    await untilIdle(page);
    assert.deepEqual(await state(), before, "a version of the student's own stays");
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
    await claimWork(second);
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
    [320, 568],
    [390, 844],
    [683, 325],
  ]) {
    test(`puts answers and the caret in view at ${width} x ${height}`, async () => {
      await page.setViewport({ width, height });
      const answer = "#lab-verdict h2";
      await page.evaluate(() => scrollTo(0, 0));
      await check(`// ${width}\n${wrong}`);
      assert.deepEqual(await areInSight(page, `${answer}, [data-notice=opened]`), [true, true], "after an open");
      assert.ok(await page.$eval("[data-notice=opened] span", (text) => text.offsetWidth > 250));

      await pressFromTop("#lab-check");
      assert.deepEqual(await areInSight(page, answer), [true], "after Check");
      await typeAtTop(page, "");
      await page.evaluate(() => scrollTo(0, 0));
      await chord(page, "Control", "Enter");
      await untilIdle(page);
      assert.deepEqual(await areInSight(page, answer), [true], "after Ctrl+Enter");
      await pressFromTop("#lab-run");
      assert.deepEqual(await areInSight(page, "#board"), [true], "after Run");

      await pressFromTop("#lab-hint");
      assert.deepEqual(await areInSight(page, "#lab-hints p:last-child"), [true]);

      await page.focus(".cm-content");
      await chord(page, "Control", "End");
      await page.evaluate(() => scrollBy(0, document.querySelector("#lab-editor").getBoundingClientRect().top + 20));
      await chord(page, "Control", "Home");
      await eventually(async () => (await areInSight(page, ".cm-line:first-child"))[0]);

      await page.keyboard.type("oops ");
      await pressFromTop("#lab-run");
      assert.deepEqual(await areInSight(page, answer), [true], "after a Run that does not compile");
    });
  }
});
