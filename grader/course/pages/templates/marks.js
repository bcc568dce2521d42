// An assistant's marks: kept in the browser under each student's id and the hash of their work, so
// that they are still there in the page that a later batch writes.

const MARKS_PREFIX = "nqlab/marking/1:";

/** Why the batch would refuse these points, or "". @param {MarkingItem} item @param {string} typed */
function problemWithPoints({ isManual, outOf }, typed) {
  const text = typed.trim();
  const fits = (isManual ? /^(\d+[.,]?|\d*[.,]\d\d?)$/ : /^\d+$/).test(text) && pointsIn(text) <= outOf;
  if (text === "" || fits) return "";
  return isManual ? `Give 0 to ${outOf}, with at most two decimals.` : `Give a whole number from 0 to ${outOf}.`;
}

/** @param {string} typed */
function pointsIn(typed) {
  return Number(typed.replace(",", "."));
}

/**
 * The mark that a batch will give with this sheet, as course/marks/grade.cpp works it out.
 * @param {MarkingData} data @param {MarkingStudent} student @param {Sheet["items"]} items
 */
function markWith({ exercises, manualItems, highestMark }, { copies, penalty, entered }, items) {
  /** @param {MarkingItem[]} some @param {Record<string, number>} scores */
  const sumOf = (some, scores) => {
    const given = new Map(Object.entries({ ...scores, ...entered }));
    const pointsFor = (/** @type {MarkingItem} */ item) => {
      const typed = items[item.id]?.points?.trim();
      return typed && !problemWithPoints(item, typed) ? pointsIn(typed) : (given.get(item.id) ?? 0);
    };
    return some.reduce((sum, item) => sum + pointsFor(item), 0);
  };
  const earned = Math.max(...copies.map(({ scores, cost }) => sumOf(exercises, scores) - cost));
  const sum = Math.max(0, earned - penalty) + sumOf(manualItems, {}) + (entered.total ?? 0);
  return Math.min(Math.max(0, Math.round(sum * 100) / 100), highestMark);
}

/** @param {string} typed */
function isLineOrBlank(typed) {
  return /^((.+:)?[1-9]\d{0,6})?$/.test(typed.trim());
}

/** A cell that a spreadsheet would run as a formula gets an apostrophe, which the batch takes off. @param {string[]} cells */
function csvLine(cells) {
  const guarded = (/** @type {string} */ cell) => (/^[=+@]|^-(?![\d.,]*$)/.test(cell) ? `'${cell}` : cell);
  return `${cells.map((cell) => `"${guarded(cell.trim()).replaceAll('"', '""')}"`).join(",")}\r\n`;
}

/** @param {string} id @param {string} hash */
function sheetKey(id, hash) {
  return JSON.stringify([id, hash]);
}

class Marks {
  /** What the browser has stored, and what it refused to store, by key. @type {Map<string, string>} */
  #texts = new Map();
  /** @type {Set<string>} */
  #unsaved = new Set();
  /** @type {Map<string, Sheet>} */
  #sheets = new Map();
  #data;

  /** @param {MarkingData} data @param {() => void} onOtherTab */
  constructor(data, onOtherTab) {
    this.#data = data;
    try {
      for (const [key, text] of Object.entries(localStorage)) this.#take(key, text);
    } catch {
      // The first write fails too, and the page then says so.
    }
    addEventListener("storage", ({ key, newValue }) => {
      if (key !== null && newValue !== null && this.#take(key, newValue)) onOtherTab();
    });
  }

  get isSaved() {
    return this.#unsaved.size === 0;
  }

  /** @param {string} name */
  setting(name) {
    return this.#texts.get(MARKS_PREFIX + name) ?? "";
  }

  /** @param {string} name @param {string} text */
  remember(name, text) {
    this.#texts.set(MARKS_PREFIX + name, text);
    this.#unsaved.add(MARKS_PREFIX + name);
    try {
      for (const key of this.#unsaved) {
        localStorage.setItem(key, this.#texts.get(key) ?? "");
        this.#unsaved.delete(key);
      }
    } catch {
      // It stays among the unsaved, and is tried again at the next change.
    }
  }

  /** @param {MarkingStudent} student @returns {Sheet} */
  of({ id, rosterId, name, hash, formerHashes }) {
    const keys = [hash, ...formerHashes].flatMap((each) => [sheetKey(rosterId, each), sheetKey(id, each)]);
    const stored = keys.map((key) => this.#sheets.get(key)).find(Boolean);
    return stored ?? { id: rosterId, name, hash, isSeen: false, isSettled: false, items: {}, comments: [] };
  }

  /** @param {Sheet} sheet */
  save(sheet, isSettled = false) {
    const key = sheetKey(sheet.id, sheet.hash);
    this.#sheets.set(key, Object.assign(sheet, { isSettled }));
    this.remember(key, JSON.stringify(sheet));
  }

  /** The student's sheets for earlier work that still have marks to take over or drop. @param {MarkingStudent} student */
  earlierOf(student) {
    const isTheirs = (/** @type {Sheet} */ { id, name }) =>
      [student.id, student.rosterId].includes(id) && ["", student.name].includes(name);
    return [...this.#sheets.values()].filter(
      (sheet) =>
        isTheirs(sheet) &&
        ![student.hash, ...student.formerHashes].includes(sheet.hash) &&
        !sheet.isSettled &&
        !this.isEmpty(this.#withoutReplacedItems(sheet, student)),
    );
  }

  /** Sheets for this very work under an id that nobody has now, as when its folder was renamed. @param {MarkingStudent} student */
  underOtherIds({ hash }) {
    const ids = new Set(this.#data.students.flatMap(({ id, rosterId }) => [id, rosterId]));
    return [...this.#sheets.values()].filter(
      (sheet) => sheet.hash === hash && !ids.has(sheet.id) && !this.isEmpty(sheet),
    );
  }

  /** Adds another sheet's marks to theirs. What is typed there already stays. @param {MarkingStudent} student @param {Sheet} from */
  copyTo(student, from) {
    const sheet = this.of(student);
    const { items, comments } = structuredClone(this.#withoutReplacedItems(from, student));
    for (const [id, entry] of Object.entries(items))
      sheet.items[id] = { ...entry, reason: sheet.items[id]?.reason || entry.reason };
    sheet.comments.unshift(...comments);
    this.save(sheet);
  }

  /** @param {Sheet} sheet */
  isEmpty({ items, comments }) {
    const typed = [
      ...Object.values(items).map(({ points, reason }) => points + reason),
      ...comments.map(({ text }) => text),
    ];
    return typed.join("").trim() === "";
  }

  /** Whether something is typed that the download would leave out. @param {MarkingStudent} student */
  hasProblem(student) {
    const { items, comments } = this.of(student);
    return (
      this.#items.some((item) => problemWithPoints(item, items[item.id]?.points ?? "") !== "") ||
      comments.some(({ line }) => !isLineOrBlank(line))
    );
  }

  /** @param {MarkingStudent} student */
  isDone(student) {
    const { items, isSeen } = this.of(student);
    const { manualItems } = this.#data;
    if (this.hasProblem(student)) return false;
    if (manualItems.length === 0) return isSeen || student.corrections.length > 0;
    return manualItems.every(({ id }) => items[id]?.points?.trim() || Object.hasOwn(student.entered, id));
  }

  /** The assistant's comments and reasons for this class, the most used first. */
  usualComments() {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const { items, comments } of this.#data.students.map((student) => this.of(student))) {
      for (const text of [...Object.values(items).map(({ reason }) => reason), ...comments.map(({ text }) => text)]) {
        if (text.trim()) counts.set(text.trim(), (counts.get(text.trim()) ?? 0) + 1);
      }
    }
    return [...counts].sort((a, b) => b[1] - a[1]).map(([text]) => text);
  }

  /** A file of overrides. Marks for earlier work go in with that work's hash, so the batch lists them. */
  csv() {
    const rows = this.#data.students.flatMap((student) => {
      const earlier = this.earlierOf(student).map((sheet) => this.#withoutReplacedItems(sheet, student));
      return [{ ...this.of(student), hash: student.hash }, ...earlier].map((sheet) => this.#rowsOf(student, sheet));
    });
    return `\uFEFFid,name,exercise,out_of,points,reason,source_sha256,line\r\n${rows.join("")}`;
  }

  /** @param {MarkingStudent} student @param {Sheet} sheet */
  #rowsOf({ id, name }, { hash, items, comments }) {
    let text = "";
    for (const item of this.#items) {
      const { points: typed = "", reason = "", outOf } = items[item.id] ?? {};
      const points = typed.trim() && !problemWithPoints(item, typed) ? String(pointsIn(typed)) : "";
      if (points || reason.trim()) text += csvLine([id, name, item.id, String(outOf), points, reason, hash, ""]);
    }
    for (const { line, text: comment } of comments) {
      if (comment.trim()) text += csvLine([id, name, "", "", "", comment, hash, isLineOrBlank(line) ? line : ""]);
    }
    return text;
  }

  /** A sheet without the items for which the student's present work has points. @param {Sheet} sheet @param {MarkingStudent} student */
  #withoutReplacedItems(sheet, student) {
    const { items: present } = this.of(student);
    const items = Object.entries(sheet.items).filter(([id]) => !present[id]?.points.trim());
    return { ...sheet, items: Object.fromEntries(items) };
  }

  get #items() {
    return [...this.#data.manualItems, ...this.#data.exercises];
  }

  /** Returns whether it was a sheet. One that is damaged is left where it is. @param {string} key @param {string} text */
  #take(key, text) {
    if (!key.startsWith(MARKS_PREFIX) || this.#unsaved.has(key)) return false;
    this.#texts.set(key, text);
    try {
      const sheet = JSON.parse(text);
      this.isEmpty(sheet);
      this.#sheets.set(key.slice(MARKS_PREFIX.length), sheet);
      return true;
    } catch {
      return false;
    }
  }
}
