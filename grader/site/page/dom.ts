// Small helpers for the page's elements.

// Safari reads a download's address some time after the click.
const RELEASE_DELAY_MS = 60_000;

/** An element of index.html. */
export function find<E extends HTMLElement = HTMLElement>(selector: string): E {
  const found = document.querySelector<E>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function show(selector: string, isShown: boolean): void {
  find(selector).hidden = !isShown;
}

/** Strings become text, never markup. */
export function fill(selector: string, ...children: (Node | string)[]): void {
  find(selector).replaceChildren(...children);
}

/** For every element that matches, including those that are made later. */
export function onClick(selector: string, act: (element: HTMLElement) => void): void {
  addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest<HTMLElement>(selector);
    if (element) act(element);
  });
}

/** A new element, such as "p" or "p.faint". Strings become text, never markup. */
export function make(tagAndClass: string, ...children: (Node | string)[]): HTMLElement {
  const [tag, ...classes] = tagAndClass.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => void, className = ""): HTMLElement {
  return Object.assign(make("button", label), { onclick, className });
}

/** On a small screen the page scrolls under its header, whose height depends on the notices in it. */
export function measureHeader(): void {
  document.documentElement.style.setProperty("--header-height", `${find(".lab-top").clientHeight + 4}px`);
}

/** Scrolls no further than it must. If they do not all fit, the last one is the one that is seen. */
export function bringIntoView(...selectors: string[]): void {
  // The header may have grown since the page was last drawn.
  measureHeader();
  for (const selector of selectors) find(selector).scrollIntoView({ block: "nearest" });
}

/** Offers a file for download. As text/plain, some browsers would add .txt to its name. */
export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  const link = Object.assign(make("a"), { href, download: name });
  document.body.appendChild(link).click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_DELAY_MS);
}

export function whenText(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
}
