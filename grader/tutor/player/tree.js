// The search tree: a dot for each queen placed so far, with her column if there is room.

/**
 * @param {HTMLCanvasElement} canvas @param {TreeNode[]} nodes @param {number} size
 * @param {(node: TreeNode) => void} onNode is told of a click on one
 * @returns {{draw(position: number): void, destroy(): void}}
 */
function createTree(canvas, nodes, size, onNode) {
  const reach = 14; // of a click, in pixels
  let position = 0;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  function redraw() {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0) return;
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);

    const grown = nodes.filter((node) => node.born <= position);
    const leaves = (grown.at(-1)?.firstLeaf ?? 0) + 1;
    const across = (width - 20) / leaves;
    const down = height / (size + 0.6);
    /** @param {?TreeNode} node */
    const x = (node) =>
      node ? 10 + across * ((node.firstLeaf + Math.min(node.lastLeaf, leaves - 1)) / 2 + 0.5) : width / 2;
    /** @param {?TreeNode} node */
    const y = (node) => (node ? down * (node.row + 1) : 2);
    const colors = getComputedStyle(canvas);

    /** @param {TreeNode[]} branch @param {string} color @param {number} radius @param {number} thickness */
    function draw(branch, color, radius, thickness) {
      pen.strokeStyle = pen.fillStyle = colors.getPropertyValue(color);
      pen.lineWidth = thickness;
      pen.beginPath();
      for (const node of branch) {
        pen.moveTo(x(node.parent), y(node.parent));
        pen.lineTo(x(node), y(node));
      }
      pen.stroke();
      if (radius < 1) return;
      pen.beginPath();
      for (const node of branch) {
        pen.moveTo(x(node), y(node));
        pen.arc(x(node), y(node), radius, 0, 2 * Math.PI);
      }
      pen.fill();
      if (radius < 6) return;
      pen.fillStyle = colors.getPropertyValue("--panel");
      pen.font = `bold ${1.4 * radius}px system-ui, sans-serif`;
      pen.textAlign = "center";
      pen.textBaseline = "middle";
      for (const node of branch) pen.fillText(String(node.col), x(node), y(node) + 1);
    }

    canvas.onclick = ({ offsetX, offsetY }) => {
      /** @param {TreeNode} node */
      const distance = (node) => Math.hypot(x(node) - offsetX, y(node) - offsetY);
      const [nearest] = grown.filter((node) => distance(node) <= reach).sort((a, b) => distance(a) - distance(b));
      if (nearest) onNode(nearest);
    };

    const largest = Math.min(9, 0.42 * down);
    draw(
      grown.filter((node) => node.died <= position),
      "--faint",
      Math.min(largest, 0.42 * across),
      0.7,
    );
    draw(
      grown.filter((node) => node.died > position),
      "--accent",
      largest,
      2,
    );
  }

  // A canvas follows neither its size nor the theme by itself.
  const resized = new ResizeObserver(redraw);
  const rethemed = new MutationObserver(redraw);
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  resized.observe(canvas);
  rethemed.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  scheme.addEventListener("change", redraw);
  return {
    draw(wanted) {
      position = wanted;
      redraw();
    },
    destroy() {
      resized.disconnect();
      rethemed.disconnect();
      scheme.removeEventListener("change", redraw);
    },
  };
}
