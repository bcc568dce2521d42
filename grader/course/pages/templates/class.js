// Sorts and searches the table of students, and narrows it and the lists to one section. The view
// is kept in the history's entry, so Back and a reload return to it.
{
  const table = /** @type {HTMLTableElement} */ (document.getElementById("students"));
  const frame = /** @type {HTMLElement} */ (document.getElementById("frame"));
  const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  const section = /** @type {HTMLSelectElement} */ (document.getElementById("section"));
  const shown = /** @type {HTMLElement} */ (document.getElementById("shown"));
  const headings = [...table.rows[0].cells];
  const folds = [...document.querySelectorAll("details")];
  const collator = new Intl.Collator(undefined, { numeric: true });
  const rest = /** @type {HTMLElement} */ (document.getElementById("rest"));
  const narrowed = /** @type {HTMLElement} */ (document.getElementById("narrowed"));
  // Laying out more rows than this is slow enough to notice, so the rest wait to be asked for.
  const FIRST_ROWS = 500;

  /** Without case, accents or apostrophes. @param {string} text */
  const plain = (text) =>
    text
      .normalize("NFKD")
      .replace(/[\p{M}'’‘ʻʼ`]/gu, "")
      .toLowerCase();

  const rows = [...table.tBodies[0].rows].map((row) => {
    const cells = [...row.cells].map((cell) => cell.textContent);
    const text = plain([...cells.slice(0, -1), row.dataset.search].join(" "));
    return { row, cells, text, sections: /** @type {string[]} */ (JSON.parse(row.dataset.sections ?? "[]")) };
  });

  /** @type {{column: number, direction: number, search: string, section: string, all: boolean, open: boolean[], place: number[] | null}} */
  const view = {
    column: 0,
    direction: 1,
    search: "",
    section: "",
    all: false,
    open: [],
    place: null,
    ...history.state,
  };

  const remember = () => {
    view.open = folds.map((fold) => fold.open);
    view.place = [scrollY, frame.scrollLeft, frame.scrollTop];
    history.replaceState(view, "");
  };

  // Blank cells come last either way.
  const sort = () => {
    const { column, direction } = view;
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
    table.tBodies[0].replaceChildren();
    table.tBodies[0].append(...rows.map(({ row }) => row));
  };

  // What is about no particular student is shown with every section.
  /** @param {string} chosen */
  const narrowLists = (chosen) => {
    const theirs = rows.filter(({ sections }) => sections.includes(chosen));
    /** A student's pages have one name, in different folders. @param {?HTMLAnchorElement} link */
    const pageOf = (link) => link?.href.split("/").at(-1);
    const pages = new Set(theirs.map(({ row }) => pageOf(row.querySelector("a"))));
    for (const list of folds.filter((fold) => fold.closest("#attention, #progress"))) {
      let count = 0;
      for (const item of list.querySelectorAll("li")) {
        const links = [...item.querySelectorAll("a")];
        item.hidden = chosen !== "" && links.length > 0 && !links.some((link) => pages.has(pageOf(link)));
        if (!item.hidden) count++;
      }
      list.hidden = count === 0;
      list.querySelector("summary b")?.replaceChildren(String(count));
    }
    narrowed.textContent = chosen && `In the lists and the table of students, only ${chosen} is shown`;
  };

  const filter = () => {
    view.search = search.value;
    view.section = section.value;
    const words = plain(view.search).split(/[\s,]+/);
    const chosen = view.section && section.selectedOptions[0].textContent;
    narrowLists(chosen);
    let count = 0;
    for (const { row, text, sections } of rows) {
      row.hidden = (chosen !== "" && !sections.includes(chosen)) || !words.every((word) => text.includes(word));
      if (!row.hidden) count++;
      row.classList.toggle("in-print", !view.all && count > FIRST_ROWS);
    }
    rest.hidden = view.all || count <= FIRST_ROWS;
    rest.textContent = `Show all ${count}`;
    const drawn = rest.hidden ? count : FIRST_ROWS;
    shown.textContent = drawn === rows.length ? "" : `${drawn} of ${rows.length} are shown`;
    shown.classList.toggle("on-screen", !rest.hidden);
  };

  for (const [column, heading] of headings.entries()) {
    heading.querySelector("button")?.addEventListener("click", () => {
      view.direction = column === view.column ? -view.direction : 1;
      view.column = column;
      sort();
      filter();
      remember();
    });
  }
  for (const control of [search, section]) {
    control.addEventListener(control === search ? "input" : "change", () => {
      filter();
      remember();
    });
  }
  rest.addEventListener("click", () => {
    view.all = true;
    filter();
  });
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
  for (const leaving of ["click", "beforeunload"]) addEventListener(leaving, remember);

  if (view.column >= headings.length) view.column = 0;
  if (view.open.length === folds.length) folds.forEach((fold, i) => (fold.open = view.open[i]));
  search.value = view.search;
  section.value = view.section;
  if (section.selectedIndex < 0) section.value = "";
  sort();
  filter();
  table.hidden = false;
  const fitFrame = () => frame.classList.toggle("narrow", table.offsetWidth > frame.offsetWidth);
  fitFrame();
  const resizes = new ResizeObserver(() => requestAnimationFrame(fitFrame));
  for (const element of [frame, table]) resizes.observe(element);
  history.scrollRestoration = "manual";
  if (view.place) {
    scrollTo(0, view.place[0]);
    frame.scrollTo(view.place[1], view.place[2]);
  }
}
