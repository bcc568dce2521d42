// Narrows the sheets to one section, for printing.
{
  const section = /** @type {HTMLSelectElement} */ (document.getElementById("section"));
  const sheets = [...document.querySelectorAll("section")];

  const narrow = () => {
    const chosen = section.value && section.selectedOptions[0].textContent;
    for (const sheet of sheets)
      sheet.hidden = chosen !== "" && !JSON.parse(sheet.dataset.sections ?? "[]").includes(chosen);
    const count = sheets.filter((sheet) => !sheet.hidden).length;
    document.getElementById("shown")?.replaceChildren(`${count} of ${sheets.length} students`);
  };

  // A reload may bring the choice back.
  section.onchange = window.onpageshow = narrow;
  document.getElementById("print")?.addEventListener("click", () => print());
}
