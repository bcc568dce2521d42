// The replay and the Predict button on the page. tests/end_to_end/test_debugger.py has the player's own tests.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, describe, test } from "node:test";
import { checkFiles, choose, openLab, textOf, until, untilIdle, untilReady } from "./harness.mjs";
import { accessibilityFaults, areInSight, eventually, press, right, saved, textsOf, typeAtTop } from "./student.mjs";

const fromProject = (name) => readFile(new URL(`../../../${name}`, import.meta.url), "utf8");
const everyConstruct = await fromProject("tests/end_to_end/fixtures/values/every_construct.txt");
const talks = `#include <iostream>\n${right.replace("addQueen(square);", '$& std::cout << "added " << square << "\\n";')}`;

describe("the page", () => {
  let lab, page;
  const check = (text) => checkFiles(page, [saved(text)]);

  async function stepUntil(button, words) {
    for (let steps = 0; steps < 300; steps++) {
      await page.$eval(button, (each) => each.click());
      if ((await textOf(page, "#caption")).includes(words)) return;
    }
    assert.fail(`No caption had ${words}`);
  }

  async function clickLine(text, part) {
    const { x, y } = await page.evaluate(
      async (text, part) => {
        // The editor may still be following the replay.
        for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
        const line = [...document.querySelectorAll(".cm-line")].find((each) => each.textContent.includes(text));
        line.scrollIntoView({ block: "center" });
        await new Promise(requestAnimationFrame);
        return {
          x: document.querySelector(part).getBoundingClientRect().left + 12,
          y: line.getBoundingClientRect().top + 8,
        };
      },
      text,
      part,
    );
    await page.mouse.click(x, y);
  }

  const clickSquare = async (row, col) => (await page.$$("#board :is(.light, .dark)"))[4 * row + col].click();

  before(async () => {
    lab = await openLab();
    page = lab.page;
  });
  after(() => lab?.close());

  test("shows the source, the board, the controls, five calls and the newest line at 1366 x 650", async () => {
    await check(talks);
    await press(page, "#lab-run");
    await page.click("#first");
    await stepUntil("#forward", "Is (3, 0) OK?");
    assert.match(await textOf(page, "#output"), /added \(2, 4\)$/);
    const wanted = ".lab-running, #board, #play, #over, #scrub, #stack li, #output";
    for (const isFolded of [false, true]) {
      assert.equal(await page.$eval("#lab-handout", (text) => text.hidden), isFolded);
      await eventually(async () => (await areInSight(page, wanted)).join() === Array(11).fill(true).join());
      assert.deepEqual(await accessibilityFaults(page), []);
      if (!isFolded) await page.click("#lab-fold");
    }
  });

  test("leaves the panels and the speed as they were", async () => {
    await page.select("#speed", "2");
    await page.click("#output-title");
    await page.reload();
    await untilReady(page);
    await press(page, "#lab-run");
    assert.equal(await page.$eval("#speed", (speed) => speed.value), "2");
    assert.ok(await page.$("body:has(#lab-handout[hidden]) #output-panel:not([open])"));
  });

  test("runs to a line whose number is clicked, until the code is changed", async () => {
    await page.click("#first");
    await clickLine("removeQueen(square);", ".cm-lineNumbers");
    assert.match(await textOf(page, "#caption"), /^placeQueen\(4\) is about to run line/);
    assert.match(await textOf(page, ".lab-running"), /removeQueen\(square\)/);
    await page.keyboard.press("ArrowRight");
    assert.match(await textOf(page, "#caption"), /is taken back/);
    assert.ok(await page.$(".lab-out-of-date[hidden]"));
    await typeAtTop(page, "\n");
    await page.click("#forward");
    assert.deepEqual(await areInSight(page, ".lab-out-of-date"), [true]);
    assert.equal(await page.$(".lab-running"), null);
  });

  test("has the same values as nqlab for every kind of variable", async () => {
    await check(everyConstruct);
    await page.$eval("#lab-size", (size) => void (size.value = "4"));
    await press(page, "#lab-run");
    await page.click("#first");
    await stepUntil("#forward", "start(0) is called");
    const values = await textsOf(page, "#stack .variable");
    for (const value of [
      "squares = [(1, 2), (2, 2)]",
      "table = [[7, 7], [4, 7]]",
      "marks = [false, true, false]",
      "total = 8",
      "half = 0.5",
      "letter = 'q'",
    ])
      assert.ok(values.includes(value), `${value} is not among ${values}`);
  });

  test("gets the values after a check, and steps through the wrong answer", async () => {
    await check(right.replace("loc.col() + reach", "loc.col() - reach"));
    await until(page, "#into-answer:not([hidden])");
    assert.match(await textOf(page, "#caption.bad"), /says true/);
    await page.click("#into-answer");
    await stepUntil("#line", "reads the square");
    assert.match(await textOf(page, ".lab-running"), /objectAt/);
    assert.ok(await page.$("#board .reading"));
  });

  test("asks for predictions on the board and in the source, and plays on to the answer", async () => {
    await check(right);
    await press(page, "#lab-predict");
    const verdict = () => textOf(page, "#lab-quiz-verdict");
    const type = async (text) => {
      await page.type("#lab-quiz-input", text);
      await page.keyboard.press("Enter");
    };
    assert.deepEqual(await accessibilityFaults(page), []);
    assert.equal(await page.$eval("#outcome", (outcome) => outcome.offsetHeight), 0);
    await clickSquare(0, 0);
    const [, square] = /^You said \(0, 0\), but it is (\(\d, \d\))/.exec(await verdict());
    await eventually(async () => (await textOf(page, "#caption")) === `A queen is added at ${square}.`);

    await page.click("#lab-quiz-next");
    await choose(page, "#lab-quiz-choices", "true");
    const result = (await verdict()).startsWith("Right") ? "true" : "false";
    await eventually(async () => (await textOf(page, "#caption")).endsWith(`returns ${result}.`));

    await page.click("#lab-quiz-next");
    await type("no idea");
    assert.match(await verdict(), /no answer yet/);
    await type("9");

    await page.click("#lab-quiz-next");
    assert.deepEqual(await areInSight(page, "#stack"), [false]);
    await type(String((await page.$$("#pieces use")).length + 1));
    assert.match(await verdict(), /^Right/);

    await page.click("#lab-quiz-next");
    await eventually(async () => (await areInSight(page, ".lab-running"))[0]);
    assert.match(await textOf(page, ".lab-running"), /placeQueen\(row \+ 1\)/);
    await clickLine("removeQueen(square);", ".cm-content");
    assert.match(await verdict(), /^Right/);

    await page.click("#lab-quiz-next");
    for (const col of [0, 1, 0]) await clickSquare(3, col);
    await type("");
    const [, queens] = /^You said \(3, 1\), but it is (.*)\. Watch why\. You predicted [23] of 6/.exec(await verdict());
    await eventually(async () => (await textOf(page, "#play")) === "Play");
    const shown = /Queens at (.*?\))\./.exec(await page.$eval("#board", (board) => board.ariaLabel))?.[1];
    assert.equal(
      shown
        ?.match(/\(.*?\)/g)
        .sort()
        .join(", ") ?? "none",
      queens,
    );
    assert.match(await textOf(page, "#notice"), /not your program/);
    await page.click("#lab-quiz-next");
    assert.equal(await textOf(page, "#lab-score"), "Score 100 / 100");
    assert.match(await textOf(page, "#outcome"), /returned true, with 4 queens/);
    assert.equal(await page.$("#notice:not([hidden]), #outcome.bad, #caption.bad"), null);
  });

  test("offers a short round after an exercise, which an edit ends", async () => {
    await check(await fromProject("reference/steps/2-recursion/nqueens.cpp"));
    await page.click(".lab-offer");
    await untilIdle(page);
    assert.match(await textOf(page, "#lab-quiz h2"), /1 of 3/);
    await typeAtTop(page, " ");
    assert.ok(await page.$("body:has(#lab-quiz[hidden]) .player:not(.posing)"));
  });
});
