"""`nqlab quiz`."""

import json
import os
import pty
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

from harness import COHORT, EXPECTED, NQLAB, PLAIN, ROOT, Case, plain_with
from replay_log import run_in, walk

KINDS = ["next-square", "return-value", "loop-variable", "waiting-calls", "next-line", "what-if"]


def squares_in(text):
    return [(int(row), int(col)) for row, col in re.findall(r"\((\d+), (\d+)\)", text)]


def search_from(queens, columns):
    """Yields each board that a search of 4 x 4 reaches from this one, until one is full."""
    row = len(queens)
    for col in columns if row < 4 else []:
        if all(col != c and abs(col - c) != row - r for r, c in queens):
            yield [*queens, (row, col)]
            for board in search_from([*queens, (row, col)], columns):
                yield board
                if len(board) == 4:
                    return


def expected_answer(question, columns, line_after):
    """Worked out here, for a plain search that tries the columns in this order."""
    kind = question["kind"]
    queens = squares_in(question["text"].partition("the board has")[2].partition(". ")[0])
    boards = list(search_from([], columns))
    solution = next((board for board in search_from(queens, columns) if len(board) == 4), None)
    if kind == "next-square":
        return str(boards[boards.index(queens) + 1][-1])
    if kind == "return-value":
        return str(solution is not None).lower()
    if kind == "loop-variable":
        return str(solution[len(queens)][1] if solution else columns.stop)
    if kind == "waiting-calls":
        return str(len(queens) + ("taken off" in question["text"]))
    return str(line_after)


class Quiz(Case):
    def quiz(self, work, seed=1, status=0):
        quiz = json.loads(self.nqlab("quiz", work, "--seed", str(seed), "--format", "json", status=status).stdout)
        self.assertEqual((quiz["schema"], quiz["seed"]), ("nqlab/quiz/1", seed))
        return quiz["questions"]

    def final_queens(self, text):
        page = self.new_path("replay.html")
        self.nqlab("run", self.folder({"nqueens.cpp": text}), "-n", "4", "--html", page, "--no-source", "--no-slips")
        queens = set()
        for event in (entry["event"] for entry, _ in walk(run_in(page)) if "event" in entry):
            if event["kind"] in ["add", "remove"]:
                queens ^= {tuple(event["square"])}
        return sorted(queens)

    def test_every_honest_solution_and_step_has_one(self):
        cases = [name for name in EXPECTED if name.startswith(("right-", "stage-")) and name != "stage-0"]
        with ThreadPoolExecutor(2) as pool:
            for case, questions in zip(cases, pool.map(lambda case: self.quiz(COHORT / case), cases)):
                with self.subTest(case):
                    kinds = {question["kind"] for question in questions}
                    self.assertLessEqual(kinds, set(KINDS))
                    self.assertEqual(len({question["text"] for question in questions}), len(questions))
                    if "random" in case:
                        self.assertEqual(kinds, {"waiting-calls", "next-line", "what-if"})
                    else:
                        self.assertGreaterEqual(len(questions), 5)
                        self.assertGreaterEqual(len(kinds), 4)

    def test_the_answers_are_those_of_the_students_own_search(self):
        backwards = PLAIN.replace(
            "int col = 0; col < board.numCols(); col++", "int col = board.numCols() - 1; col >= 0; col--"
        )
        line_after = PLAIN.splitlines().index("            removeQueen(loc);") + 1
        for text, columns in [(PLAIN, range(4)), (backwards, range(3, -1, -1))]:
            work = self.folder({"nqueens.cpp": text})
            for seed in range(6):
                *questions, what_if = self.quiz(work, seed)
                self.assertEqual([question["kind"] for question in [*questions, what_if]], KINDS)
                for question in questions:
                    self.assertEqual(question["answer"], expected_answer(question, columns, line_after), question)

                old, line, new = re.search(
                    r"`(.*?)` on line (\d+) is (?:left out|changed to `(.*?)`)", what_if["text"]
                ).groups("")
                lines = text.split("\n")
                lines[int(line) - 1] = lines[int(line) - 1].replace(old, new)
                self.assertEqual(squares_in(what_if["answer"]), self.final_queens("\n".join(lines)), what_if)
                self.assertNotEqual(squares_in(what_if["answer"]), list(search_from([], columns))[-1])

    def test_a_seed_gives_the_same_quiz_and_another_a_different_one(self):
        first, again, other = [self.quiz(COHORT / "right-plain", seed) for seed in [7, 7, 8]]
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_code_with_no_values_or_with_chance_still_has_four_kinds(self):
        by_chance = PLAIN.replace("int col = 0;", "int first = rand() % numQueens(), col = 0;").replace(
            "Location loc(row, col);", "Location loc(row, (first + col) % numQueens());"
        )
        for text in [plain_with("goto end; int skipped; end:;"), by_chance]:
            questions = self.quiz(self.folder({"nqueens.cpp": text}))
            self.assertGreaterEqual(len(questions), 5)
            self.assertGreaterEqual(len({question["kind"] for question in questions}), 4)

    def test_no_square_is_asked_for_where_chance_picks_it(self):
        for statement in ["int first = random() % 4;", "int all[] = {0, 1}; std::random_shuffle(all, all + 2);"]:
            questions = self.quiz(self.folder({"nqueens.cpp": plain_with(statement, "#include <algorithm>")}))
            self.assertNotIn("next-square", [question["kind"] for question in questions])
            self.assertTrue(questions)

    def test_work_that_cannot_be_asked_about_says_why(self):
        for case, why in [("wrong-syntax", "compile error"), ("wrong-endless-recursion", "nothing to predict")]:
            self.assertEqual(self.quiz(COHORT / case, status=1), [])
            self.assertIn(why, self.nqlab("quiz", COHORT / case, status=1).stderr)

    def test_answers_come_last_in_a_file_and_one_by_one_at_a_terminal(self):
        questions, _, answers = self.nqlab("quiz", COHORT / "right-plain").stdout.partition("\nAnswers\n")
        self.assertEqual((questions.count("Question "), len(re.findall(r"^  \d\. ", answers, re.M))), (6, 6))

        keyboard, terminal = pty.openpty()
        with subprocess.Popen([NQLAB, "quiz", COHORT / "right-plain"], stdin=terminal, stdout=terminal) as quiz:
            shown = b""
            for asked in range(1, 7):
                while shown.count(b"Your prediction: ") < asked:
                    shown += os.read(keyboard, 9999)
                self.assertEqual(shown.count(b"What it does"), asked - 1)
                os.write(keyboard, b"0\n")
        self.assertEqual(quiz.returncode, 0)
        os.close(keyboard)
        os.close(terminal)

    def test_check_offers_it_after_each_finished_exercise(self):
        for work, is_offered in [
            (ROOT / "student", False),
            (COHORT / "stage-2", True),
            (COHORT / "wrong-no-undo", False),
        ]:
            self.assertEqual("nqlab quiz" in self.nqlab("check", work, status=1).stdout, is_offered, work)
