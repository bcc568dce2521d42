// The data of one replay, as tutor/replay/replay_page.cpp writes it.

type Square = [row: number, col: number];

interface Paragraph {
  kind: "summary" | "quotation" | "place" | "background" | "advice" | "command";
  label: string;
  text: string;
}

/** A finding as its reader sees it: see engine/model/finding_view.hpp. */
interface FindingView {
  title: string;
  paragraphs: Paragraph[];
  place: (SourceLine & { function: string; reason: string }) | null;
}

/** Two queens of the final board that attack each other. */
interface Clash {
  marked: Square;
  attacker: Square;
}

/** See engine/model/event.hpp. */
interface BoardEvent {
  kind: string;
  square: Square;
  value: number;
  scripted: boolean;
}

/** See engine/model/step_log.hpp. For an event, `text` is its caption. */
interface Entry {
  kind: string;
  number: number;
  text: string;
  /** What the code has printed since the entry before. */
  printed: string;
  event?: BoardEvent;
}

interface Run {
  title: string;
  size: number;
  notice: string;
  outcome: string;
  clash: Clash | null;
  /** `moment` is the number of events that are shown before the one that went wrong. */
  problem: (FindingView & { moment: number; board: { looked: Square[] } | null }) | null;
  /** The source and the header; or none, for a replay that must not give them away. */
  files: { name: string; text: string }[];
  minorFunctions: string[];
  hasValues: boolean;
  /** What is on the board at first; and at the end, if the replay skips to that. */
  start: BoardEvent[];
  finalBoard: BoardEvent[] | null;
  /** Each different entry once; the log as their indexes, with spaces between; and the output after its last entry. */
  log: { entries: Entry[]; order: string; printedLast: string };
}

interface SourceLine {
  file: string;
  line: number;
}

interface PlayerOptions {
  /** For a part of another page: it has no problem panel, and keys act only with the focus inside. */
  embedded?: boolean;
  /** Plays from the start to the mistake or the end. With reduced motion, it opens at the end. */
  autoplay?: boolean;
  /** Opens in the presenting mode. */
  presenting?: boolean;
  /** For a page with its own editor, in place of the source panel. `isOpening` is true for the first step shown. */
  onLine?: (line: SourceLine | null, isOpening: boolean) => void;
}
