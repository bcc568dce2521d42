// The page, as a student meets it. The tests share one browser, since the compiler is slow to load.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, before, describe, test } from "node:test";
import { strToU8, zipSync } from "fflate";
import {
  browserName,
  checkFiles,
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
  chord,
  claimWork,
  emptyFiller,
  eventually,
  fillStorage,
  historyOf,
  inSolve,
  isEnabled,
  press,
  right,
  saved,
  siteOf,
  source,
  textsOf,
  typeAtTop,
  wrong,
} from "./student.mjs";

describe("the page", () => {
  let lab, page, site;

  before(async () => {
    lab = await openLab({
      ready: false,
      prepare: (_, server) => void (server.fault = (_, size) => size > 3e6),
    });
    page = lab.page;
    site = await siteOf(page);
  });

  after(async () => {
    await lab?.close();
  });

  const check = async (text) => checkFiles(page, [saved(text)]);

  async function inAnotherTab(prepare, use) {
    const tab = await lab.newTab({ ready: false, prepare });
    try {
      await claimWork(tab);
      await use(tab);
    } finally {
      await tab.close();
      await page.bringToFront();
    }
  }

  describe("with no compiler", () => {
    test("says why the download broke", async () => {
      await until(page, "body[data-compiler=broken]");
      assert.match(await textOf(page, "#lab-broken"), /could not start\. \S.*Retry/s);
    });

    test("keeps what is typed over a reload", async () => {
      await typeAtTop(page, "// mine\n");
      await page.reload();
      await untilShown(page);
      assert.equal(await source(page), `// mine\n${site.skeleton[site.source]}`);
    });

    test("follows a second tab", () =>
      inAnotherTab(undefined, async (tab) => {
        await typeAtTop(tab, "// second\n");
        await eventually(async () => (await source(page)).startsWith("// second\n// mine"));
        await typeAtTop(page, "// first\n");
        await eventually(async () => (await source(tab)).startsWith("// first\n// second"));
        assert.equal(await textOf(page, "#lab-notices"), "");
      }));

    test("keeps the text of a tab that it overwrites", async () => {
      const deafen = (tab) =>
        tab.evaluateOnNewDocument(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
      await inAnotherTab(deafen, async (tab) => {
        await typeAtTop(page, "// loser\n");
        await eventually(() => tab.evaluate(() => Object.values(localStorage).join().includes("loser\\n")));
        await typeAtTop(tab, "/");
        assert.match(await textOf(tab, "[data-notice=tab]"), /History/);
      });
      await until(page, "[data-notice=tab]");
      await page.click("#lab-history");
      await page.click("#lab-versions li button");
      assert.match(await source(page), /^\/\/ loser/);
      await page.click("#lab-stop");
    });

    test("goes on when storage is refused", () => {
      const refuse = (tab) =>
        tab.evaluateOnNewDocument(() => {
          Object.defineProperty(window, "localStorage", {
            get() {
              throw new DOMException("Refused", "SecurityError");
            },
          });
        });
      return inAnotherTab(refuse, async (tab) => {
        assert.match(await textOf(tab, "[data-notice=storage]"), /refuses/);
        await typeAtTop(tab, "// unsaved");
        assert.equal(await textOf(tab, "#lab-saved"), "Not saved");
        assert.match(await source(tab), /^\/\/ unsaved/);
      });
    });

    test("says when storage is full, and saves again once room is made", async () => {
      await page.evaluate(() => {
        const folder = Object.keys(localStorage)
          .find((key) => key.endsWith(":work"))
          .replace(/work$/, "history/");
        for (let time = 0; time < 30; time++) {
          const version = {
            time,
            changes: { "nqueens.cpp": `old ${time}`.repeat(99) },
            score: time === 0 ? 7 : 0,
            label: "old",
          };
          localStorage.setItem(folder + time, JSON.stringify(version));
        }
      });
      await fillStorage(page);
      await typeAtTop(page, "// no room\n");
      assert.match(await textOf(page, "[data-notice=storage]"), /full/);
      await page.click("#lab-history");
      await page.click("#lab-make-room");
      assert.equal((await textsOf(page, "#lab-versions li")).length, 12, "the best, ten more, and the skeleton");
      assert.match(await textOf(page, ".lab-best"), /1970/);
      await page.click("#lab-versions-close");
      assert.equal(await textOf(page, "[data-notice=storage]"), null);
      assert.equal(await textOf(page, "#lab-saved"), "Saved");
      await emptyFiller(page);
    });

    test("sets damaged work aside", async () => {
      await page.evaluate(() => {
        localStorage.setItem(
          Object.keys(localStorage).find((key) => key.endsWith(":work")),
          '{"cut sho',
        );
      });
      await page.reload();
      await untilShown(page);
      assert.match(await textOf(page, "[data-notice=damage]"), /set aside/);
      await page.click("[data-notice=damage] button");
      await typeAtTop(page, " ");
      await page.click("#lab-history");
      await until(page, "#lab-damaged:not([hidden])");
      assert.equal((await download(page, "#lab-damaged")).bytes.toString(), '{"cut sho');
      await page.click("#lab-versions-close");
    });

    test("carries out a waiting Check after Retry", async () => {
      await until(page, "body[data-compiler=broken]");
      await page.click("#lab-check");
      lab.server.fault = null;
      await press(page, "#lab-retry");
      assert.match(await textOf(page, "#lab-score"), /\b0 \/ /);
      assert.match(await textOf(page, "#lab-handout"), /^\s*Exercise 1/);
    });
  });

  describe("with the compiler", () => {
    test("gives right work every point, and a report only for the present text", async () => {
      const report = await check(right);
      assert.equal(report.score, report.max_score);
      assert.equal((await textsOf(page, ".lab-done")).length, site.exercises.length);
      assert.equal((await download(page, "#lab-report")).name, "score.json");
      await typeAtTop(page, " ");
      assert.equal(await isEnabled(page, "#lab-report"), false);
      await page.keyboard.press("Backspace");
      assert.equal(await isEnabled(page, "#lab-report"), true);
    });

    test("marks the line of a mistake, and gives one more hint each time", async () => {
      const report = await check(wrong);
      assert.match(await textOf(page, "#lab-verdict"), new RegExp(`Fix this first: .*line ${report.line}`));
      assert.ok(!(await textOf(page, "#lab-verdict")).includes(report.mistake));
      await until(page, ".lab-fault");
      assert.equal(await textOf(page, ".lab-fault"), wrong.split("\n")[report.line - 1]);
      for (const count of [1, 2]) {
        await press(page, "#lab-hint");
        assert.equal((await textsOf(page, ".lab-hint")).length, count);
      }
    });

    test("fits a laptop and a phone, and passes axe in light and dark", async () => {
      for (const [width, height, theme] of [
        [390, 844, "dark"],
        [1366, 650, "light"],
      ]) {
        await page.setViewport({ width, height });
        const room = await page.evaluate((theme) => {
          const root = document.documentElement;
          root.dataset.theme = theme;
          return { wide: root.scrollWidth > innerWidth, tall: root.scrollHeight > innerHeight };
        }, theme);
        assert.deepEqual(room, { wide: false, tall: width < height });
        assert.deepEqual(await accessibilityFaults(page), []);
      }
    });

    test("goes back to the best version, and loses nothing", async () => {
      await typeAtTop(page, "// unchecked\n");
      await page.click("#lab-history");
      assert.deepEqual(await accessibilityFaults(page), []);
      await page.click(".lab-best button");
      assert.equal(await source(page), right);
      await untilIdle(page);
      assert.equal(await textOf(page, "#lab-score"), "Score 100 / 100");
      assert.match((await historyOf(page))[0], /Before going back/);
    });

    test("shows a compile error in its file until the next edit, and reopens its own zip", async () => {
      const header = site.skeleton[site.header].replace("bool solve();", "bool solve(); mystery x;");
      const report = await checkFiles(page, [saved(right), saved(header, site.header)]);
      assert.equal(report.status, "compile-error");
      assert.equal(await textOf(page, "#lab-tabs [aria-pressed=true]"), site.header);
      await until(page, ".lab-fault");
      assert.match(await textOf(page, ".lab-fault"), /mystery x/);
      assert.match(await textOf(page, ".lab-signs"), /✗/);
      const archive = await download(page, "#lab-download");
      assert.equal(archive.name, "nqueens.zip");
      assert.ok(archive.bytes.includes(header) && archive.bytes.includes(right));
      await typeAtTop(page, " ");
      assert.equal(await page.$(".lab-fault"), null);
      const reopened = await checkFiles(page, [saved(archive.bytes, archive.name)]);
      assert.equal(reopened.source_sha256, report.source_sha256);
    });

    test("runs on the chosen board, and shows markup as text", async () => {
      const markup = "<img id=planted src=x>";
      const prints = `#include <iostream>\n${inSolve(`std::cout << "${markup}" << numQueens() << std::endl;`)}`;
      await checkFiles(page, [saved(prints), saved(site.skeleton[site.header], site.header)]);
      assert.equal((await download(page, "#lab-download")).name, site.source, "the header went back");
      await page.$eval("#lab-size", (field) => void (field.value = "4"));
      await press(page, "#lab-run");
      await eventually(async () => (await textOf(page, "#output")).includes(`${markup}4`));
      await check(`#error ${markup}\n${right}`);
      assert.ok((await textOf(page, "#lab-verdict")).includes(markup));
      assert.equal(await page.$("#planted"), null);
    });

    test("explains a run that goes wrong, and marks the line of its crash", async () => {
      await check(inSolve("if (numQueens() == 13) addQueen(Location(0, 13));"));
      await page.$eval("#lab-size", (field) => void (field.value = "13"));
      await press(page, "#lab-run");
      assert.match(await textOf(page, "#lab-verdict"), /This run went wrong.*\(0, 13\)/);
      assert.match(await textOf(page, ".lab-fault"), /addQueen\(Location\(0, 13\)\)/);
    });

    test("marks the line of Check when Run comes first, and no fault in a run that has none", async () => {
      const runOn = async (size, text) => {
        await check(text);
        await typeAtTop(page, " ");
        await page.$eval("#lab-size", (field, size) => void (field.value = size), size);
        await press(page, "#lab-run");
        return textOf(page, "#lab-verdict");
      };
      assert.match(await runOn("4", right.replace("row >= numQueens()", "row > numQueens()")), /This run went wrong/);
      assert.match(await textOf(page, ".lab-fault"), /row > numQueens/);
      assert.doesNotMatch(
        await runOn("3", right.replace("numQueens()) return true", "numQueens()) return false")),
        /went wrong/,
      );
      assert.match(await textOf(page, "#notice"), /Check has found something/);
    });

    test("stops an endless loop, and checks again afterwards", async () => {
      await openFiles(page, [saved(inSolve("for (volatile int i = 0; i == 0;) {}"))]);
      await eventually(async () => (await source(page)).includes("volatile"));
      await press(page, "#lab-stop");
      assert.equal(await textOf(page, "#lab-status"), "Stopped.");
      assert.equal(await isEnabled(page, "#lab-report"), false);
      assert.match((await historyOf(page))[0], /Check not finished/);
      assert.equal((await check(right)).mistake, null);
    });

    test("reads Windows-1252, and gives the hash that nqlab would", async () => {
      const text = `${right}const char* drink = "café\\"";\n`;
      const report = await check(Buffer.from(text, "latin1"));
      assert.equal(report.score, report.max_score);
      assert.equal(report.source_sha256, createHash("sha256").update(text).digest("hex"));
    });

    test("opens any zip, and refuses a damaged one or a huge file", async () => {
      const archive = zipSync({
        "lab/student/nqueens.cpp": strToU8(`// zipped\n${right}`),
        "lab/.git/nqueens.cpp": strToU8(""),
      });
      await checkFiles(page, [saved(archive, "lab.zip")]);
      await assert.rejects(
        checkFiles(page, [saved(archive.slice(0, 99), "cut.zip")]),
        /no nqueens\.cpp to grade.*cut\.zip/,
      );
      await assert.rejects(check("/".repeat(2 ** 20 + 1)), /larger than the limit of 1 MiB/);
      assert.equal(await source(page), `// zipped\n${right}`);
    });

    test("ignores a large file with no extension, as nqlab does", async () => {
      const archive = zipSync({
        "nqueens.cpp": strToU8(`// beside a program\n${right}`),
        nqueens: new Uint8Array(2 ** 21),
      });
      assert.equal((await checkFiles(page, [saved(archive, "built.zip")])).score, 100);
    });

    test("warns of a header that an older compiler lacks", async () => {
      await check(`#include <format>\n${right}`);
      assert.match(await textOf(page, "body"), /<format> works, but an older compiler does not have it/);
    });

    test("warns that it cannot catch an exception", async () => {
      await check(inSolve("try { throw 1; } catch (int) {}"));
      assert.match(await textOf(page, "#lab-verdict"), /an exception cannot be caught/);
    });

    test("asks for an #include only where the library is used", async () => {
      await check(inSolve("int offset = 0, row = 1; if (offset <= row) row++;"));
      assert.doesNotMatch(await textOf(page, "body"), /#include <set>/);
      await check(inSolve("std::unordered_map<int, int> columns;"));
      assert.match(await textOf(page, "body"), /unordered_map works without #include <unordered_map>/);
    });

    test("never shows an old score as the present one, or turns back to earlier instructions", async () => {
      await page.click("#lab-steps li:last-child button");
      await check(wrong);
      assert.match(await textOf(page, "#lab-score"), /^Score /);
      await check(`oops\n${right}`);
      await page.reload();
      await untilReady(page);
      assert.match(await textOf(page, "#lab-score"), /^Earlier code scored /);
      assert.match(await textOf(page, "#lab-handout"), /^\s*Exercise 5/);
    });

    test("starts the hints again for another compile error", async () => {
      for (const error of ["one", "two"]) {
        await check(`#error ${error}\n${right}`);
        await press(page, "#lab-hint");
        assert.equal((await textsOf(page, ".lab-hint")).length, 1);
      }
    });

    test("opens a file that is dropped", async () => {
      await page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "nqueens.cpp"));
        const drop = Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer });
        document.querySelector(".cm-content").dispatchEvent(drop);
      }, `// dropped\n${right}`);
      await untilIdle(page);
      assert.equal(await source(page), `// dropped\n${right}`);
    });

    test("follows a file that it watches", { skip: browserName !== "chromium" }, async () => {
      const write = (text) =>
        page.evaluate(async (text) => {
          const handle = await (await navigator.storage.getDirectory()).getFileHandle("nqueens.cpp", { create: true });
          await new Blob([text]).stream().pipeTo(await handle.createWritable());
          window.showOpenFilePicker = async () => [handle];
        }, text);
      await write(right);
      await page.click("#lab-watch");
      await eventually(async () => (await source(page)) === right);
      await write(`// saved\n${right}`);
      await eventually(async () => (await source(page)).startsWith("// saved"));
      await press(page, "#lab-watch");
    });

    test("can be used by keyboard alone", async () => {
      const tabTo = async (selector) => {
        for (let presses = 0; presses < 60; presses++) {
          await page.keyboard.press("Tab");
          if (await page.evaluate((each) => document.activeElement.matches(each), selector)) return;
        }
        assert.fail(`Tab never reached ${selector}`);
      };
      const before = await source(page);
      await page.focus("#lab-steps button");
      for (const stop of [".cm-content", "#lab-check", "#lab-run", "#play", "#lab-open"]) await tabTo(stop);
      assert.equal(await source(page), before, "passing through the editor changes nothing");

      await page.focus("#lab-steps button");
      await tabTo(".cm-content");
      await chord(page, "Control", "Home");
      await page.keyboard.press("Tab");
      assert.equal(await source(page), `    ${before}`);
      await page.keyboard.press("Escape");
      await tabTo("#lab-check");
      await page.keyboard.press(" ");
      await untilIdle(page);
      assert.equal(await isEnabled(page, "#lab-report"), true);
    });

    test("takes an update of the site, and keeps the work", async () => {
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      const work = await source(page);
      lab.server.edit = (name, body) =>
        name === "index.html" ? Buffer.from(`${body}`.replace("<h1>", "<h1>New ")) : body;
      lab.server.requests.length = 0;
      await page.reload();
      await untilReady(page);
      assert.match(await textOf(page, "h1"), /^New /);
      assert.equal(await source(page), work);
      assert.deepEqual(
        lab.server.requests.filter((name) => name.endsWith(".bin")),
        [],
        "nothing large comes twice",
      );
    });

    test("works offline after one visit", async () => {
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      await lab.server.close();
      await page.reload();
      await untilReady(page);
      assert.match(await textOf(page, "#lab-score"), /(\d+) \/ \1/);
      assert.equal((await check(right)).mistake, null);
    });
  });
});
