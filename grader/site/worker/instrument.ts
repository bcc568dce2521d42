// Rewrites the compiler's assembly so that the student's code reports each call and each line to
// runtime/machine.cpp, and so that the lab can catch the calls that it watches.

/** The student's own definition of a watched symbol. */
export const ownName = (symbol: string): string => `${symbol}.own`;

/** The source and the header. A line's address is twice its number, plus its file's index here. */
const FILES = [/"(\.?\/)?nqueens\.cpp"/, /"(\.?\/)?nqueens\.hpp"/];

const HOOKS = [
  "\t.functype\tnqlabEnter () -> ()",
  "\t.functype\tnqlabLeave () -> ()",
  "\t.functype\tnqlabLine (i32) -> ()",
];

/** After one of these, control may have come from another line. */
const JOINS = /^\t(loop|end_block|end_loop|br_if)\b/;

/** For a symbol in `unwatched`, the student's own calls go straight to their own function. */
export function instrument(
  assembly: string,
  watched: string[],
  unwatched: string[],
): { text: string; renamed: string[] } {
  const fileIndexes = new Map<string, number>();
  const renamed: string[] = [];
  const text = [...HOOKS];
  let inDebugSection = false;
  let body: { isStudents?: boolean; entered?: boolean } | null = null;
  let address = 0;
  let reported = 0;

  for (const line of assembly.split("\n")) {
    const words = line.startsWith("\t.") ? line.trim().split(/[\s,]+/) : [];
    if (words[0] === ".section") inDebugSection = words[1].startsWith(".debug");
    if (inDebugSection) continue;
    if (words[0] === ".file") {
      fileIndexes.set(
        words[1],
        FILES.findIndex((name) => name.test(line)),
      );
    } else if (words[0] === ".loc") {
      const file = fileIndexes.get(words[1]) ?? -1;
      if (body) body.isStudents ??= file >= 0;
      if (file >= 0 && words[2] !== "0") address = 2 * Number(words[2]) + file;
    } else if (words[0] === ".type" && words[2] === "@function") {
      body = {};
      text.push(line);
    } else if (body?.isStudents && /^\t[a-z]/.test(line)) {
      if (!body.entered) {
        text.push("\tcall\tnqlabEnter");
        reported = 0;
      }
      body.entered = true;
      if (address !== reported && !line.startsWith("\tend_")) {
        text.push(`\ti32.const\t${address}`, "\tcall\tnqlabLine");
        reported = address;
      }
      if (/^\t(return|end_function)\b/.test(line)) text.push("\tcall\tnqlabLeave");
      text.push(line);
      if (JOINS.test(line)) reported = 0;
    } else {
      text.push(line);
    }
    if (line.startsWith("\tend_function")) body = null;
  }

  let whole = `${text.join("\n")}\n`;
  for (const symbol of watched) {
    const own = ownName(symbol);
    // The runtime's definition must not hide that the student has none.
    if (unwatched.includes(symbol) || !whole.includes(`\n${symbol}:`)) {
      whole = whole.replace(new RegExp(`(?<![\\w.])${symbol}(?!\\w)`, "g"), own);
      continue;
    }
    const type = new RegExp(`^\t\\.functype\t${symbol} .*\n`, "m").exec(whole)?.[0] ?? "";
    const definition = new RegExp(`^(\t\\.(?:hidden|globl|weak|type|size|functype)\t)?${symbol}(?=[ ,:\t\n])`, "gm");
    whole = type + whole.replace(definition, `$1${own}`).replace(`-${symbol}\n`, `-${own}\n`);
    renamed.push(own);
  }
  return { text: whole, renamed };
}
