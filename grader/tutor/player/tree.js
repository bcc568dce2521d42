// The search tree: a dot for each queen placed so far, with her column if there is room.

/**
 * @typedef {{parent?: TreeNode, square: Square, born: number, died: number, firstLeaf: number, lastLeaf: number}} TreeNode
 *   She is on the board from the step `born` until `died`. The leaves under her are numbered from the left.
 */

const CLICK_REACH = 14; // in pixels

/** Adds the node of a new queen. @param {TreeNode[]} tree @param {Piece[]} queens @param {Square} square @param {number} born */
function growTree(tree, queens, square, born) {
  const parent = queens.findLast((queen) => queen.square[0] < square[0])?.node;
  const latest = tree.at(-1);
  const leaf = latest ? latest.firstLeaf + (latest === parent ? 0 : 1) : 0;
  const node = { parent, square, born, died: Infinity, firstLeaf: leaf, lastLeaf: leaf };
  for (let above = parent; above; above = above.parent) above.lastLeaf = leaf;
  tree.push(node);
  return node;
}

/** @param {Player} player */
function drawTree(player) {
  const { position, replay } = player;
  const svg = find("#tree");
  const { width, height } = svg.getBoundingClientRect();
  if (width === 0) return;
  const grown = replay.tree.filter((node) => node.born <= position);
  const lastLeaf = grown.at(-1)?.firstLeaf ?? 0;
  const across = (width - 20) / (lastLeaf + 1);
  const down = height / (replay.size + 0.6);
  /** @param {TreeNode} [node] */
  const x = (node) => (node ? 10 + (across * (node.firstLeaf + Math.min(node.lastLeaf, lastLeaf) + 1)) / 2 : width / 2);
  /** @param {TreeNode} [node] */
  const y = (node) => (node ? down * (node.square[0] + 1) : 2);

  /** @param {string} className @param {(node: TreeNode) => boolean} belongs @param {number} radius */
  function branch(className, belongs, radius) {
    const nodes = grown.filter(belongs);
    const lines = nodes.map((node) => `M${x(node.parent)} ${y(node.parent)} L${x(node)} ${y(node)}`);
    const dots = radius < 1 ? [] : nodes.map((node) => `<circle cx="${x(node)}" cy="${y(node)}" r="${radius}"/>`);
    const labels =
      radius < 6 ? [] : nodes.map((node) => `<text x="${x(node)}" y="${y(node)}">${node.square[1]}</text>`);
    return `<g class="${className}" font-size="${1.4 * radius}"><path d="${lines.join("")}"/>${dots.join("")}${labels.join("")}</g>`;
  }

  const largest = Math.min(9, 0.42 * down);
  svg.innerHTML =
    branch("gone", (node) => node.died <= position, Math.min(largest, 0.42 * across)) +
    branch("standing", (node) => node.died > position, largest);
  svg.onclick = ({ offsetX, offsetY }) => {
    /** @param {TreeNode} node */
    const distance = (node) => Math.hypot(x(node) - offsetX, y(node) - offsetY);
    const [nearest] = grown.filter((node) => distance(node) <= CLICK_REACH).sort((a, b) => distance(a) - distance(b));
    if (nearest && !player.onSquare) player.jump(nearest.born);
  };
}
