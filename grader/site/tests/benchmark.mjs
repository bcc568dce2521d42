// benchmark.mjs SOURCE: prints the page's times in seconds, and its memory in MB, as JSON.
// tools/benchmark.py runs it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { checkFiles, openLab, untilReady } from "./harness.mjs";
import { press, typeAtTop } from "./student.mjs";

async function seconds(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

/** Of all the browser's processes, with shared pages counted once. */
function megabytes(browser) {
  const pids = execFileSync("pgrep", ["-g", String(browser.process().pid)], { encoding: "utf8" })
    .trim()
    .split("\n");
  return pids.reduce(
    (sum, pid) => sum + Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))[1]) / 1000,
    0,
  );
}

const { page, browser, close } = await openLab();
await checkFiles(page, [process.argv[2]]);
const [checks, runs, memory, visits] = [[], [], [], []];
for (let round = 1; round <= 100; round++) {
  await typeAtTop(page, "//\n");
  checks.push(await seconds(() => press(page, "#lab-check")));
  if (round % 10 === 0) memory.push(Math.round(megabytes(browser)));
}
for (let round = 0; round < 11; round++) {
  await typeAtTop(page, "//\n");
  runs.push(await seconds(() => press(page, "#lab-run")));
  await page.click("#last");
}
for (let round = 0; round < 5; round++) visits.push(await seconds(() => page.reload().then(() => untilReady(page))));
await close();
console.log(JSON.stringify({ checks, runs, memory, visits }));
