// Sorts and searches the table of students, and narrows it and the lists to one section. The view
// is kept in the history's entry, so Back and a reload return to it.
{
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const table = /** @type {HTMLTableElement} */ (part("students"));
  const search = /** @type {HTMLInputElement} */ (part("search"));
  const section = /** @type {HTMLSelectElement} */ (part("section"));
  const [frame, shown, rest] = ["frame", "shown", "rest"].map(part);
  const [body] = table.tBodies;
  const headings = [...table.rows[0].cells];
  const folds = [...document.querySelectorAll("details")];
  const collator = new Intl.Collator(undefined, { numeric: true });
  // Laying out more rows than this is slow enough to notice, so the rest wait to be asked for.
  const FIRST_ROWS = 500;

  /** Without case, accents or apostrophes. @param {string} text */
  const plain = (text) =>
    text
      .normalize("NFKD")
      .replace(/[\p{M}'’‘ʻʼ`]/gu, "")
      .toLowerCase();

  const rows = [...body.rows].map((row) => {
    const cells = [...row.cells].map((cell) => cell.textContent);
    const text = plain([...cells.slice(0, -1), row.dataset.search].join(" "));
    return { row, cells, text, sections: /** @type {string[]} */ (JSON.parse(row.dataset.sections ?? "[]")) };
  });

  const saved = history.state ?? {};
  let column = saved.column < headings.length ? saved.column : 0;
  let { direction = 1, showsAll } = saved;

  const remember = () => {
    const open = folds.map((fold) => fold.open);
    const place = [scrollY, frame.scrollLeft, frame.scrollTop];
    history.replaceState(
      { column, direction, showsAll, search: search.value, section: section.value, open, place },
      "",
    );
  };

  // Blank cells come last either way.
  const sort = () => {
    for (const heading of headings) heading.ariaSort = null;
    headings[column].ariaSort = direction === 1 ? "ascending" : "descending";
    /** @type {(a: string, b: string) => number} */
    const compare = headings[column].matches(".number") ? (a, b) => Number(a) - Number(b) : collator.compare;
    rows.sort(
      ({ cells: a }, { cells: b }) =>
        Number(!a[column]) - Number(!b[column]) ||
        direction * compare(a[column], b[column]) ||
        collator.compare(a[0], b[0]),
    );
    // Moving rows within the page is much slower than taking them all out first.
    body.replaceChildren();
    body.append(...rows.map(({ row }) => row));
  };

  // What is about no particular student is shown with every section.
  /** @param {string} chosen */
  const narrowLists = (chosen) => {
    const theirs = rows.filter(({ sections }) => sections.includes(chosen));
    /** A student's pages have one name, in different folders. @param {?HTMLAnchorElement} link */
    const pageOf = (link) => link?.href.split("/").at(-1);
    const pages = new Set(theirs.map(({ row }) => pageOf(row.querySelector("a"))));
    for (const list of folds.filter((fold) => fold.closest("#attention, #progress"))) {
      for (const item of list.querySelectorAll("li")) {
        const links = [...item.querySelectorAll("a")];
        item.hidden = chosen !== "" && links.length > 0 && !links.some((link) => pages.has(pageOf(link)));
      }
      const count = list.querySelectorAll("li:not([hidden])").length;
      list.hidden = count === 0;
      list.querySelector("summary b")?.replaceChildren(String(count));
    }
    part("narrowed").textContent = chosen && `In the lists and the table of students, only ${chosen} is shown`;
  };

  const filter = () => {
    const words = plain(search.value).split(/[\s,]+/);
    const chosen = section.value && section.selectedOptions[0].textContent;
    narrowLists(chosen);
    let count = 0;
    for (const { row, text, sections } of rows) {
      row.hidden = (chosen !== "" && !sections.includes(chosen)) || !words.every((word) => text.includes(word));
      if (!row.hidden) count++;
      row.classList.toggle("in-print", !showsAll && count > FIRST_ROWS);
    }
    rest.hidden = showsAll || count <= FIRST_ROWS;
    rest.textContent = `Show all ${count}`;
    const drawn = rest.hidden ? count : FIRST_ROWS;
    shown.textContent = drawn === rows.length ? "" : `${drawn} of ${rows.length} are shown`;
    shown.classList.toggle("on-screen", !rest.hidden);
  };

  for (const [clicked, heading] of headings.entries()) {
    heading.querySelector("button")?.addEventListener("click", () => {
      direction = clicked === column ? -direction : 1;
      column = clicked;
      sort();
      filter();
    });
  }
  search.oninput = section.onchange = () => {
    filter();
    remember();
  };
  rest.onclick = () => {
    showsAll = true;
    filter();
  };
  // Browsers limit how often the history may be written, so scrolling waits for a pause.
  let pause = 0;
  addEventListener(
    "scroll",
    () => {
      clearTimeout(pause);
      pause = setTimeout(remember, 150);
    },
    true,
  );
  // A click on a heading or on "Show all" is remembered here too.
  for (const leaving of ["click", "beforeunload"]) addEventListener(leaving, remember);

  if (saved.open?.length === folds.length) folds.forEach((fold, i) => (fold.open = saved.open[i]));
  search.value = saved.search ?? "";
  section.value = saved.section;
  if (section.selectedIndex < 0) section.value = "";
  sort();
  filter();
  table.hidden = false;
  const fitFrame = () => frame.classList.toggle("narrow", table.offsetWidth > frame.offsetWidth);
  fitFrame();
  const resizes = new ResizeObserver(() => requestAnimationFrame(fitFrame));
  resizes.observe(frame);
  resizes.observe(table);
  history.scrollRestoration = "manual";
  if (saved.place) {
    scrollTo(0, saved.place[0]);
    frame.scrollTo(saved.place[1], saved.place[2]);
  }
}
