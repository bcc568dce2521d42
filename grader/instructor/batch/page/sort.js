// Sorts the table of students by the heading that is pressed; a second press turns it round.

const table = /** @type {HTMLTableElement} */ (document.getElementById("students"));
const headings = [...table.rows[0].cells];
const collator = new Intl.Collator(undefined, { numeric: true });

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of headings) other.ariaSort = null;
  heading.ariaSort = direction === 1 ? "ascending" : "descending";

  const body = table.tBodies[0];
  const rows = [...body.rows].map((row) => ({ row, text: row.cells[heading.cellIndex].textContent }));
  /** @param {{text: string}} cell */
  const isBlank = ({ text }) => Number(text === "");
  rows.sort((a, b) => isBlank(a) - isBlank(b) || direction * collator.compare(a.text, b.text));
  body.replaceChildren(...rows.map(({ row }) => row));
}

for (const heading of headings) {
  if (heading.querySelector("button")) heading.addEventListener("click", () => sortBy(heading));
}
