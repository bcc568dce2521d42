// Shows one student's code, findings and replay. Each student has a <script class="work">, which holds
// the replay's JSON, a newline and the HTML, compressed by zlib and written in hexadecimal.

const packedWork = document.querySelectorAll("script.work");
/** @type {Player | undefined} */
let workPlayer;

/** @param {MarkingStudent} student */
async function unpackWork(student) {
  const hex = packedWork[batch.students.indexOf(student)].textContent;
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  const end = text.indexOf("\n");
  return { run: /** @type {?Run} */ (JSON.parse(text.slice(0, end) || "null")), html: text.slice(end + 1) };
}

function clearWork() {
  workPlayer?.destroy();
  fill("#work");
  fill("#replay-title", "");
}

/** @param {{run: ?Run, html: string}} work */
function drawWork({ run, html }) {
  clearWork();
  // The batch made it from its templates, which escape all that a student wrote.
  find("#work").innerHTML = html;
  find("#work").scrollTop = 0;
  fill("#replay-title", run?.title ?? "There is no replay, since nothing compiled.");
  if (run) workPlayer = new Player(find("#replay"), run, { embedded: true, onLine: lightLine });
}

/** The code of a line in the listing, if there is such a line. @param {string} file @param {number | string} line */
const codeAt = (file, line) => document.getElementById(file + "-" + line)?.firstElementChild;

/** @param {?SourceLine} place @param {boolean} isOpening */
function lightLine(place, isOpening) {
  document.querySelector("#work .running")?.classList.remove("running");
  const code = place && codeAt(place.file, place.line);
  code?.classList.add("running");
  if (!isOpening) code?.scrollIntoView({ block: "nearest" });
}

/** Puts the comments under their lines, unless the last batch has them there already. @param {Sheet} sheet */
function drawComments({ comments }) {
  for (const old of document.querySelectorAll(".typed")) old.remove();
  for (const { line, text } of comments) {
    const [, file = batch.source, number] = /^(?:(.+):)?(.*)$/.exec(line.trim()) ?? [];
    const code = codeAt(file, number);
    const applied = [...(code?.parentElement?.querySelectorAll(".comment") ?? [])];
    if (text.trim() && !applied.some((each) => each.lastChild?.textContent?.trim() === text.trim()))
      code?.after(make("p.comment.typed", text));
  }
}

// A click on a line starts a comment on it. The line's id is FILE-NUMBER.
onClick("#work li > code", (code) => {
  const id = code.parentElement?.id;
  if (!id || getSelection()?.isCollapsed === false) return;
  const [, file, number] = /(.*)-(\d+)/.exec(id) ?? [];
  typeInto(blankComment("line"), file === batch.source ? number : file + ":" + number);
  blankComment("text").focus();
});
