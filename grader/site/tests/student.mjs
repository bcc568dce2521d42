// What a student does on the page, and what they then see.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { choose, download, textOf, until, untilIdle } from "./harness.mjs";

export const right = await readFile(new URL("../../../reference/nqueens.cpp", import.meta.url), "utf8");
export const inSolve = (code) => right.replace(/NQueens::solve\(\) \{/, (start) => `${start} ${code}`);
export const wrong = right.replace(/^\s+removeQueen\(.*\);$/m, "");

let folder;

/** Writes a file for the page to open, and returns its path. */
export function saved(text, name = "nqueens.cpp") {
  if (!folder) {
    folder = mkdtempSync(path.join(tmpdir(), "nqlab-page-"));
    process.on("exit", () => rmSync(folder, { recursive: true }));
  }
  writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

/** Answers the question of whose work it is with the latest. */
export async function claimWork(page) {
  await choose(page, "#lab-welcome", "This is mine");
  await until(page, "body:not(.lab-asking) .cm-content");
}

/** Leaves no room in local storage, until `emptyFiller`. */
export function fillStorage(page) {
  return page.evaluate(() => {
    let filler = localStorage.getItem("filler") ?? "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: half of it may fit.
      }
    }
  });
}

export function emptyFiller(page) {
  return page.evaluate(() => localStorage.removeItem("filler"));
}

export async function historyOf(page) {
  await page.click("#lab-history");
  const rows = await textsOf(page, "#lab-versions li");
  await page.click("#lab-versions-close");
  return rows;
}

/** For each element, whether no part of its height is off the screen, scrolled out of its panel or covered. */
export function areInSight(page, selector) {
  return page.$$eval(selector, (all) =>
    all.map((element) => {
      const { left, top, bottom } = element.getBoundingClientRect();
      return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(left + 10, y)));
    }),
  );
}

export async function siteOf(page) {
  return JSON.parse(await textOf(page, "#site"));
}

/** Types at the very start of the open file. */
export async function typeAtTop(page, text) {
  await page.bringToFront();
  await page.focus(".cm-content");
  await chord(page, "Control", "Home");
  await page.keyboard.type(text);
}

export async function chord(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

/** Presses a button, and waits for the work that it starts. */
export async function press(page, selector) {
  await page.click(selector);
  await untilIdle(page);
}

export async function source(page) {
  return (await download(page, "#lab-download")).bytes.toString();
}

export function textsOf(page, selector) {
  return page.$$eval(selector, (all) => all.map((each) => each.textContent));
}

export function isEnabled(page, selector) {
  return page.$eval(selector, (each) => !each.disabled);
}

/** For what no change to the document announces. */
export async function eventually(isTrue) {
  for (let tries = 0; tries < 600; tries++) {
    if (await isTrue()) return;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`It never came true: ${isTrue}`);
}

export async function accessibilityFaults(page) {
  await page.evaluate(await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  return page.evaluate(async () => {
    const { violations } = await window.axe.run();
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
  });
}
