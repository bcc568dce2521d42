// The marking page: who is in the assistant's share, who is shown, and the download.
{
  const filters = ["#section", "#share", "#shares"].map(findField);
  const [section, share, shares] = filters;
  /** The students of the share, in the order of their buttons. @type {MarkingStudent[]} */
  let mine = [];
  /** @type {MarkingStudent | undefined} */
  let current;

  const nameOf = (/** @type {MarkingStudent} */ student) => student.name || student.id;
  const left = () => mine.filter((student) => !isDone(student));

  // Teams are dealt out in turn, so partners have one assistant.
  const chooseShare = () => {
    const name = section.value && section.selectedOptions[0].textContent;
    const inSection = batch.students.filter(({ sections }) => !name || sections.includes(name));
    const teams = [...new Set(inSection.map(({ team }) => team))];
    const myTeams = new Set(teams.filter((_, turn) => turn % shares.valueAsNumber === share.valueAsNumber - 1));
    mine = inSection.filter(({ hasWork, team }) => hasWork && myTeams.has(team));
    fill("#students");
    for (const student of mine) {
      const button = makeButton(nameOf(student), () => visit(student), "one-line");
      button.title = student.name + " " + student.id;
      button.tabIndex = -1; // the keyboard has shorter ways through the list than Tab
      find("#students").append(make("li", button));
    }
  };

  const drawStatus = () => {
    document.querySelectorAll("#students button").forEach((button, i) => {
      button.classList.toggle("done", isDone(mine[i]));
      button.ariaCurrent = mine[i] === current ? "true" : null;
    });
    const count = left().length;
    const progress = count === 0 ? `All ${mine.length} are marked` : `${count} of ${mine.length} left`;
    fill("#left", mine.length === 0 ? "Nobody in this share has work to mark" : progress);
    fill("#saved", unsaved.size === 0 ? "Saved in this browser" : "");
    const faulty = batch.students.filter((student) => student !== current && hasProblem(student)).map(nameOf);
    fill(
      "#warning",
      [
        unsaved.size > 0 && "This browser refuses to save your marks. Download them before you close the page.",
        faulty.length > 0 && `The download leaves out points or a line that cannot be used, for: ${faulty.join("; ")}.`,
      ]
        .filter(Boolean)
        .join(" "),
    );
  };

  /** Offers the marks of other sheets that may fit the student's work. @param {MarkingStudent} student */
  const drawOffers = (student) => {
    /** @param {string} text @param {Record<string, () => void>} choices */
    const offer = (text, choices) => {
      const paragraph = find("#offers").appendChild(make("p.note", text));
      for (const [label, act] of Object.entries(choices)) {
        const button = makeButton(label, () => {
          act();
          visit(student);
        });
        paragraph.append(" ", button);
      }
    };
    fill("#offers");
    for (const earlier of earlierSheetsOf(student)) {
      offer("You marked other work of theirs. If you take those marks over, check each comment's line.", {
        "Take them over": () => {
          copyMarks(earlier, student);
          saveSheet(earlier, true);
        },
        "Drop them": () => saveSheet(earlier, true),
      });
    }
    if (hasMarks(sheetOf(student))) return;
    /** @param {string} text @param {Sheet} from */
    const offerCopy = (text, from) => offer(text, { "Give the same": () => copyMarks(from, student) });
    const partner = batch.students.find(
      (other) => other.team === student.team && other.hash === student.hash && hasMarks(sheetOf(other)),
    );
    if (partner) offerCopy(`The same work as their partner's, ${nameOf(partner)}.`, sheetOf(partner));
    for (const sheet of sheetsUnderOtherIds(student))
      offerCopy(`You marked the same work under the id ${sheet.id}, which nobody has now.`, sheet);
  };

  /** @param {MarkingStudent | undefined} student */
  const select = async (student) => {
    current = student;
    show("#marks", student);
    store("view", [student?.id, ...filters.map(({ value }) => value)].join("\n"));
    drawStatus();
    // At once, so that the last student's work is never seen beside this one's name.
    clearWork();
    if (!student) return;
    const sheet = sheetOf(student);
    drawForm(student, sheet);
    find("#marks").oninput = () => {
      saveSheet(sheet);
      drawMark(student, sheet);
      drawComments(sheet);
      drawOffers(student);
      drawStatus();
    };
    drawOffers(student);
    document.querySelector("#students [aria-current]")?.scrollIntoView({ block: "nearest" });
    const work = await unpackWork(student);
    if (current !== student) return;
    drawWork(work);
    drawComments(sheet);
  };

  /** @param {MarkingStudent | undefined} student */
  const visit = (student) => {
    void select(student);
    focusForm();
  };

  find("#marks").onsubmit = (event) => {
    event.preventDefault();
    const field = nextField();
    field?.closest("details")?.setAttribute("open", "");
    if (!current || field) return field?.focus();
    saveSheet(Object.assign(sheetOf(current), { isSeen: true }));
    const next = mine.slice(mine.indexOf(current) + 1).find((student) => !isDone(student)) ?? left()[0];
    if (next) return visit(next);
    drawStatus();
    find("#download").focus();
  };

  // Safari gives a clicked button no focus, and the form goes by where that is.
  find("#next").onpointerup = () => find("#next").focus();

  addEventListener(
    "keydown",
    (event) => {
      // Held down, Enter would go through the class unseen.
      if (event.key === "Enter" && event.repeat) event.preventDefault();
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!event.altKey || !step || !current) return;
      event.preventDefault();
      visit(mine[mine.indexOf(current) + step] ?? current);
    },
    true,
  );

  section.onchange =
    share.oninput =
    shares.oninput =
      () => {
        chooseShare();
        void select(left()[0] ?? mine[0]);
      };

  // Each browser has a name of its own for its file, so that one assistant's cannot replace another's.
  onClick("#download", () => {
    const name = storedTexts.get("file") || `marks-${Math.random().toString(36).slice(2, 8)}.csv`;
    store("file", name);
    download(name, overridesCsv(), "text/csv");
  });

  addEventListener("beforeunload", (event) => {
    if (unsaved.size > 0) event.preventDefault();
  });
  // Another tab has changed a sheet.
  addEventListener("storage", ({ key, newValue }) => {
    if (key && newValue && loadStored(key, newValue)) void select(current);
  });

  try {
    for (const [key, text] of Object.entries(localStorage)) loadStored(key, text);
  } catch {
    // The first write fails too, and the page then says so.
  }
  const [lastId, ...lastChoice] = storedTexts.get("view")?.split("\n") ?? [];
  if (batch.students.some(({ id }) => id === lastId)) [section.value, share.value, shares.value] = lastChoice;
  if (section.selectedIndex < 0) section.value = "";
  chooseShare();
  visit(mine.find(({ id }) => id === lastId) ?? left()[0] ?? mine[0]);
}
