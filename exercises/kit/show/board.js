// The chessboard, as a picture and in words. A square is 100 units wide.

const BLOCK_COLORS = ["#d33", "#2a5", "#36d", "#ec3", "#111", "#fff"];
const OUTLINE = "#30261a";

// Each verdict has a shape as well as a color: a tick, a cross, an exclamation mark.
const VERDICT_SHAPES = { yes: "M-12 1-4 10 12-9", no: "M-10-10 10 10M10-10-10 10", wrong: "M0-14V2M0 14v.1" };

/**
 * @typedef {{atMistake: boolean, looked: Square[], reading: Square[], ringed: Square[], clash: ?Picture}} Evidence
 * @typedef {{row: number, col: number, verdict: keyof typeof VERDICT_SHAPES | "", attackers: Piece[]}} Marker
 */

/** @param {string} name @param {Record<string, string | number>} attributes @param {SVGElement[]} children */
function svgElement(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

function crownSymbol() {
  return svgElement(
    "symbol",
    { id: "crown", viewBox: "0 0 100 100" },
    svgElement(
      "g",
      { stroke: OUTLINE, "stroke-width": 3, "stroke-linejoin": "round" },
      svgElement("path", { d: "M24 72 15 33 35 52 50 23 65 52 85 33 76 72Z" }),
      svgElement("rect", { x: 22, y: 72, width: 56, height: 11, rx: 4 }),
      ...[
        [15, 29],
        [50, 18],
        [85, 29],
      ].map(([cx, cy]) => svgElement("circle", { cx, cy, r: 6 })),
      svgElement("path", { d: "M50 53 55 60 50 67 45 60Z", fill: "#b92c2c", "stroke-width": 2 }),
    ),
  );
}

/**
 * A wall, which is a block that the test put there, stops an attack.
 * @param {Piece} queen @param {number} row @param {number} col @param {Piece[]} blocks
 */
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

/** The square that a step is about. @param {Step} step @param {boolean} atMistake @returns {?Marker} */
function markerOf({ kind, row, col, value, scripted, queens, blocks, isAnswering }, atMistake) {
  if (!isAnswering && !["answer", "add", "remove", "refusedAdd", "request"].includes(kind)) return null;
  if (["show", "end"].includes(kind)) return null;
  if (kind !== "answer") return { row, col, verdict: kind === "refusedAdd" ? "no" : "", attackers: [] };
  // A test's own answers follow its script, not the rules of chess.
  const attackers = scripted ? [] : queens.filter((queen) => attacks(queen, row, col, blocks));
  if (!value) return { row, col, verdict: "no", attackers };
  if (attackers.length > 0) return { row, col, verdict: "wrong", attackers };
  if (!atMistake || scripted) return { row, col, verdict: "yes", attackers };
  // Accepting a wall is no fault in itself: placeQueen may be what looks for walls.
  const isWall = blocks.some((block) => block.given && block.row === row && block.col === col);
  return { row, col, verdict: isWall ? "wrong" : "", attackers };
}

/** @param {number} size @param {Step} step @param {?Marker} marker @param {Evidence} evidence */
function describeBoard(size, { queens, blocks }, marker, { looked, clash }) {
  /** @param {{row: number, col: number}} square */
  const name = ({ row, col }) => `(${row}, ${col})`;
  /** @param {string} lead @param {{row: number, col: number}[]} squares */
  const list = (lead, squares) => (squares.length > 0 ? `${lead} ${squares.map(name).join(", ")}.` : "");
  const verdicts = { "": "marked", yes: "accepted", no: "refused", wrong: "wrongly accepted" };
  return [
    `Chessboard, ${size} by ${size}. Squares are (row, column), from 0.`,
    list("Queens at", queens) || "No queens.",
    list(
      "Walls at",
      blocks.filter((block) => block.given),
    ),
    list(
      "Blocks at",
      blocks.filter((block) => !block.given),
    ),
    marker && `${name(marker)} is ${verdicts[marker.verdict]}.`,
    marker && list("It is attacked from", marker.attackers),
    list(
      "Your code looked at",
      looked.map(([row, col]) => ({ row, col })),
    ),
    clash?.attacker && clash.marked && `(${clash.attacker.join(", ")}) attacks (${clash.marked.join(", ")}).`,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {HTMLElement} svg @param {HTMLElement} legend @param {number} size
 * @param {(square: Square) => void} onSquare is told of a click on one
 * @returns {(step: Step, evidence: Evidence) => void}
 */
function createBoard(svg, legend, size, onSquare) {
  /** @param {number} row @param {number} col */
  const box = (row, col, inset = 0) => ({
    x: col * 100 + inset,
    y: row * 100 + inset,
    width: 100 - 2 * inset,
    height: 100 - 2 * inset,
  });
  /** @param {number} index */
  const middle = (index) => index * 100 + 50;
  /** @param {number} row @param {number} col */
  const isOnBoard = (row, col) => row >= 0 && row < size && col >= 0 && col < size;
  /** @param {Square} from @param {Square} to */
  const attackLine = (from, to) =>
    svgElement("line", {
      x1: middle(from[1]),
      y1: middle(from[0]),
      x2: middle(to[1]),
      y2: middle(to[0]),
      class: "attack",
    });

  // Numbers keep their size on the screen, so a large board has room for only some of them.
  const fontSize = 4 + 4.2 * size;
  const numberEvery = size <= 12 ? 1 : size <= 24 ? 2 : 4;
  const margin = 1.6 * fontSize;
  svg.setAttribute("viewBox", `${-margin} ${-margin} ${size * 100 + margin} ${size * 100 + margin}`);
  svg.replaceChildren(svgElement("defs", {}, crownSymbol()));
  legend.textContent = "Dots: attacked squares. ✓\u00a0accepted, ✕\u00a0refused, !\u00a0wrongly accepted.";

  for (let index = 0; index < size; index += numberEvery) {
    for (const place of [
      { x: -margin / 2, y: middle(index) },
      { x: middle(index), y: -margin / 2, class: "column-number" },
    ]) {
      svg.appendChild(svgElement("text", { class: "row-number", ...place, "font-size": fontSize })).textContent =
        String(index);
    }
  }
  /** @type {{row: number, col: number, dot: SVGElement}[]} */
  const squares = [];
  for (let row = 0; row < size; row++) {
    for (let col = 0; col < size; col++) {
      const square = svgElement("rect", { ...box(row, col), class: (row + col) % 2 ? "dark" : "light" });
      svg.appendChild(square).addEventListener("click", () => onSquare([row, col]));
      squares.push({
        row,
        col,
        dot: svgElement("circle", { cx: middle(col), cy: middle(row), r: 7 + size / 4, class: "attacked" }),
      });
    }
  }
  svg.append(...squares.map((square) => square.dot));
  const marks = svg.appendChild(svgElement("g", {}));
  const pieces = svg.appendChild(svgElement("g", { id: "pieces" }));
  const badges = svg.appendChild(svgElement("g", {}));

  /** @param {Step} step */
  function drawPieces({ queens, blocks }) {
    for (const { row, col, dot } of squares) {
      dot.style.display = queens.some((queen) => attacks(queen, row, col, blocks)) ? "" : "none";
    }
    pieces.replaceChildren(
      ...blocks.map(({ row, col, value }) =>
        svgElement("rect", { ...box(row, col, 14), fill: BLOCK_COLORS[value], stroke: OUTLINE, "stroke-width": 4 }),
      ),
      ...queens.map(({ row, col, value }) =>
        svgElement("use", { ...box(row, col, 5), href: "#crown", class: value === 1 ? "silver" : "gold" }),
      ),
    );
  }

  /** @param {Marker} marker */
  function drawMarker({ row, col, verdict, attackers }) {
    marks.append(
      svgElement("rect", { ...box(row, col, 5), class: `marker ${verdict}` }),
      ...attackers.map((queen) => attackLine([queen.row, queen.col], [row, col])),
    );
    if (!verdict) return;
    badges.append(
      svgElement(
        "g",
        { class: `badge ${verdict}`, transform: `translate(${col * 100 + 75} ${row * 100 + 75})` },
        svgElement("circle", { r: 25 }),
        svgElement("path", { d: VERDICT_SHAPES[verdict] }),
      ),
    );
  }

  /** @param {Evidence} evidence */
  function drawEvidence({ looked, reading, ringed, clash }) {
    for (const [name, squares] of Object.entries({ looked, reading, ringed })) {
      for (const [row, col] of squares) {
        if (isOnBoard(row, col))
          marks.append(svgElement("rect", { ...box(row, col, name === "looked" ? 16 : 7), class: name }));
      }
    }
    if (clash?.attacker && clash.marked) marks.append(attackLine(clash.attacker, clash.marked));
  }

  /** @type {?Step} */
  let drawn = null;
  return (step, evidence) => {
    if (step.queens !== drawn?.queens || step.blocks !== drawn.blocks) drawPieces(step);
    drawn = step;
    const marker = markerOf(step, evidence.atMistake);
    marks.replaceChildren();
    badges.replaceChildren();
    if (marker && isOnBoard(marker.row, marker.col)) drawMarker(marker);
    drawEvidence(evidence);
    svg.setAttribute("aria-label", describeBoard(size, step, marker, evidence));
  };
}
