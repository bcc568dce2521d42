// Finding and making elements, for the player and for every page that has one. A string child becomes
// a text node, so a student's text is never markup.

// Safari reads a download's address some time after the click.
const RELEASE_DELAY_MS = 60_000;

/** An element that the page is known to have. @template {HTMLElement} [E=HTMLElement] @param {string} selector */
function find(selector) {
  return /** @type {E} */ (document.querySelector(selector));
}

/** @param {string} selector of a control, such as an <input> or a <select> @returns {HTMLInputElement & HTMLSelectElement} */
const findField = (selector) => find(selector);

/** @param {string} selector @param {unknown} isShown */
function show(selector, isShown) {
  find(selector).hidden = !isShown;
}

/** @param {string} selector @param {(Node | string)[]} children */
function fill(selector, ...children) {
  find(selector).replaceChildren(...children);
}

/**
 * For every element that matches, including those that are made later. It lasts as long as the page.
 * @param {string} selector @param {(element: HTMLElement) => void} act
 */
function onClick(selector, act) {
  addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest(selector);
    if (element) act(/** @type {HTMLElement} */ (element));
  });
}

/**
 * A new element, such as "p" or "p.faint".
 * @template {keyof HTMLElementTagNameMap} Tag @param {Tag | `${Tag}.${string}`} tagAndClasses @param {(Node | string)[]} children
 */
function make(tagAndClasses, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const element = document.createElement(/** @type {Tag} */ (tag));
  element.classList.add(...classes);
  element.append(...children);
  return element;
}

/** A button that submits no form. @param {string} label @param {() => void} onclick */
function makeButton(label, onclick, className = "") {
  return Object.assign(make("button", label), { type: "button", onclick, className });
}

/** Offers a file for download. As text/plain, some browsers would add .txt to its name. @param {string} name @param {BlobPart} content */
function download(name, content, type = "application/octet-stream") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  const link = Object.assign(make("a"), { href, download: name });
  document.body.appendChild(link).click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_DELAY_MS);
}

/** One paragraph of a finding. @param {Paragraph} paragraph */
function paragraphElement({ kind, label, text }) {
  const element = make(kind === "quotation" ? "pre" : kind === "background" ? "p.faint" : "p", text);
  if (label) element.prepend(make("b", `${label}: `));
  return element;
}
