// With hand_in_history, the download has the checked versions, and another computer can open them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { checkFiles, choose, download, openFiles, openLab, textOf, untilIdle } from "./harness.mjs";
import { accessibilityFaults, historyOf, press, right, saved, textsOf, typeAtTop, wrong } from "./student.mjs";

const handsIn = (_, server) => {
  server.edit = (name, body) =>
    name === "index.html" ? Buffer.from(String(body).replace('"handsInHistory":false', '"handsInHistory":true')) : body;
};
const isShown = (page, selector) => page.$eval(selector, (element) => element.checkVisibility());

test("the history goes to the instructor, and to another computer", async (t) => {
  const lab = await openLab({ prepare: handsIn });
  t.after(lab.close);
  await checkFiles(lab.page, [saved(wrong)]);
  await checkFiles(lab.page, [saved(`${right} oops`)]);
  await typeAtTop(lab.page, "// only run\n");
  await press(lab.page, "#lab-run");
  await checkFiles(lab.page, [saved(right)]);

  assert.ok(await isShown(lab.page, "#lab-history-notice"));
  await lab.page.click("#lab-history-shown");
  assert.equal((await textsOf(lab.page, ".lab-handed-in")).length, 3);
  assert.deepEqual(await accessibilityFaults(lab.page), []);
  await lab.page.click("#lab-versions-close");
  const { name, bytes } = await download(lab.page, "#lab-download");
  assert.equal(name, "nqueens.zip");
  assert.ok(!bytes.includes("only run"));

  const folder = path.join(path.dirname(saved(bytes, name)), "class");
  mkdirSync(folder);
  renameSync(saved(bytes, name), path.join(folder, "al.zip"));
  execFileSync(process.env.NQLAB, ["batch", folder, "--out", `${folder}-marks`, "--timeline"], { stdio: "pipe" });
  const rows = readFileSync(`${folder}-marks/timeline.csv`, "utf8").trim().split("\n").slice(1);
  assert.deepEqual(
    rows.map((row) => row.split(",").slice(3, 5).join()),
    ["no-undo,graded", ",compile-error", ",graded"],
  );

  const other = await openLab();
  t.after(other.close);
  const open = async (content, called) => {
    await openFiles(other.page, [saved(content, called)]);
    await untilIdle(other.page);
    return textOf(other.page, "[data-notice=opened] span");
  };
  assert.ok(!(await isShown(other.page, "#lab-history-notice")));
  assert.match(await open(bytes, name), /Added 3 versions to History/);
  const checked = (await historyOf(lab.page)).filter((row) => !row.includes("Run"));
  assert.deepEqual(
    await historyOf(other.page),
    checked.map((row) => row.replace(" Goes into your download", "")),
  );
  assert.doesNotMatch(await open(bytes, name), /Added/);
  assert.equal((await download(other.page, "#lab-download")).name, "nqueens.cpp");

  const versions = [{ time: 1, score: 0, label: "<img src=x>", files: { "nqueens.cpp": "" } }, { time: "never" }];
  const alone = await open(JSON.stringify({ schema: "nqlab/history/1", versions }), "nqlab-history (1).json");
  assert.match(alone, /Your code is unchanged. Added 1 version .* could not be read/);
  assert.match((await historyOf(other.page))[3], /<img src=x>/);
  await choose(other.page, "[data-notice=opened]", "Undo");
  assert.equal((await historyOf(other.page)).length, checked.length);
});
