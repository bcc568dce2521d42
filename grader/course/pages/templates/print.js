// Opens every folded part for printing, and folds it again afterwards.
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll("details:not([open])")) {
    fold.toggleAttribute("open");
    addEventListener("afterprint", () => fold.removeAttribute("open"), { once: true });
  }
});
