// The student's text only ever goes into textContent.

/** @param {string} name @param {string} text */
function textElement(name, text, className = "") {
  return Object.assign(document.createElement(name), { textContent: text, className });
}

/**
 * One paragraph of a finding, for the replay and for the site.
 * @param {Paragraph} paragraph @returns {HTMLElement}
 */
function paragraphElement({ kind, label, text }) {
  const element = textElement(kind === "quotation" ? "pre" : "p", text);
  element.className = kind === "background" ? "faint" : "";
  if (label) element.prepend(textElement("b", `${label}: `));
  return element;
}

/**
 * Shows the tail of what had been printed by an entry of the timeline.
 * @param {HTMLElement} box @param {Run["prints"]} prints
 * @returns {(entry: number) => void}
 */
function createOutput(box, prints) {
  const all = prints.map(([, text]) => text).join("");
  let length = 0;
  const ends = prints.map(([entry, text]) => ({ entry, length: (length += text.length) }));
  return (now) => {
    const end = ends.findLast(({ entry }) => entry <= now)?.length ?? 0;
    const tail = all.slice(Math.max(0, end - 4000), end).trimEnd();
    box.textContent = (end > 4000 ? "[earlier output is not shown]\n" : "") + tail;
    box.scrollTop = box.scrollHeight;
  };
}
