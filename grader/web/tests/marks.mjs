// marks.mjs FOLDER...: opens each folder's files on the page, and prints the report on one line.
import { readdirSync } from "node:fs";
import path from "node:path";
import { checkFiles, openLab } from "./harness.mjs";

const lab = await openLab();
for (const folder of process.argv.slice(2)) {
  const paths = readdirSync(folder).map((name) => path.join(folder, name));
  console.log(JSON.stringify(await checkFiles(lab.page, paths).catch(({ message }) => ({ status: message }))));
}
await lab.close();
