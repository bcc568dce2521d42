"""What an oral check asks. test_interviews.py has its pages."""

import re
from collections import Counter

from harness import COHORT, EXPECTED, PLAIN, Case, source
from replay_log import run_in, walk
from test_quiz import squares_in

BACKWARDS = PLAIN.replace("int col = 0; col < board.numCols(); col++", "int col = board.numCols() - 1; col >= 0; col--")


def changes_after(queens, columns, first=0):
    """Yields each later add and removal of a plain search that is about to try columns[first] in the next row."""
    queens = list(queens)
    while len(queens) < len(columns):
        row = len(queens)
        free = [col for col in columns[first:] if all(col != c and abs(col - c) != row - r for r, c in queens)]
        if free:
            queens.append((row, free[0]))
            yield "add", queens[-1]
            first = 0
        elif queens:
            first = columns.index(queens[-1][1]) + 1
            yield "remove", queens.pop()
        else:
            return


def expected_answer(question, step):
    columns = list(range(question["run"]["size"]))[::step]
    happening, _, board = question["text"].partition("the board has")
    first = columns.index(squares_in(happening)[0][1]) + 1 if "taken off" in happening else 0
    wanted = "remove" if question["kind"] == "next-removal" else "add"
    square = next(at for kind, at in changes_after(squares_in(board), columns, first) if kind == wanted)
    return str(square[0] + 1 if question["kind"] == "waiting-calls" else square)


class Oral(Case):
    def checks(self, texts):
        work = self.folder({f"s{index}/nqueens.cpp": text for index, text in enumerate(texts)})
        out = self.new_path("out")
        self.nqlab("batch", work, "--out", out, "--interviews")
        return [run_in(out / f"interviews/s{index}.html") for index in range(len(texts))]

    def assert_true_of_a_plain_search(self, check, step=1):
        for question in check["questions"][:3]:
            self.assertEqual(question["answer"], expected_answer(question, step), question["text"])

    def test_a_class_with_one_solution_cannot_learn_it(self):
        checks = self.checks([PLAIN] * 120)
        questions = [question for check in checks for question in check["questions"]]
        self.assertEqual(len(questions), 480)
        self.assertGreaterEqual(len({question["text"] for question in questions}), 400)
        self.assertEqual({question["run"]["size"] for question in questions}, {5, 6, 7})
        for kind in ["next-square", "next-removal", "waiting-calls", "what-if"]:
            answers = Counter(question["answer"] for question in questions if question["kind"] == kind)
            self.assertEqual(answers.total(), 120)
            self.assertLessEqual(max(answers.values()), 60, answers)
        for check in checks:
            self.assert_true_of_a_plain_search(check)

    def test_work_with_its_own_order_or_tables_is_asked_truly(self):
        styles = ["remembers-columns", "marks-when-accepting", "tables-sized-in-solve", "lists-squares-first"]
        *checks, backwards = self.checks([source(f"right-{style}") for style in styles] * 3 + [BACKWARDS])
        for check in checks:
            self.assert_true_of_a_plain_search(check)
        self.assert_true_of_a_plain_search(backwards, -1)

    def test_the_task_has_the_result_that_it_promises_and_costs_nothing(self):
        *checks, wrong = self.checks([PLAIN] * 6 + [source("wrong-one-diagonal")])
        for check in checks:
            text, result = check["task"]["text"], check["task"]["result"]
            first, sign = re.search(r"\d", text)[0], "+" if "right" in text else "-"
            order = f"loc(row, ({first} {sign} col + numQueens()) % numQueens())"
            changed = self.folder({"nqueens.cpp": PLAIN.replace("loc(row, col)", order)})
            shown = self.nqlab("run", changed, "-n", re.search(r"\d", result)[0]).stdout
            rows = re.findall(r"^ +(\d) ([ .Q]+)$", shown, re.M)[-len(squares_in(result)) :]
            self.assertEqual([(int(row), cells.split().index("Q")) for row, cells in rows], squares_in(result))
            self.assert_full_marks(self.grade(changed))
        self.nqlab("run", COHORT / "wrong-one-diagonal", "--html", self.tmp / "r.html")
        events = [entry["event"] for entry, _ in walk(run_in(self.tmp / "r.html")) if "event" in entry]
        wanted = "remove" if "taken off" in wrong["task"]["text"] else "add"
        squares = [tuple(event["square"]) for event in events if event["kind"] == wanted]
        self.assertEqual(squares_in(wrong["task"]["result"]), squares[:5])

    def test_all_honest_work_has_questions_and_a_task(self):
        names = [name for name in EXPECTED if name.startswith(("right-", "stage-")) and name != "stage-0"]
        out = self.new_path("out")
        work = self.folder({f"{n}/{file.name}": file.read_bytes() for n in names for file in (COHORT / n).iterdir()})
        self.nqlab("batch", work, "--out", out, "--interviews")
        for name in names:
            check = run_in(out / f"interviews/{name}.html")
            self.assertGreaterEqual(len(check["questions"]), 3, name)
            self.assertIn("Change your code", check["task"]["text"], name)

    def test_work_with_credit_for_a_compile_error_is_asked_about_its_mended_copy(self):
        (check,) = self.checks([PLAIN.replace("addQueen(loc);", "addQueen(loc)")])
        self.assertEqual(check["mended"]["files"]["nqueens.cpp"].split(), PLAIN.split())
        self.assertEqual(check["mended"]["edits"], ["addQueen(loc)  =>  addQueen(loc);"])
        self.assert_true_of_a_plain_search(check)
