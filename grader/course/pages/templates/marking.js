// The marking page: who is in the assistant's share, who is shown, and the download.
{
  /** @type {MarkingData} */
  const data = JSON.parse(markingElement("#run").textContent);
  const section = /** @type {HTMLSelectElement} */ (markingElement("#section"));
  const share = /** @type {HTMLInputElement} */ (markingElement("#share"));
  const shares = /** @type {HTMLInputElement} */ (markingElement("#shares"));
  const marks = new Marks(data, () => show(current));
  const work = new WorkView(data.source, (line) => form?.commentOn(line));
  /** The students of the share, each with their button in the list. @type {Map<MarkingStudent, HTMLElement>} */
  let chosen = new Map();
  /** @type {MarkingStudent | undefined} */
  let current;
  /** @type {MarkingForm | undefined} */
  let form;

  const nameOf = (/** @type {MarkingStudent} */ student) => student.name || student.id;
  const left = () => [...chosen.keys()].filter((student) => !marks.isDone(student));

  // Teams are dealt out in turn, so partners have one assistant.
  const choose = () => {
    const name = section.value && section.selectedOptions[0].textContent;
    const inSection = data.students.filter(({ sections }) => name === "" || sections.includes(name));
    const turns = new Map([...new Set(inSection.map(({ team }) => team))].map((team, turn) => [team, turn]));
    const isMine = (/** @type {MarkingStudent} */ { team }) =>
      (turns.get(team) ?? 0) % shares.valueAsNumber === share.valueAsNumber - 1;
    const students = inSection.filter((student) => student.hasWork && isMine(student));
    chosen = new Map(students.map((student) => [student, plainButton(nameOf(student), () => visit(student))]));
    const items = [...chosen].map(([student, button]) => {
      // The keyboard has shorter ways through the list than Tab.
      Object.assign(button, { tabIndex: -1, title: `${student.name} ${student.id}` });
      const item = document.createElement("li");
      item.append(button);
      return item;
    });
    markingElement("#students").replaceChildren(...items);
  };

  const drawStatus = () => {
    for (const [student, button] of chosen) {
      button.classList.toggle("done", marks.isDone(student));
      button.ariaCurrent = student === current ? "true" : null;
    }
    const count = left().length;
    const progress = count === 0 ? `All ${chosen.size} are marked` : `${count} of ${chosen.size} left`;
    markingElement("#left").textContent = chosen.size === 0 ? "Nobody in this share has work to mark" : progress;
    markingElement("#saved").textContent = marks.isSaved ? "Saved in this browser" : "";
    const faulty = data.students.filter((student) => student !== current && marks.hasProblem(student));
    markingElement("#warning").textContent = [
      marks.isSaved ? "" : "This browser refuses to save your marks. Download them before you close the page.",
      faulty.length === 0
        ? ""
        : `The download leaves out points or a line that cannot be used, for: ${faulty.map(nameOf).join("; ")}.`,
    ]
      .join(" ")
      .trim();
  };

  /** @param {MarkingStudent} student */
  const drawOffers = (student) => {
    /** @param {string} text @param {Record<string, () => void>} choices */
    const offer = (text, choices) => {
      const paragraph = textElement("p", text);
      for (const [label, act] of Object.entries(choices)) {
        const button = plainButton(label, () => {
          act();
          visit(student);
        });
        paragraph.append(" ", button);
      }
      return paragraph;
    };
    const offers = marks.earlierOf(student).map((earlier) =>
      offer("You marked other work of theirs. If you take those marks over, check each comment's line.", {
        "Take them over": () => {
          marks.copyTo(student, earlier);
          marks.save(earlier, true);
        },
        "Drop them": () => marks.save(earlier, true),
      }),
    );
    const partner = data.students.find(
      (other) => other.team === student.team && other.hash === student.hash && !marks.isEmpty(marks.of(other)),
    );
    /** @param {string} text @param {Sheet} from */
    const offerCopy = (text, from) => offers.push(offer(text, { "Give the same": () => marks.copyTo(student, from) }));
    if (marks.isEmpty(marks.of(student))) {
      if (partner) offerCopy(`The same work as their partner's, ${nameOf(partner)}.`, marks.of(partner));
      for (const sheet of marks.underOtherIds(student))
        offerCopy(`You marked the same work under the id ${sheet.id}, which nobody has now.`, sheet);
    }
    markingElement("#offers").replaceChildren(...offers);
  };

  /** @param {MarkingStudent | undefined} student */
  const show = (student) => {
    current = student;
    markingElement("#marks").hidden = !student;
    marks.remember("view", [student?.id ?? "", section.value, share.value, shares.value].join("\n"));
    drawStatus();
    if (!student) return work.clear();
    const sheet = marks.of(student);
    form = new MarkingForm(data, student, sheet, marks.usualComments(), () => {
      marks.save(sheet);
      work.drawComments(sheet.comments);
      drawOffers(student);
      drawStatus();
    });
    drawOffers(student);
    chosen.get(student)?.scrollIntoView({ block: "nearest" });
    void work.show(data.students.indexOf(student)).then(() => current === student && work.drawComments(sheet.comments));
  };

  /** @param {MarkingStudent | undefined} student */
  const visit = (student) => {
    show(student);
    form?.focus();
  };

  markingElement("#marks").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!current || form?.advance()) return;
    marks.save(Object.assign(marks.of(current), { isSeen: true }));
    const place = data.students.indexOf(current);
    const next = left().find((student) => data.students.indexOf(student) > place) ?? left()[0];
    if (next) return visit(next);
    drawStatus();
    markingElement("#download").focus();
  });

  // Safari gives a clicked button no focus, and the form goes by where that is.
  markingElement("#next").addEventListener("pointerup", () => markingElement("#next").focus());

  addEventListener(
    "keydown",
    (event) => {
      // Held down, Enter would go through the class unseen.
      if (event.key === "Enter" && event.repeat) event.preventDefault();
      if (!event.altKey || !["ArrowDown", "ArrowUp"].includes(event.key) || !current) return;
      event.preventDefault();
      const students = [...chosen.keys()];
      visit(students[students.indexOf(current) + (event.key === "ArrowDown" ? 1 : -1)] ?? current);
    },
    true,
  );

  for (const control of [section, share, shares]) {
    control.addEventListener(control === section ? "change" : "input", () => {
      choose();
      show(left()[0] ?? [...chosen.keys()][0]);
    });
  }

  // Each browser has a name of its own for its file, so that one assistant's cannot replace another's.
  markingElement("#download").addEventListener("click", () => {
    if (!marks.setting("file")) marks.remember("file", `marks-${Math.random().toString(36).slice(2, 8)}.csv`);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([marks.csv()], { type: "text/csv" }));
    link.download = marks.setting("file");
    link.click();
  });

  addEventListener("beforeunload", (event) => {
    if (!marks.isSaved) event.preventDefault();
  });

  const [lastId, ...lastChoice] = marks.setting("view").split("\n");
  if (data.students.some(({ id }) => id === lastId)) [section.value, share.value, shares.value] = lastChoice;
  if (section.selectedIndex < 0) section.value = "";
  choose();
  visit([...chosen.keys()].find(({ id }) => id === lastId) ?? left()[0] ?? [...chosen.keys()][0]);
}
