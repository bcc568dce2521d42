// An exercise's README as a part of the page, with buttons in place of the terminal's commands.
import { Marked, type Tokens } from "marked";

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

function buttonFor(command: string): string | null {
  const [, name, options] = /^\.\/nqlab (run|check|hint)\b(.*)$/.exec(command) ?? [];
  if (!name) return null;
  const size = /-n (\d+)/.exec(options)?.[1];
  const test = /--test ("[\w ]+"|\w+)/.exec(options)?.[1].replace(/[" ]/g, "");
  let label = name[0].toUpperCase() + name.slice(1);
  if (size) label += ` on ${size} x ${size}`;
  if (test) label += " this test";
  const data = `${size ? ` data-size="${size}"` : ""}${test ? ` data-test="${test}"` : ""}`;
  return `<button type="button" data-do="${name}"${data}>${label}</button>`;
}

const markdown = new Marked({
  // The page's title is its only <h1>.
  walkTokens(token) {
    if (token.type === "heading") token.depth++;
  },
  renderer: {
    html: ({ text }: Tokens.HTML | Tokens.Tag) => escapeHtml(text),
    image: ({ text }: Tokens.Image) => escapeHtml(text),
    code({ text }: Tokens.Code) {
      // A drawing has runs of spaces, and keeps its lines. A sentence beside it may wrap.
      const lines = text.split("\n");
      const columns = Math.max(1, ...lines.filter((line) => line.includes("  ")).map((line) => line.length));
      const html = lines.map((line) => (line.includes("  ") ? escapeHtml(line) : `<span>${escapeHtml(line)}</span>`));
      return `<pre tabindex="0" style="--columns:${columns}"><code>${html.join("\n")}</code></pre>\n`;
    },
    codespan: ({ text }: Tokens.Codespan) =>
      buttonFor(text.replace(/^-n /, "./nqlab run -n ")) ??
      `<code>${escapeHtml(text.replace(/^student\/(grid\/)?/, ""))}</code>`,
    link({ href, tokens }: Tokens.Link) {
      const words = this.parser.parseInline(tokens);
      return /^https?:/.test(href)
        ? `<a href="${escapeHtml(href)}" target="_blank" rel="noreferrer">${words}</a>`
        : words;
    },
  },
});

/** <!-- terminal -->...<!-- page: WORDS --> gives other words for the page. */
export function instructionsHtml(readme: string): string {
  const text = readme.replace(/<!-- terminal -->[^]*?<!-- page:\s?([^]*?)\s?-->/g, "$1").replace(/^Next: .*$/m, "");
  return markdown.parse(text, { async: false });
}
