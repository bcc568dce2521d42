// An assistant's marks: kept in the browser under each student's id and the hash of their work, so
// that they are still there in the page that a later batch writes.

const MARKS_PREFIX = "nqlab/marking/1:";

/** @type {MarkingData} */
const batch = JSON.parse(find("#run").textContent);
const allItems = [...batch.manualItems, ...batch.exercises];

/** What the browser has stored or refused to store, by its key without the prefix. @type {Map<string, string>} */
const storedTexts = new Map();
/** The keys of what it refused. @type {Set<string>} */
const unsaved = new Set();
/** Those of the texts that are sheets. @type {Map<string, Sheet>} */
const sheets = new Map();

/** Takes in one item of the browser's storage, and returns whether it is a sheet. @param {string} fullKey @param {string} text */
function loadStored(fullKey, text) {
  const key = fullKey.slice(MARKS_PREFIX.length);
  if (!fullKey.startsWith(MARKS_PREFIX) || unsaved.has(key)) return false;
  storedTexts.set(key, text);
  try {
    const sheet = JSON.parse(text);
    hasMarks(sheet); // throws unless it has the parts of a sheet
    sheets.set(key, sheet);
    return true;
  } catch {
    return false; // a setting; or a damaged sheet, which is left where it is
  }
}

/** @param {string} key @param {string} text */
function store(key, text) {
  storedTexts.set(key, text);
  unsaved.add(key);
  try {
    for (const each of unsaved) {
      localStorage.setItem(MARKS_PREFIX + each, storedTexts.get(each) ?? "");
      unsaved.delete(each);
    }
  } catch {
    // It stays among the unsaved, which the page warns of, and is tried again at the next change.
  }
}

/** @param {string} id @param {string} hash */
const sheetKey = (id, hash) => JSON.stringify([id, hash]);

/** The sheet for their present work, or a blank one. @param {MarkingStudent} student @returns {Sheet} */
function sheetOf({ id, rosterId, name, hash, formerHashes }) {
  const keys = [hash, ...formerHashes].flatMap((each) => [sheetKey(rosterId, each), sheetKey(id, each)]);
  const stored = keys.map((key) => sheets.get(key)).find(Boolean);
  return stored ?? { id: rosterId, name, hash, isSeen: false, isSettled: false, items: {}, comments: [] };
}

/** @param {Sheet} sheet */
function saveSheet(sheet, isSettled = false) {
  const key = sheetKey(sheet.id, sheet.hash);
  sheet.isSettled = isSettled;
  sheets.set(key, sheet);
  store(key, JSON.stringify(sheet));
}

/** The reasons and comments that are typed in a sheet. @param {Sheet} sheet */
function remarksIn({ items, comments }) {
  const texts = [...Object.values(items).map(({ reason }) => reason), ...comments.map(({ text }) => text)];
  return texts.map((text) => text.trim()).filter(Boolean);
}

/** @param {Sheet} sheet */
function hasMarks(sheet) {
  return remarksIn(sheet).length > 0 || Object.values(sheet.items).some(({ points }) => points.trim());
}

/** A copy of a sheet, without the items for which the student's present work has points. @param {Sheet} sheet @param {MarkingStudent} student */
function withoutReplacedItems(sheet, student) {
  const copy = structuredClone(sheet);
  for (const [id, { points }] of Object.entries(sheetOf(student).items)) if (points.trim()) delete copy.items[id];
  return copy;
}

/** Their sheets for earlier work that still have marks to take over or drop. @param {MarkingStudent} student */
function earlierSheetsOf(student) {
  return [...sheets.values()].filter(
    (sheet) =>
      [student.id, student.rosterId].includes(sheet.id) &&
      ["", student.name].includes(sheet.name) &&
      ![student.hash, ...student.formerHashes].includes(sheet.hash) &&
      !sheet.isSettled &&
      hasMarks(withoutReplacedItems(sheet, student)),
  );
}

/** Sheets for this very work under an id that nobody has now, as when its folder was renamed. @param {MarkingStudent} student */
function sheetsUnderOtherIds({ hash }) {
  const ids = new Set(batch.students.flatMap(({ id, rosterId }) => [id, rosterId]));
  return [...sheets.values()].filter((sheet) => sheet.hash === hash && !ids.has(sheet.id) && hasMarks(sheet));
}

/** Adds another sheet's marks to theirs. What is typed there already stays. @param {Sheet} from @param {MarkingStudent} student */
function copyMarks(from, student) {
  const sheet = sheetOf(student);
  const { items, comments } = withoutReplacedItems(from, student);
  for (const [id, entry] of Object.entries(items))
    sheet.items[id] = { ...entry, reason: sheet.items[id]?.reason || entry.reason };
  sheet.comments.unshift(...comments);
  saveSheet(sheet);
}

/** The points that are typed for an item, or null if there are none that a batch would take. @param {MarkingItem} item @param {Sheet["items"]} items */
function pointsFor({ id, isManual, outOf }, items) {
  const text = items[id]?.points.trim() ?? "";
  const points = Number(text.replace(",", "."));
  return (isManual ? /^(\d+[.,]?|\d*[.,]\d\d?)$/ : /^\d+$/).test(text) && points <= outOf ? points : null;
}

/** @param {MarkingItem} item @param {Sheet["items"]} items */
const hasBadPoints = (item, items) => Boolean(items[item.id]?.points.trim()) && pointsFor(item, items) === null;

/** @param {string} typed */
const isLineOrBlank = (typed) => /^((.+:)?[1-9]\d{0,6})?$/.test(typed.trim());

/** Whether something is typed that the download would leave out. @param {MarkingStudent} student */
function hasProblem(student) {
  const { items, comments } = sheetOf(student);
  return allItems.some((item) => hasBadPoints(item, items)) || comments.some(({ line }) => !isLineOrBlank(line));
}

/** @param {MarkingStudent} student */
function isDone(student) {
  const { items, isSeen } = sheetOf(student);
  if (hasProblem(student)) return false;
  if (batch.manualItems.length === 0) return isSeen || student.corrections.length > 0;
  return batch.manualItems.every(({ id }) => items[id]?.points.trim() || Object.hasOwn(student.entered, id));
}

/** @param {number[]} numbers */
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** @param {number} number */
const toTwoDecimals = (number) => Math.round(number * 100) / 100;

/** The mark that a batch will give with these items, as course/marks/grade.cpp works it out. @param {MarkingStudent} student @param {Sheet["items"]} items */
function markWith({ copies, penalty, entered }, items) {
  /** @param {MarkingItem[]} some @param {Record<string, number>} scores */
  const total = (some, scores) => {
    const given = new Map(Object.entries({ ...scores, ...entered }));
    return sumOf(some.map((item) => pointsFor(item, items) ?? given.get(item.id) ?? 0));
  };
  const earned = Math.max(...copies.map(({ scores, cost }) => total(batch.exercises, scores) - cost));
  const sum = Math.max(0, earned - penalty) + total(batch.manualItems, {}) + (entered.total ?? 0);
  return Math.min(Math.max(0, toTwoDecimals(sum)), batch.highestMark);
}

/** The assistant's comments and reasons for this class, the most used first. */
function usualRemarks() {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const text of batch.students.map(sheetOf).flatMap(remarksIn)) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([text]) => text);
}

/** A cell that a spreadsheet would run as a formula gets an apostrophe, which the batch takes off. @param {string} cell */
function csvCell(cell) {
  const text = cell.trim();
  return '"' + (/^[=+@]|^-(?![\d.,]*$)/.test(text) ? "'" : "") + text.replaceAll('"', '""') + '"';
}

/** A file of overrides. Marks for earlier work go in with that work's hash, so the batch lists them. */
function overridesCsv() {
  let csv = "\uFEFFid,name,exercise,out_of,points,reason,source_sha256,line\r\n";
  for (const student of batch.students) {
    /** @param {string[]} cells */
    const addRow = (...cells) => (csv += [student.id, student.name, ...cells].map(csvCell).join(",") + "\r\n");
    const earlier = earlierSheetsOf(student).map((sheet) => withoutReplacedItems(sheet, student));
    for (const { hash, items, comments } of [{ ...sheetOf(student), hash: student.hash }, ...earlier]) {
      for (const item of allItems) {
        const { reason = "", outOf } = items[item.id] ?? {};
        const points = String(pointsFor(item, items) ?? "");
        if (points || reason.trim()) addRow(item.id, String(outOf), points, reason, hash, "");
      }
      for (const { line, text } of comments) {
        if (text.trim()) addRow("", "", "", text, hash, isLineOrBlank(line) ? line : "");
      }
    }
  }
  return csv;
}
