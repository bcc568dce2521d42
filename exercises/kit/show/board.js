// The chessboard, as a picture and in words. A square is 100 units wide. The markup holds only
// numbers and fixed words, and never a student's text.

const BLOCK_COLORS = ["#d33", "#2a5", "#36d", "#ec3", "#111", "#fff"];

// Each verdict has a shape as well as a color: a tick, a cross, an exclamation mark.
const VERDICTS = {
  "": { words: "marked", shape: "" },
  yes: { words: "accepted", shape: "M-12 1-4 10 12-9" },
  no: { words: "refused", shape: "M-10-10 10 10M10-10-10 10" },
  wrong: { words: "wrongly accepted", shape: "M0-14V2M0 14v.1" },
};

/**
 * @typedef {{looked: Square[], reading: Square[], ringed: Square[]}} Outlines
 * @typedef {{square: Square, verdict: keyof typeof VERDICTS, attackers: Square[]}} Marker
 */

/** @param {Square} square */
const squareText = (square) => `(${square.join(", ")})`;

/** @param {Piece[]} pieces */
const squaresOf = (pieces) => pieces.map(({ square }) => square);

/** @param {Piece[]} pieces @param {number[]} square */
const pieceAt = (pieces, [row, col]) => pieces.find(({ square }) => square[0] === row && square[1] === col);

/** A wall is a block that the test put there. @param {Piece[]} blocks @param {number[]} square */
const isWall = (blocks, square) => pieceAt(blocks, square)?.scripted;

/** The squares of the queens that attack this one. A wall stops an attack. @param {Square} square @param {Step} step */
function attackersOf([row, col], { queens, blocks }) {
  return squaresOf(queens).filter((queen) => {
    const [down, across] = [queen[0] - row, queen[1] - col];
    const distance = Math.max(Math.abs(down), Math.abs(across));
    if (distance === 0 || down % distance !== 0 || across % distance !== 0) return false;
    for (let i = 1; i < distance; i++) {
      if (isWall(blocks, [row + (i * down) / distance, col + (i * across) / distance])) return false;
    }
    return true;
  });
}

/** The square that a step is about. @param {View} view @returns {?Marker} */
function markerOf({ step, atMistake }) {
  const { kind, event, asked } = step;
  const square = event?.square ?? asked;
  const isMarked = asked
    ? !["show", "end"].includes(kind)
    : ["answer", "add", "remove", "refusedAdd", "request"].includes(kind);
  if (!square || !isMarked) return null;
  if (event?.kind !== "answer") return { square, verdict: kind === "refusedAdd" ? "no" : "", attackers: [] };
  // A test's own answers follow its script, not the rules of chess.
  const attackers = event.scripted ? [] : attackersOf(square, step);
  if (!event.value) return { square, verdict: "no", attackers };
  if (attackers.length > 0) return { square, verdict: "wrong", attackers };
  if (!atMistake || event.scripted) return { square, verdict: "yes", attackers };
  // Accepting a wall is no fault in itself: placeQueen may be what looks for walls.
  return { square, verdict: isWall(step.blocks, square) ? "wrong" : "", attackers };
}

/** @param {number} size @param {Step} step @param {?Marker} marker @param {Square[]} looked @param {?Clash} clash */
function describeBoard(size, { queens, blocks }, marker, looked, clash) {
  /** @param {string} lead @param {Square[]} squares */
  const list = (lead, squares) => squares.length > 0 && `${lead} ${squares.map(squareText).join(", ")}.`;
  return [
    `Chessboard, ${size} by ${size}. Squares are (row, column), from 0.`,
    list("Queens at", squaresOf(queens)) || "No queens.",
    list("Walls at", squaresOf(blocks.filter((block) => block.scripted))),
    list("Blocks at", squaresOf(blocks.filter((block) => !block.scripted))),
    marker && `${squareText(marker.square)} is ${VERDICTS[marker.verdict].words}.`,
    marker && list("It is attacked from", marker.attackers),
    list("Your code looked at", looked),
    clash && `${squareText(clash.attacker)} attacks ${squareText(clash.marked)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** An element that fills a square but for a margin. @param {string} tag with its attributes @param {Square} square @param {number} inset */
function boxMarkup(tag, [row, col], inset) {
  const side = 100 - 2 * inset;
  return `<${tag} x="${col * 100 + inset}" y="${row * 100 + inset}" width="${side}" height="${side}"/>`;
}

/** @param {number} index of a row or a column */
const middleOf = (index) => index * 100 + 50;

/** @param {Square[]} ends */
function attackMarkup(...ends) {
  const points = ends.flatMap(([row, col]) => [middleOf(col), middleOf(row)]);
  return `<polyline class="attack" points="${points}"/>`;
}

/** @param {number} size @returns {Square[]} */
function allSquares(size) {
  return Array.from({ length: size * size }, (_, i) => [Math.floor(i / size), i % size]);
}

/** @param {Player} player @param {number} size */
function drawEmptyBoard(player, size) {
  // Numbers keep their size on the screen, so a large board has room for only some of them.
  const fontSize = 4 + 4.2 * size;
  const numberEvery = size <= 12 ? 1 : size <= 24 ? 2 : 4;
  const margin = 1.6 * fontSize;
  let numbers = "";
  for (let index = 0; index < size; index += numberEvery) {
    numbers += `<text x="${-margin / 2}" y="${middleOf(index)}">${index}</text>
                <text x="${middleOf(index)}" y="${-margin / 2}" class="column-number">${index}</text>`;
  }
  find("#board").setAttribute("viewBox", [-margin, -margin, size * 100 + margin, size * 100 + margin].join(" "));
  find("#numbers").innerHTML = numbers;
  find("#numbers").style.fontSize = fontSize + "px";
  const squares = allSquares(size);
  find("#squares").innerHTML = squares
    .map(([row, col]) => boxMarkup((row + col) % 2 ? 'rect class="dark"' : 'rect class="light"', [row, col], 0))
    .join("");
  find("#squares")
    .querySelectorAll("rect")
    .forEach((rect, i) => (rect.onclick = () => player.clickSquare(squares[i])));
}

/** The queens, the blocks, and a dot on each square that is attacked. @param {number} size @param {Step} step */
function drawPieces(size, step) {
  find("#dots").innerHTML = allSquares(size)
    .filter((square) => attackersOf(square, step).length > 0)
    .map(([row, col]) => `<circle class="attacked" cx="${middleOf(col)}" cy="${middleOf(row)}" r="${7 + size / 4}"/>`)
    .join("");
  let pieces = "";
  for (const { square, value } of step.blocks) pieces += boxMarkup(`rect fill="${BLOCK_COLORS[value]}"`, square, 14);
  for (const { square, value } of step.queens) {
    const metal = value === 1 ? "silver" : "gold";
    pieces += boxMarkup(`use href="#crown" class="${metal}"`, square, 5);
  }
  find("#pieces").innerHTML = pieces;
}

/** @param {number} size @param {View} view @param {Outlines} outlines @param {?Clash} clash */
function drawMarks(size, view, outlines, clash) {
  /** @param {Square} square */
  const isOnBoard = (square) => square.every((index) => index >= 0 && index < size);
  const marker = markerOf(view);
  let marks = "";
  let badge = "";
  if (marker && isOnBoard(marker.square)) {
    const { square, verdict, attackers } = marker;
    marks = boxMarkup(`rect class="marker ${verdict}"`, square, 5);
    for (const attacker of attackers) marks += attackMarkup(attacker, square);
    badge =
      verdict &&
      `<g class="badge ${verdict}" transform="translate(${square[1] * 100 + 75} ${square[0] * 100 + 75})">
         <circle r="25"/><path d="${VERDICTS[verdict].shape}"/>
       </g>`;
  }
  for (const [name, outlined] of Object.entries(outlines)) {
    for (const square of outlined.filter(isOnBoard))
      marks += boxMarkup(`rect class="${name}"`, square, name === "looked" ? 16 : 7);
  }
  if (clash) marks += attackMarkup(clash.attacker, clash.marked);
  find("#board-marks").innerHTML = marks;
  find("#badges").innerHTML = badge;
  find("#board").ariaLabel = describeBoard(size, view.step, marker, outlines.looked, clash);
}
