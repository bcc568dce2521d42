// The fields for one student's points and comments. Each keystroke goes into their sheet, and then
// bubbles up to the form, where marking.js saves it.

const REUSE_BUTTONS = 6;

/** @param {string} selector */
function formFields(selector) {
  return /** @type {HTMLInputElement[]} */ ([...find("#marks").querySelectorAll(selector)]);
}

/**
 * A field that edits one text of a record. The key is also its class.
 * @template {string} Key @param {Record<NoInfer<Key>, string>} record @param {Key} key @param {string} ariaLabel @param {string} placeholder
 */
function fieldFor(record, key, ariaLabel, placeholder) {
  const field = Object.assign(make(`input.${key}`), { value: record[key], ariaLabel, placeholder });
  if (key === "reason" || key === "text") field.setAttribute("list", "earlier");
  else field.autocomplete = "off";
  field.oninput = () => (record[key] = field.value);
  return field;
}

/** @param {MarkingItem} item @param {MarkingStudent} student @param {Sheet} sheet */
function itemRow(item, { entered, scores }, { items }) {
  const { id, title, outOf, isManual } = item;
  const entry = items[id] ?? { points: "", reason: "", outOf };
  const earlier = Object.hasOwn(entered, id) ? entered[id] : null;
  const field = fieldFor(entry, "points", "Points for " + title, String(earlier ?? (isManual ? "" : scores[id])));
  field.inputMode = "decimal";
  field.onfocus = () => field.select();
  const note = make("small.bad");
  const check = () => {
    const points = pointsFor(item, items);
    const isBad = hasBadPoints(item, items);
    field.ariaInvalid = String(isBad);
    if (isBad) {
      note.textContent = isManual
        ? `Give 0 to ${outOf}, with at most two decimals.`
        : `Give a whole number from 0 to ${outOf}.`;
    } else if (earlier !== null && points !== null && points !== earlier) {
      note.textContent = `The last batch had ${earlier}. If someone else gave that, one of the two rows must go.`;
    } else {
      note.textContent = "";
    }
  };
  check();
  const reason = fieldFor(entry, "reason", "Reason for " + title, "Reason, which the student sees");
  const row = make("div.row.cluster", make("label", field, ` of ${outOf} for ${title}`), reason, note);
  row.oninput = () => {
    items[id] = Object.assign(entry, { outOf });
    check();
  };
  return row;
}

/** @param {Sheet["comments"][number]} comment @param {Sheet} sheet */
function addCommentRow(comment, sheet) {
  const line = fieldFor(comment, "line", "Line, if any", "Line");
  const check = () => (line.ariaInvalid = String(!isLineOrBlank(line.value)));
  check();
  const row = make("div.row.cluster", line, fieldFor(comment, "text", "Comment", "Comment"));
  find("#comments").appendChild(row).oninput = () => {
    check();
    keepABlankComment(sheet);
  };
}

/** @param {Sheet} sheet */
function keepABlankComment(sheet) {
  if (sheet.comments.at(-1)?.text === "") return;
  const comment = { line: "", text: "" };
  sheet.comments.push(comment);
  addCommentRow(comment, sheet);
}

/** The field of the blank comment. @param {"line" | "text"} key */
const blankComment = (key) => findField("#comments > :last-child ." + key);

/** @param {HTMLInputElement} field @param {string} text */
function typeInto(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {MarkingStudent} student @param {Sheet} sheet */
function drawMark(student, { items }) {
  const before = markWith(student, {});
  const after = markWith(student, items);
  const change = toTwoDecimals(Math.abs(after - before));
  const outcome = find("#outcome-of-marks");
  outcome.className = after < before ? "bad" : "";
  outcome.textContent = change
    ? `With your marks: ${after} / ${batch.maxMark}, which is ${change} ${after < before ? "less" : "more"}`
    : "";
}

/** @param {MarkingStudent} student @param {Sheet} sheet */
function drawForm(student, sheet) {
  const { id, name, copies } = student;
  drawMark(student, sheet);
  fill("#student", name ? `${name} (${id})` : id);
  fill("#headline", "In the last batch: " + student.headline);
  fill("#corrections", ...student.corrections.map((text) => make("li", text)));
  fill("#manual", ...batch.manualItems.map((item) => itemRow(item, student, sheet)));
  fill("#exercises > div", ...batch.exercises.map((item) => itemRow(item, student, sheet)));
  find("#exercises").toggleAttribute(
    "open",
    formFields("#exercises input").some(({ value }) => value),
  );

  const shownCopy = copies.findIndex(
    ({ scores }) => sumOf(Object.values(scores)) === sumOf(Object.values(student.scores)),
  );
  fill(
    "#credit",
    shownCopy === 0
      ? ""
      : `These are their points with the slips mended, which costs ${copies[shownCopy]?.cost ?? 0} in all.`,
  );

  sheet.comments = sheet.comments.filter(({ text }) => text.trim());
  fill("#comments");
  for (const comment of sheet.comments) addCommentRow(comment, sheet);
  keepABlankComment(sheet);

  const usual = usualRemarks();
  fill("#earlier", ...usual.map((text) => new Option("", text)));
  fill("#reuse");
  for (const text of usual.slice(0, REUSE_BUTTONS)) {
    const reuse = () => {
      typeInto(blankComment("text"), text);
      focusForm();
    };
    find("#reuse").appendChild(makeButton(text, reuse, "one-line")).title = text;
  }
}

const fieldThatNeedsPoints = () => formFields("#manual .points").find((field) => !field.value && !field.placeholder);

function focusForm() {
  (fieldThatNeedsPoints() ?? find("#manual .points, #next")).focus();
}

/** Where Enter goes within the form; nowhere if it is time for the next student. */
function nextField() {
  const row = document.activeElement?.closest(".row");
  const following = row?.closest("#manual")
    ? row.nextElementSibling?.querySelector("input")
    : row && (fieldThatNeedsPoints() ?? find("#next"));
  return formFields("[aria-invalid=true]").at(0) ?? following;
}
