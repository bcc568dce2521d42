// picture.mjs SOURCE PNG: checks a source file on the page, and saves a screenshot for the manual.
import { checkFiles, choose, openLab, until } from "./harness.mjs";

const [source, picture] = process.argv.slice(2);
const lab = await openLab({ viewport: { width: 1366, height: 768 } });
await checkFiles(lab.page, [source]);
await choose(lab.page, "#lab-notices", "Dismiss");
await until(lab.page, "#by-line:enabled");
await lab.page.screenshot({ path: picture });
await lab.close();
