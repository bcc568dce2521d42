// The marking page's data, as marking_page.cpp writes it; and what the page stores.

interface MarkingItem {
  id: string;
  title: string;
  outOf: number;
  isManual: boolean;
}

interface MarkingStudent {
  id: string;
  /** It stays the same when an upload changes their `id`. It is their `id` if they are in no roster. */
  rosterId: string;
  name: string;
  sections: string[];
  /** Partners have the same number. */
  team: number;
  /** Someone with none is not shown, but keeps their place when the class is shared out. */
  hasWork: boolean;
  hash: string;
  /** What earlier releases called this work. */
  formerHashes: string[];
  headline: string;
  /** What the tests give each exercise, once the slips that earn credit are mended. */
  scores: Record<string, number>;
  /** The work as it is, and each copy of it with more slips mended. The best counts, less its cost. */
  copies: { scores: Record<string, number>; cost: number }[];
  /** For lateness. */
  penalty: number;
  /** The overrides that the batch had: as sentences, and their points by item. */
  corrections: string[];
  entered: Record<string, number>;
}

interface MarkingData {
  source: string;
  maxMark: number;
  /** With the extra credit. */
  highestMark: number;
  manualItems: MarkingItem[];
  exercises: MarkingItem[];
  students: MarkingStudent[];
}

/** All that an assistant has typed about one version of one student's work, just as it was typed. */
interface Sheet {
  id: string;
  name: string;
  hash: string;
  isSeen: boolean;
  /** It is for earlier work, and the assistant has taken its marks over or dropped them. */
  isSettled: boolean;
  items: Record<string, { points: string; reason: string; outOf: number }>;
  /** `line` is as in a file of overrides: "", "19" or "helpers.hpp:4". */
  comments: { line: string; text: string }[];
}
