// The chessboard. A square is 100 units wide.

const BLOCK_COLORS = ["#d33", "#2a5", "#36d", "#ec3", "#111", "#fff"];

function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/** @param {Piece} queen */
function attacks(queen, row, col) {
  const down = Math.abs(queen.row - row);
  const across = Math.abs(queen.col - col);
  return down + across > 0 && (down === 0 || across === 0 || down === across);
}

/** @returns {function(Step): void} */
function createBoard(svg, size) {
  const margin = 10 + 7 * size;
  const box = (row, col, inset = 0) =>
    ({ x: col * 100 + inset, y: row * 100 + inset, width: 100 - 2 * inset, height: 100 - 2 * inset });
  const middle = (index) => index * 100 + 50;
  svg.setAttribute("viewBox", `${-margin} ${-margin} ${size * 100 + margin} ${size * 100 + margin}`);

  const squares = [];
  for (let row = 0; row < size; row++) {
    for (const [x, y] of [[-margin / 2, middle(row)], [middle(row), -margin / 2]]) {
      svg.appendChild(svgElement("text", { x, y, "font-size": Math.min(margin / 2, 70) })).textContent = row;
    }
    for (let col = 0; col < size; col++) {
      svg.append(svgElement("rect", { ...box(row, col), class: (row + col) % 2 ? "dark" : "light" }));
      squares.push({ row, col, dot: svgElement("circle", { cx: middle(col), cy: middle(row), r: 9, class: "attacked" }) });
    }
  }
  svg.append(...squares.map((square) => square.dot));
  const marks = svg.appendChild(svgElement("g", {}));
  const pieces = svg.appendChild(svgElement("g", { id: "pieces" }));

  function drawPieces({ queens, blocks }) {
    for (const { row, col, dot } of squares) {
      dot.style.display = queens.some((queen) => attacks(queen, row, col)) ? "" : "none";
    }
    pieces.replaceChildren(
      ...blocks.map(({ row, col, value }) => svgElement("rect", { ...box(row, col, 12), fill: BLOCK_COLORS[value] })),
      ...queens.map(({ row, col, value }) =>
        svgElement("use", { ...box(row, col, 5), href: "#crown", class: value === 1 ? "silver" : "gold" })));
  }

  function drawMarks({ kind, row, col, value, scripted, queens }) {
    marks.replaceChildren();
    const pointsAtSquare = ["ask", "stuck", "answer", "add", "remove", "refusedAdd", "removal"].includes(kind);
    if (!pointsAtSquare || row < 0 || row >= size || col < 0 || col >= size) return;
    let tone = kind === "refusedAdd" ? "no" : "";
    if (kind === "answer") tone = value ? "yes" : "no";
    marks.append(svgElement("rect", { ...box(row, col, 5), class: `marker ${tone}` }));
    if (kind !== "answer" || scripted) return;
    for (const queen of queens.filter((each) => attacks(each, row, col))) {
      marks.append(svgElement("line", { x1: middle(queen.col), y1: middle(queen.row), x2: middle(col), y2: middle(row), class: "attack" }));
    }
  }

  let drawn = {};
  return (step) => {
    if (step.queens !== drawn.queens || step.blocks !== drawn.blocks) drawPieces(step);
    drawMarks(step);
    drawn = step;
  };
}
