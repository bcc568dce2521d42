// Puts opened files into the work. It says what it did, and asks first if they look like a mistake.
import type { Files, Opened, Site } from "../protocol";
import { changesFrom, sameFiles } from "./files";
import { notify, withdraw } from "./notices";
import type { Work } from "./work";

const listOf = (names: string[]) => new Intl.ListFormat("en").format(names);
const withoutBlanks = (text = "") => text.replace(/\s/g, "");

export class Opening {
  constructor(
    private readonly site: Site,
    private readonly work: Work,
    private readonly onOpened: () => void,
  ) {
    work.onChange(() => withdraw("opened"));
  }

  take(opened: Opened): void {
    const doubt = this.doubtAbout(opened);
    if (doubt === null) return this.putIn(opened);
    notify("opened", `${doubt} Your work is unchanged.`, { "Open it anyway": () => this.putIn(opened) });
  }

  private doubtAbout({ files, paths, lacksLabCode }: Opened): string | null {
    const { skeleton, source } = this.site;
    const isAsGiven = (name: string, text: string) => withoutBlanks(text) === withoutBlanks(skeleton[name]);
    if (lacksLabCode) return `${paths[source]} has none of the functions that you write in ${source}.`;
    const main = source in files ? source : this.site.header;
    if (!isAsGiven(main, files[main]) || isAsGiven(main, this.work.files[main])) return null;
    return `${paths[main]} is still as it was handed out, and would replace what you have written.`;
  }

  private putIn({ files, paths }: Opened): void {
    const { skeleton, source, header } = this.site;
    const before = this.work.files;
    // A source with its header is a whole submission. Anything less joins the present work.
    const after: Files = { ...(source in files && header in files ? skeleton : before), ...files };
    const opened = Object.keys(files).map((name) => (paths[name] === name ? name : `${paths[name]} as ${name}`));
    const others = Object.keys(changesFrom(skeleton, before)).filter((name) => !(name in files));
    const fate = others.every((name) => name in after) ? "Kept" : "Moved to History:";
    const told = `Opened ${listOf(opened)}.${others.length > 0 ? ` ${fate} your ${listOf(others)}.` : ""}`;

    this.replace(after, "Before opening files");
    if (sameFiles(before, after)) notify("opened", `${told} It is the same as what you had.`);
    else notify("opened", told, { Undo: () => this.replace(before, "Before undoing an open") });
  }

  private replace(files: Files, label: string): void {
    this.work.replace(files, label);
    this.onOpened();
  }
}
