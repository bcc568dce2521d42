// Finding and making elements. A string child becomes a text node, so a student's text is never markup.

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id of an <input> or a <select> */
function inputById(id) {
  return /** @type {HTMLInputElement & HTMLSelectElement} */ (byId(id));
}

/** @template {keyof HTMLElementTagNameMap} Name @param {Name} name @param {string} className @param {(Node | string)[]} children */
function make(name, className, ...children) {
  const element = document.createElement(name);
  element.className = className;
  element.append(...children);
  return element;
}

/** One paragraph of a finding, for the replay and for the site. @param {Paragraph} paragraph @returns {HTMLElement} */
function paragraphElement({ kind, label, text }) {
  const element = make(kind === "quotation" ? "pre" : "p", kind === "background" ? "faint" : "", text);
  if (label) element.prepend(make("b", "", `${label}: `));
  return element;
}
