// marks.mjs FOLDER...: opens each folder's files on the page, and prints the report on one line.
import { readdirSync } from "node:fs";
import path from "node:path";
import { checkFiles, openLab } from "./harness.mjs";
import { saved, siteOf } from "./student.mjs";

const lab = await openLab();
const { skeleton, header } = await siteOf(lab.page);
for (const folder of process.argv.slice(2)) {
  const paths = readdirSync(folder).map((name) => path.join(folder, name));
  // A source alone would join the header of the folder before it.
  if (!paths.some((each) => /queens\.h(pp)?$/i.test(each))) paths.push(saved(skeleton[header], header));
  console.log(JSON.stringify(await checkFiles(lab.page, paths).catch(({ message }) => ({ status: message }))));
}
await lab.close();
