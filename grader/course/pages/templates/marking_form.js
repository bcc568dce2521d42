// The fields for one student's points and comments. Each keystroke goes into their sheet.

const REUSE_BUTTONS = 6;

/** An element of the marking page. @param {string} selector */
function markingElement(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} label @param {() => void} onPress */
function plainButton(label, onPress) {
  return Object.assign(textElement("button", label), { type: "button", onclick: onPress });
}

/** @param {MarkingData} data @param {MarkingStudent} student @param {Sheet} sheet */
function showMark(data, student, sheet) {
  const [before, after] = [{}, sheet.items].map((items) => markWith(data, student, items));
  const change = Math.round(Math.abs(after - before) * 100) / 100;
  markingElement("#headline").textContent = `In the last batch: ${student.headline}`;
  markingElement("#outcome-of-marks").textContent =
    change === 0
      ? ""
      : `With your marks: ${after} / ${data.maxMark}, which is ${change} ${after < before ? "less" : "more"}`;
  markingElement("#outcome-of-marks").className = after < before ? "bad" : "";
  const sumOf = (/** @type {Record<string, number>} */ scores) => Object.values(scores).reduce((a, b) => a + b, 0);
  const cost = student.copies.find(({ scores }) => sumOf(scores) === sumOf(student.scores))?.cost ?? 0;
  markingElement("#credit").textContent =
    sumOf(student.scores) === sumOf(student.copies[0].scores)
      ? ""
      : `These are their points with the slips mended, which costs ${cost} in all.`;
}

class MarkingForm {
  #student;
  #sheet;
  #onChange;

  /** @param {MarkingData} data @param {MarkingStudent} student @param {Sheet} sheet @param {string[]} usual @param {() => void} onChange */
  constructor(data, student, sheet, usual, onChange) {
    const { manualItems, exercises } = data;
    this.#student = student;
    this.#sheet = sheet;
    this.#onChange = () => {
      showMark(data, student, sheet);
      onChange();
    };
    showMark(data, student, sheet);
    markingElement("#student").textContent = student.name ? `${student.name} (${student.id})` : student.id;
    markingElement("#corrections").replaceChildren(...student.corrections.map((text) => textElement("li", text)));
    markingElement("#manual").replaceChildren(...manualItems.map((item) => this.#itemRow(item)));
    markingElement("#exercises div").replaceChildren(...exercises.map((item) => this.#itemRow(item)));
    markingElement("#exercises").toggleAttribute(
      "open",
      exercises.some(({ id }) => sheet.items[id]?.points || sheet.items[id]?.reason),
    );

    sheet.comments = sheet.comments.filter(({ text }) => text.trim());
    markingElement("#comments").replaceChildren(...sheet.comments.map((comment) => this.#commentRow(comment)));
    this.#keepABlankComment();
    markingElement("#earlier").replaceChildren(...usual.map((text) => new Option("", text)));
    markingElement("#reuse").replaceChildren(
      ...usual.slice(0, REUSE_BUTTONS).map((text) =>
        Object.assign(
          plainButton(text, () => this.#reuse(text)),
          { title: text },
        ),
      ),
    );
  }

  /** Puts the cursor in the first field that still needs points, or else on the button that goes on. */
  focus() {
    const fields = this.#manualFields();
    (fields.find((field) => !field.value && !field.placeholder) ?? fields[0] ?? markingElement("#next")).focus();
  }

  /** What Enter does within the form. Returns false if it is time for the next student. */
  advance() {
    const row = document.activeElement?.closest(".row");
    const fields = this.#manualFields();
    const invalid = markingElement("#marks [aria-invalid=true]");
    const following = row?.closest("#manual")
      ? fields[fields.findIndex((field) => row.contains(field)) + 1]
      : row && (fields.find((field) => !field.value && !field.placeholder) ?? markingElement("#next"));
    const target = invalid ?? following;
    target?.closest("details")?.setAttribute("open", "");
    target?.focus();
    return Boolean(target);
  }

  /** @param {string} line */
  commentOn(line) {
    this.#fill(".line", line);
    markingElement("#comments .row:last-child .text").focus();
  }

  /** @param {string} text */
  #reuse(text) {
    this.#fill(".text", text);
    this.focus();
  }

  /** Types into the blank comment. @param {string} selector @param {string} text */
  #fill(selector, text) {
    const field = /** @type {HTMLInputElement} */ (markingElement(`#comments .row:last-child ${selector}`));
    field.value = text;
    field.dispatchEvent(new Event("input"));
  }

  #manualFields() {
    return /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("#manual .points")]);
  }

  /** @param {string} className @param {string} label @param {string} value @param {(text: string) => void} onInput */
  #field(className, label, value, onInput) {
    const field = Object.assign(document.createElement("input"), { className, value, ariaLabel: label });
    if (["reason", "text"].includes(className)) field.setAttribute("list", "earlier");
    else field.autocomplete = "off";
    field.addEventListener("input", () => {
      onInput(field.value);
      this.#onChange();
    });
    return field;
  }

  /** @param {MarkingItem} item */
  #itemRow(item) {
    const entry = this.#sheet.items[item.id] ?? { points: "", reason: "", outOf: item.outOf };
    const { entered, scores } = this.#student;
    const earlier = Object.hasOwn(entered, item.id) ? entered[item.id] : undefined;
    const note = textElement("small", "", "bad");
    const check = () => {
      const problem = problemWithPoints(item, entry.points);
      const differs = earlier !== undefined && entry.points.trim() !== "" && pointsIn(entry.points) !== earlier;
      points.ariaInvalid = String(problem !== "");
      note.textContent =
        problem ||
        (differs ? `The last batch had ${earlier}. If someone else gave that, one of the two rows must go.` : "");
    };
    /** @param {{points: string} | {reason: string}} change */
    const update = (change) => {
      this.#sheet.items[item.id] = Object.assign(entry, change, { outOf: item.outOf });
      check();
    };
    const points = this.#field("points", `Points for ${item.title}`, entry.points, (text) => update({ points: text }));
    points.inputMode = "decimal";
    points.placeholder = String(earlier ?? (item.isManual ? "" : scores[item.id]));
    points.addEventListener("focus", () => points.select());
    const reason = this.#field("reason", `Reason for ${item.title}`, entry.reason, (text) => update({ reason: text }));
    reason.placeholder = "Reason, which the student sees";
    check();

    const label = textElement("label", ` of ${item.outOf} for ${item.title}`);
    label.prepend(points);
    const row = textElement("div", "", "row");
    row.append(label, reason, note);
    return row;
  }

  /** @param {Sheet["comments"][number]} comment */
  #commentRow(comment) {
    const line = this.#field("line", "Line, if any", comment.line, (text) => {
      comment.line = text;
      line.ariaInvalid = String(!isLineOrBlank(text));
    });
    line.placeholder = "Line";
    line.ariaInvalid = String(!isLineOrBlank(comment.line));
    const text = this.#field("text", "Comment", comment.text, (typed) => {
      comment.text = typed;
      this.#keepABlankComment();
    });
    text.placeholder = "Comment";
    const row = textElement("div", "", "row");
    row.append(line, text);
    return row;
  }

  #keepABlankComment() {
    if (this.#sheet.comments.at(-1)?.text === "") return;
    const comment = { line: "", text: "" };
    this.#sheet.comments.push(comment);
    markingElement("#comments").append(this.#commentRow(comment));
  }
}
