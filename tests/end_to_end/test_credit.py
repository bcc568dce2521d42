"""Credit for slips: what it forgives, and that breaking code never gains."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor

from harness import ALL_CASES, COHORT, PLAIN, Case, read_csv, source
from test_slips import NO_SEMICOLON

ONE_TOO_MANY = PLAIN.replace("col < board", "col <= board")
COLUMN_TEST = "if (cols == 0) return false;"
TWO_WRONG_LINES = PLAIN.replace(
    COLUMN_TEST, f"{COLUMN_TEST}\nif (rows > 0) return false;\nif (rows < 99) return false;"
)


def broken_copy(text, dice):
    """The text with one word, symbol or line spoilt."""
    body = text.index("{")
    pattern, spoil = dice.choice(
        [
            (r"[;(){},]", lambda old: ""),
            (r"[;(){}]", lambda old: old * 2),
            (r"&&|\|\||==|[<>]=?|[-+]", lambda old: ""),
            (r"\b[A-Za-z]{3,}\b", lambda old: old[:-1]),
            (r"\b[A-Za-z]+\b", lambda old: "zzz"),
            (r"(?m)^ +\w.*;$", lambda old: "asdf qwer zxcv;"),
            (r"(?m)^ +\w.*;$", lambda old: old[: len(old) * 2 // 3]),
        ]
    )
    found = dice.choice([each for each in re.finditer(pattern, text) if each.start() > body])
    return text[: found.start()] + spoil(found[0]) + text[found.end() :]


class Credit(Case):
    def setUp(self):
        super().setUp()
        lab = self.copy_of_lab()
        self.data = lab / "exercises/lab.json"
        self.env = {"NQLAB_LAB": str(lab)}
        self.work = self.folder(
            {
                "al_1_1_nqueens.cpp": ONE_TOO_MANY,
                "bo_2_2_nqueens.cpp": NO_SEMICOLON,
                "cy_3_3_nqueens.cpp": source("stage-2"),
            }
        )
        self.out = self.tmp / "out"

    def batch(self, *flags):
        roster = self.file("r.csv", "Student,ID,Section\nAl,1,A\nBo,2,A\nCy,3,A\n")
        self.nqlab("batch", self.work, "--out", self.out, "--roster", roster, *flags, env=self.env)
        return [(row["score"], row["mark"]) for row in read_csv(self.out / "scores.csv")]

    def charge(self, **keys):
        self.data.write_text(json.dumps({"version": "1.0.0", **keys}))

    def mark(self, text):
        return self.grade_text(text, env=self.env)["mark"]

    def test_the_mark(self):
        self.assertEqual(self.batch(), [("73", "90"), ("0", "90"), ("30", "30")])
        self.assertIn("col++) {  =&gt;  for (int col = 0; col &lt; board", (self.out / "index.html").read_text())
        self.charge(slip_cost=60)
        self.assertEqual(self.batch(), [("73", "73"), ("0", "40"), ("30", "30")])
        self.charge(slip_cost=5)
        self.assertEqual(self.batch("--no-slips"), [("73", "95"), ("0", "95"), ("30", "30")])
        self.assertIn("Al,1,A,95", (self.out / "gradebook.csv").read_text())
        self.assertIn("Your mark is 95, not 73", (self.out / "feedback/1.html").read_text())
        self.charge(slip_credit="none")
        self.assertEqual(self.batch(), [("73", "73"), ("0", "0"), ("30", "30")])
        self.assertNotIn("Your mark is", (self.out / "feedback/1.html").read_text())
        self.charge(slip_cost=5, slip_credit="typing")
        overrides = self.file("o.csv", "id,exercise,points,reason\n1,5,0,copied\n")
        self.assertEqual(self.batch("--overrides", overrides)[0][1], "65")

    def test_students_are_told_why_but_never_the_edit(self):
        self.charge(slip_cost=5)
        self.batch()
        shown = [(self.out / page).read_text() for page in ["feedback/1.html", "replays/1.html", "students/1.json"]]
        for form in ["text", "github", "gradescope", "classroom50"]:
            shown.append(self.nqlab("grade", self.work / "al_1_1_nqueens.cpp", "--format", form, env=self.env).stdout)
        self.assertEqual([json.loads(text)["score"] for text in shown[-2:]], [95, 95])
        self.assertIn("Your mark is 95", shown[3])
        for text in shown:
            self.assertNotRegex(text, r"col (<|&lt;|\\u003c) board")

    def test_typing_is_forgiven_and_ideas_are_not(self):
        for case, mark in [
            ("wrong-copy-paste-sign", 90),
            ("wrong-missing-braces", 90),
            ("wrong-thrice-fingers", 70),
            ("wrong-syntax-two-ints-for-location", 90),
            ("wrong-result-ignored", None),
            ("wrong-returns-the-call", None),
            ("wrong-syntax-half-typed-diagonal", None),
            ("wrong-no-undo", None),
        ]:
            with self.subTest(case):
                report = self.grade(COHORT / case)
                self.assertEqual(report["mark"], mark or report["score"])

    def test_typing_is_forgiven_behind_an_idea_that_is_not(self):
        idea = PLAIN.replace("if (placeQueen(row + 1)) return true;", "placeQueen(row + 1);")
        self.assertEqual(self.mark(idea.replace("cols == 0", "cols != 0")), self.mark(idea) - 10)

    def test_a_bad_key_is_named(self):
        self.charge(slip_credit="all")
        self.assertRegex(self.nqlab("check", self.work, env=self.env, status=3).stderr, "slip_credit.*typing.*none")

    def test_each_error_costs_the_same_and_gibberish_earns_nothing(self):
        self.charge(slip_cost=5)
        marks = [self.mark(PLAIN.replace(");\n", ")\n", count)) for count in [3, 4, 6]]
        self.assertEqual(marks, [85, 80, 70])
        self.assertEqual(self.mark(PLAIN.replace("board.add(Queen(), loc);", "what is this ? ;")), 0)
        self.assertLessEqual(
            self.mark(TWO_WRONG_LINES.replace("rows > 0) return false;", "rows >")), self.mark(TWO_WRONG_LINES)
        )

    def test_a_misspelling_is_not_mended_into_better_logic(self):
        marks = [
            self.mark(PLAIN.replace("numQueens()) return true", f"numQueens()) return {word}"))
            for word in ["false", "fals", "zzz"]
        ]
        self.assertEqual(marks, [marks[0], marks[0] - 10, 0])

    def test_breaking_code_never_gains(self):
        cases = [
            "wrong-result-ignored",
            "wrong-no-abs",
            "wrong-no-undo",
            "wrong-false-in-loop",
            "wrong-base-case-false",
        ]
        cases += ["wrong-twice-numobjects-and-and", "wrong-null-pointer", "wrong-missing-braces", "stage-4"]
        texts = [TWO_WRONG_LINES] + [source(case) for case in cases]
        for seed, data in enumerate([{"slip_cost": 5}, {}]):
            self.charge(**data)
            dice = random.Random(seed)
            for text in texts:
                copies = [text] + [broken_copy(text, dice) for _ in range(30 if ALL_CASES else 5)]
                folders = [self.folder({"nqueens.cpp": copy}) for copy in copies]
                with ThreadPoolExecutor(2) as pool:
                    whole, *reports = pool.map(lambda folder: self.grade(folder, env=self.env), folders)
                for copy, report in zip(copies[1:], reports):
                    changed = set(copy.splitlines()) - set(text.splitlines())
                    # A change that still compiles is a new program, and may be a better one.
                    if report["status"] == "compile-error":
                        with self.subTest(changed=changed, **data):
                            self.assertLessEqual(report["mark"], whole["mark"], report["message"])

    def test_the_exercises_say_how_the_lab_is_marked(self):
        for data, words in [
            ({"slip_credit": "none"}, None),
            ({"manual": {"style": 5}}, r"(?s)slips of typing.*less 10 points.*style \(5 points"),
        ]:
            self.data.write_text(json.dumps({"version": "1", **data}))
            starter = self.new_path()
            self.nqlab("handout", starter, env=self.env)
            text = (starter / "exercises/3-backtracking/README.md").read_text()
            self.assertEqual("How the lab is marked" in text, words is not None)
            self.assertRegex(text, words or "Next: ")
