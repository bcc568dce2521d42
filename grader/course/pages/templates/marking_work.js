// Shows one student's code, findings and replay. Each student has a <script class="work">, which holds
// the replay's JSON, a newline and the HTML, compressed by zlib and written in hexadecimal.

/** @param {string} hex */
async function unpackWork(hex) {
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  const end = text.indexOf("\n");
  return { run: /** @type {?Run} */ (JSON.parse(text.slice(0, end) || "null")), html: text.slice(end + 1) };
}

class WorkView {
  #panel = markingElement("#work");
  #packed = document.querySelectorAll("script.work");
  #shown = -1;
  /** @type {?Player} */
  #player = null;
  #source;

  /** @param {string} source the file that a bare line number is in @param {(line: string) => void} onLine */
  constructor(source, onLine) {
    this.#source = source;
    this.#panel.addEventListener("click", ({ target }) => {
      const item = target instanceof Element ? target.closest(".listing > li > code")?.parentElement : null;
      const list = item?.parentElement;
      if (!item || !list || getSelection()?.isCollapsed === false) return;
      const number = [...list.children].indexOf(item) + 1;
      onLine(list.dataset.file === source ? String(number) : `${list.dataset.file}:${number}`);
    });
  }

  /** The last student's work goes at once, so that it is never seen beside the next one's name. */
  clear() {
    this.#shown = -1;
    this.#player?.destroy();
    this.#panel.replaceChildren();
    markingElement("#replay-title").textContent = "";
  }

  /** @param {number} index of the student in the page's data */
  async show(index) {
    this.clear();
    this.#shown = index;
    const { run, html } = await unpackWork(this.#packed[index].textContent);
    if (this.#shown !== index) return;
    // The batch made it from its templates, which escape all that a student wrote.
    this.#panel.innerHTML = html;
    this.#panel.scrollTop = 0;
    markingElement("#replay-title").textContent = run?.title ?? "There is no replay, since nothing compiled.";
    this.#player?.destroy();
    this.#player =
      run &&
      new Player(markingElement("#replay"), run, {
        embedded: true,
        onLine: (place, isOpening) => this.#light(place, isOpening),
      });
  }

  /** Puts the comments under their lines, unless the last batch has them there already. @param {Sheet["comments"]} comments */
  drawComments(comments) {
    for (const old of this.#panel.querySelectorAll(".typed")) old.remove();
    for (const { line, text } of comments) {
      const [, file = this.#source, number] = /^(?:(.+):)?(.*)$/.exec(line.trim()) ?? [];
      const item = document.getElementById(`${file}-${number}`);
      const applied = [...(item?.querySelectorAll(".comment") ?? [])];
      if (text.trim() && !applied.some((each) => each.lastChild?.textContent?.trim() === text.trim())) {
        item?.firstElementChild?.after(textElement("p", text, "comment typed"));
      }
    }
  }

  /** @param {?SourceLine} place @param {boolean} isOpening */
  #light(place, isOpening) {
    this.#panel.querySelector(".running")?.classList.remove("running");
    const code = place && document.getElementById(`${place.file}-${place.line}`)?.firstElementChild;
    code?.classList.add("running");
    if (!isOpening) code?.scrollIntoView({ block: "nearest" });
  }
}
