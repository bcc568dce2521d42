// What a student does on the page, and what they then see.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { download, textOf, untilIdle } from "./harness.mjs";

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
