// The chessboard. A square is 100 units wide.

const BLOCK_COLORS = ["#d33", "#2a5", "#36d", "#ec3", "#111", "#fff"];

function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/** A wall, which is a block that the test put there, stops an attack.
 * @param {Piece} queen @param {Piece[]} blocks */
function attacks(queen, row, col, blocks) {
  const down = row - queen.row;
  const across = col - queen.col;
  const distance = Math.max(Math.abs(down), Math.abs(across));
  if (distance === 0 || (down !== 0 && across !== 0 && Math.abs(down) !== Math.abs(across))) return false;
  for (let i = 1; i < distance; i++) {
    const [r, c] = [queen.row + (i * down) / distance, queen.col + (i * across) / distance];
    if (blocks.some((block) => block.given && block.row === r && block.col === c)) return false;
  }
  return true;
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
      dot.style.display = queens.some((queen) => attacks(queen, row, col, blocks)) ? "" : "none";
    }
    pieces.replaceChildren(
      ...blocks.map(({ row, col, value }) => svgElement("rect", { ...box(row, col, 12), fill: BLOCK_COLORS[value] })),
      ...queens.map(({ row, col, value }) =>
        svgElement("use", { ...box(row, col, 5), href: "#crown", class: value === 1 ? "silver" : "gold" })));
  }

  function drawMarks({ kind, row, col, value, scripted, queens, blocks }) {
    marks.replaceChildren();
    const pointsAtSquare = ["ask", "stuck", "answer", "add", "remove", "refusedAdd", "request"].includes(kind);
    if (!pointsAtSquare || row < 0 || row >= size || col < 0 || col >= size) return;
    let tone = kind === "refusedAdd" ? "no" : "";
    if (kind === "answer") tone = value ? "yes" : "no";
    marks.append(svgElement("rect", { ...box(row, col, 5), class: `marker ${tone}` }));
    if (kind !== "answer" || scripted) return;
    for (const queen of queens.filter((each) => attacks(each, row, col, blocks))) {
      marks.append(svgElement("line", { x1: middle(queen.col), y1: middle(queen.row), x2: middle(col), y2: middle(row), class: "attack" }));
    }
  }

  function drawEvidence({ looked, clash }) {
    for (const [row, col] of looked ?? []) {
      if (row >= 0 && row < size && col >= 0 && col < size) marks.append(svgElement("rect", { ...box(row, col, 16), class: "looked" }));
    }
    if (!clash) return;
    const [[y1, x1], [y2, x2]] = [clash.attacker, clash.marked];
    marks.append(svgElement("line", { x1: middle(x1), y1: middle(y1), x2: middle(x2), y2: middle(y2), class: "attack" }));
  }

  let drawn = {};
  return (step, evidence) => {
    if (step.queens !== drawn.queens || step.blocks !== drawn.blocks) drawPieces(step);
    drawMarks(step);
    drawEvidence(evidence);
    drawn = step;
  };
}
