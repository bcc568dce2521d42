"""A small bug costs little and a large one more, and nothing irrelevant changes a mark."""

import random
import re
from concurrent.futures import ThreadPoolExecutor

from harness import ALL_CASES, COHORT, EXPECTED, PLAIN, WHOLE_PUZZLES, Case, scored_tests, source

BODY = r"(?m)^\w[^;{}\n]*NQueens::[^;{}]*\{"


def at_some(pattern, additions, text, dice):
    """The text, with one of the additions after about half of the pattern's matches."""
    return re.sub(pattern, lambda found: found[0] + dice.choice(additions) * (dice.random() < 0.5), text)


def comments(text, dice):
    words = [" // if (row > 0) { return; }", " /* TODO: left diagonal, rand() */", "\n// #include <set>\n"]
    return at_some(r"(?m)[;{}]$", words, re.sub(r"(?m)\s+//[^\"\n]*$", "", text), dice)


def layout(text, dice):
    text = re.sub(r"(?m)^ +", dice.choice(["", "\t", " "]), text)
    text = re.sub(r"(?m)^([^/\n]*\)) \{$", dice.choice([r"\1\n{", r"\1{"]), text)
    return at_some(r"(?m)^[^/#\"\n]*(&&|\|\||==)", ["\n"], text, dice).replace("\n", dice.choice(["\n", "\r\n"]))


def names(text, dice):
    for old in set(re.findall(r"\b(?:int|bool|Location) (\w+)(?= =|[,)])", text)):
        new = "".join(dice.choices("bcdfgkmpvz", k=dice.randint(3, 9)))
        text = re.sub(rf"(?<![.>\w]){old}\b", new, text)
    return text


def debug_prints(text, dice):
    prints = [
        '\nstd::cout << "here" << std::endl;',
        '\nstd::cerr << "queens: " << board.numObjects() + 1 << "\\n";',
        '\n#ifdef DEBUG\nif (true) { std::cout << "debug"; }\n#endif\n',
        '\nif constexpr (false) std::cout << "off";',
    ]
    return "#include <iostream>\n" + at_some(BODY, prints, text, dice)


def unused_functions(text, dice):
    body = "int sum = 0; for (int i = 0; i < n; i++) if (i != 2) sum += i - 1; return sum;"
    return text + "".join(f"\nint spare{i}(int n) {{ {body} }}" for i in range(dice.choice([1, 90])))


IRRELEVANT = [names, comments, debug_prints, unused_functions, layout]
SAMPLE = [
    "right-plain",
    "stage-3",
    "wrong-abs-paren",
    "wrong-base-greater",
    "wrong-diagonals-downward",
    "wrong-missing-braces",
    "wrong-no-undo",
    "wrong-result-ignored",
    "wrong-skips-last-column",
    "wrong-syntax-java-null",
    "wrong-syntax-semicolon-ok",
    "wrong-thrice-fingers",
    "wrong-twice-both-in-search",
    "wrong-ub-unset-counter",
]


class Marks(Case):
    def test_each_is_in_its_range_with_or_without_the_search_for_its_line(self):
        marks = {}
        for case, expected in EXPECTED.items():
            if "mark" in expected:
                with self.subTest(case):
                    marks[case] = self.grade(COHORT / case)["mark"]
                    self.assertIn(marks[case], range(expected["mark"][0], expected["mark"][1] + 1))
                    self.assertEqual(self.grade(COHORT / case, "--no-slips")["mark"], marks[case])
        small = ["wrong-count-is-eight", "wrong-solve-from-one", "wrong-remove-left-empty", "wrong-syntax-semicolon-ok"]
        self.assertLess(marks["wrong-never-backtracks"], min(marks[case] for case in small))

    def test_a_bug_in_a_small_function_fails_its_own_test_and_the_whole_puzzles(self):
        for right, wrong, own in [
            ("return board.numRows();", "return 8;", "NumQueensIsTheBoardSize"),
            ("return board.numRows();", "return board.numObjects();", "NumQueensIsTheBoardSize"),
            ("board.remove(loc);", "", "RemoveQueenTakesOneQueenOff"),
            ("return placeQueen(0);", "return placeQueen(1);", "SolveReportsTheResult"),
            ("return placeQueen(0);", "placeQueen(0); return false;", "SolveReportsTheResult"),
        ]:
            with self.subTest(wrong):
                tests = scored_tests(self.grade_text(PLAIN.replace(right, wrong)))
                failed = {name: test["mistake"] for name, test in tests.items() if not test["passed"]}
                self.assertEqual(set(failed), {own, *WHOLE_PUZZLES})
                self.assertNotIn("base-case", failed.values())

    def test_printing_the_board_in_the_innermost_loop_keeps_the_credit(self):
        show = 'for (auto q : board.allObjects()) std::cout << q.location() << " ";'
        slow = PLAIN.replace("int rows =", f"for (int n = 0; n < 3 * numQueens(); n++) {show}\nint rows =")
        for right, wrong in [("row == numQueens()", "row == numQueens() - 1"), ("cols == 0", "cols == 1")]:
            with self.subTest(wrong):
                self.assertEqual(self.grade_text(slow.replace(right, wrong))["mark"], 90)

    def test_one_slip_made_twice_costs_one_edit(self):
        text = PLAIN.replace("row == numQueens()", "row == numQueens").replace("board.numCols()", "numQueens")
        self.assertEqual(self.grade_text(text)["mark"], 90)

    def test_nothing_irrelevant_changes_a_mark(self):
        alone = [case for case in EXPECTED if [file.name for file in (COHORT / case).iterdir()] == ["nqueens.cpp"]]
        for case in [case for case in alone if case.startswith("wrong")] if ALL_CASES else SAMPLE:
            dice = random.Random(case)
            texts = {change.__name__: change(source(case), dice) for change in IRRELEVANT}
            texts["all"] = source(case)
            for change in IRRELEVANT:
                texts["all"] = change(texts["all"], dice)
            folders = [self.folder({"nqueens.cpp": text}) for text in texts.values()]
            with ThreadPoolExecutor(2) as pool:
                marks = [report["mark"] for report in pool.map(lambda work: self.grade(work, "--no-slips"), folders)]
            with self.subTest(case):
                self.assertEqual(dict(zip(texts, marks)), dict.fromkeys(texts, self.grade(COHORT / case)["mark"]))
