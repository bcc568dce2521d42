// picture.mjs SOURCE PNG: checks a source file on the page, and saves a screenshot for the manual.
import { checkFiles, openLab } from "./harness.mjs";

const [source, picture] = process.argv.slice(2);
const lab = await openLab({ viewport: { width: 1366, height: 768 } });
await checkFiles(lab.page, [source]);
await lab.page.screenshot({ path: picture });
await lab.close();
