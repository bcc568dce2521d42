// On a small screen the page scrolls under its header, whose height depends on the notices in it.

export function measureHeader(): void {
  document.documentElement.style.setProperty("--header-height", `${find(".lab-top").clientHeight + 4}px`);
}

/** Scrolls no further than it must. If they do not all fit, the last one is the one that is seen. */
export function bringIntoView(...selectors: string[]): void {
  // The header may have grown since the page was last drawn.
  measureHeader();
  for (const selector of selectors) find(selector).scrollIntoView({ block: "nearest" });
}
