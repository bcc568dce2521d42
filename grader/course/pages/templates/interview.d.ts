// An oral check, as course/batch/make_interview.cpp writes it.

interface Interview {
  seed: number;
  /** `board` is drawn in text. One more `kind` is "next-removal", which is posed as "next-square" is. */
  questions: (Question & { board: string; run: Run })[];
  task?: { text: string; result: string };
  /** For work that does not compile: the copy that the questions are about. */
  mended?: { edits: string[]; files: Record<string, string> };
}
