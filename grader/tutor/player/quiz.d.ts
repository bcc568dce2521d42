// A quiz with its replays, as tutor/quiz/quiz_json.cpp writes it.

/** See tutor/quiz/quiz.hpp. */
interface Question {
  kind: "next-square" | "return-value" | "loop-variable" | "waiting-calls" | "next-line" | "what-if";
  text: string;
  answer: string;
  line: number;
  asked: number;
  answered: number;
  changedRun: Run | null;
}

interface Quiz {
  run: Run;
  questions: Question[];
}
