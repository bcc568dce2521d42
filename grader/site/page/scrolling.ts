// On a small screen the page scrolls under its header, whose height depends on the notices in it.
import { find } from "./dom";

function measureHeader(): void {
  document.documentElement.style.setProperty("--header-height", `${find(".lab-top").clientHeight + 4}px`);
}

/** Makes whatever is scrolled into view clear the header. */
export function allowForHeader(): void {
  new ResizeObserver(measureHeader).observe(find(".lab-top"));
}

/** Scrolls no further than it must. If they do not all fit, the last one is the one that is seen. */
export function bringIntoView(...elements: HTMLElement[]): void {
  // The header may have grown since the page was last drawn.
  measureHeader();
  for (const element of elements) element.scrollIntoView({ block: "nearest" });
}
