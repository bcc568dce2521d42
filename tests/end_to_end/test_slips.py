"""The line of each bug, and mended copies."""

from harness import COHORT, HEADER, PLAIN, Case, line_of, source
from test_feedback import Terminal

COUNTS_OBJECTS = PLAIN.replace("board.numRows()", "board.numObjects()")
NO_SEMICOLON = PLAIN.replace("addQueen(loc);", "addQueen(loc)")


class TheLine(Case):
    def unsearched(self, case):
        """The report when no edit is tried."""
        return self.grade(COHORT / case, "--no-slips", env=self.lab_with(slip_credit="none"))

    def test_a_slip_is_found_on_its_line(self):
        for right, wrong in [
            ("col < board", "col <= board"),
            ("row + 1", "row++"),
            ("cols == 0", "cols = 0"),
            ("Location loc(row, col)", "Location loc(col, row)"),
            ("(cols == 0)", "(cols == 0);"),
            ("return placeQueen(0);", "placeQueen(0);"),
            ("- queen.location().col()", "- queen.location().row()"),
            ("if (placeQueen(row + 1)) return true;", "placeQueen(row + 1);"),
            ("col++", "row++"),
            ("col++", "col =+ 1"),
            ("col++", ""),
        ]:
            with self.subTest(wrong):
                report = self.grade_text(PLAIN.replace(right, wrong))
                line = line_of(PLAIN, right)
                place = {"file": "nqueens.cpp", "line": line}
                self.assertEqual(report["slip"], {**place, "edits": 1, "score": 100, "places": [place]})
                self.assertEqual(report["line"], line)

    def test_unfinished_work_can_have_a_slip_and_so_can_a_header(self):
        self.assertEqual(self.grade_text(source("stage-3").replace("row + 1", "row + 2"))["slip"]["score"], 55)
        header = HEADER.replace("private:", "private:\n    static bool same(int a, int b) { return a != b; }")
        work = self.folder({"nqueens.hpp": header, "nqueens.cpp": PLAIN.replace("cols == 0", "same(cols, 0)")})
        self.assertEqual(self.grade(work)["slip"]["score"], 100)

    def test_without_a_slip_the_trace_gives_the_return_and_the_looks(self):
        report = self.unsearched("wrong-int-slope")
        self.assertEqual(report["finding"]["about_line"], "It led to the return on line 48.")
        env = self.lab_with(slip_credit="none")
        shown = self.nqlab("check", COHORT / "wrong-isempty-offboard", "--no-slips", env=env, status=1).stdout
        self.assertRegex(shown, r"(?s)safe square is refused \(5-diagonals\).*o: looked at.*nqueens.cpp:47")

    def test_advice_fits_the_evidence(self):
        for case, words, absent in [
            ("wrong-flag-no-stop", "had reported success", "not taken back"),
            ("wrong-recurse-outside-if", "what the `if` covers", "base case"),
            ("wrong-plus-plus-row", "does anything change `row`", "loop start"),
            ("wrong-int-slope", "(5-diagonals)", "isEmpty"),
        ]:
            shown = " ".join(self.nqlab("check", COHORT / case, "--no-slips", status=1).stdout.split())
            self.assertIn(words, shown)
            self.assertNotIn(absent, shown)
        tests = self.grade(COHORT / "wrong-remove-left-empty")["exercises"][5]["tests"]
        self.assertEqual(
            {test["finding"]["function"] for test in tests if test["mistake"] == "no-undo"}, {"removeQueen"}
        )
        shadowed = source("wrong-flag-no-stop").replace("done=placeQueen", "bool done=placeQueen")
        self.assertIn("hides an outer one", self.grade_text(shadowed)["finding"]["cause"])

    def test_a_missed_diagonal_points_at_its_test_even_with_no_edit(self):
        for case, line in [("wrong-no-abs", 47), ("wrong-abs-paren", 32), ("wrong-copy-paste-sign", 50)]:
            report = self.unsearched(case)
            self.assertEqual((report["mistake"], report["line"]), ("missed-diagonal", line))

    def test_of_twin_lines_the_one_named_for_the_missed_side_is_blamed(self):
        text = source("wrong-copy-paste-sign").replace("c - n", "c + n")
        self.assertEqual(self.grade_text(text)["line"], line_of(text, "Location upLeft"))

    def test_what_solve_passes_is_blamed_on_solve(self):
        self.assertEqual(self.unsearched("wrong-solve-from-one")["line"], 13)

    def test_a_function_that_the_test_replaces_is_not_blamed(self):
        text = source("stage-3").replace("col = 0", "col = -1")
        self.assertEqual(self.grade_text(text)["line"], line_of(text, "col = -1"))

    def test_one_bug_is_shown_and_the_others_are_announced(self):
        shown = " ".join(self.nqlab("check", COHORT / "wrong-thrice-fingers", status=1).stdout.split())
        self.assertEqual((shown.count("Where:"), shown.count("there is more to fix")), (1, 1))

    def test_a_bug_that_no_edit_mends_does_not_hide_the_next(self):
        text = source("wrong-design-explicit-stack").replace("col() == loc.col()", "col() != loc.col()")
        report = self.grade_text(text)
        self.assertEqual(
            (report["mistake"], report["slip"]["line"], report["slip"]["score"]), ("not-recursive", 43, 60)
        )

    def test_the_compilers_warning_is_part_of_the_finding(self):
        for flags in [[], ["--no-slips"]]:
            report = self.grade(COHORT / "wrong-semicolon-after-if", *flags)
            self.assertIn("has a ; straight after", report["finding"]["cause"])
            self.assertEqual(report["notes"], [])

    def test_a_bug_of_backtracking_is_filed_under_its_exercise(self):
        for case in ["wrong-no-undo", "wrong-returns-the-call", "wrong-place-falls-off", "wrong-flag-no-stop"]:
            self.assertIn("(3-backtracking)", self.nqlab("check", COHORT / case, "--no-slips", status=1).stdout)

    def test_a_try_that_acts_like_the_step_before_is_a_bug(self):
        for case, right, wrong in [
            ("right-plain", "std::abs(rows) == std::abs(cols)", "rows + cols == 0 && rows - cols == 0"),
            (
                "stage-3",
                "return true;\n}\n\nvoid",
                "for (int r = 9; r < 0; r--) if (r) return false; return true;\n}\n\nvoid",
            ),
            (
                "stage-1",
                "return false;\n}\n\nbool NQueens::locationIsOK",
                "return false; placeQueen(row + 1);\n}\n\nbool NQueens::locationIsOK",
            ),
        ]:
            self.assertIn(right, source(case))
            self.assertNotIn(self.grade_text(source(case).replace(right, wrong))["mistake"], ["not-started", None])

    def test_a_stray_loop_guard_or_print_is_no_try(self):
        for case, start, statement in [
            ("stage-2", "placeQueen(int row) {", "for (int i = 0; i < row; i++) std::cout << ' ';"),
            ("stage-3", "loc) const {", "if (!board.isValid(loc)) return false; std::cout << loc.row();"),
            ("stage-4", "loc) const {", "int n = 0; if (board.isValid(loc) && loc.row() > 0) n++;"),
        ]:
            self.assertIn(start, source(case))
            self.assertEqual(self.grade_text(source(case).replace(start, start + statement))["mistake"], "not-started")

    def test_watch_shows_the_verdict_first(self):
        terminal = Terminal(self, "check", self.folder({"nqueens.cpp": COUNTS_OBJECTS}), "--watch")
        shown = terminal.read_until("A small change")
        self.assertEqual(shown[: shown.index("A small change")].count("Fix this first"), 2)


class DoesNotCompile(Case):
    def test_the_cause_is_in_plain_words_and_no_edit_merely_hides_it(self):
        for right, wrong, words in [
            ("addQueen(loc);", "addQueen();", f"line {line_of(PLAIN, 'addQueen(loc);')};.*wrong number"),
            ("addQueen(loc);", "addQueen(row, col);", "takes a Location, not two numbers.*score 100"),
            ("board.remove(loc);", "board.remove(Queen(), loc);", "one value too many.*score 100"),
            ("removeQueen(Location loc)", "removeQueen(location loc)", "Did you mean Location.*score 100"),
            (
                "bool NQueens::solve",
                "int NQueens::numQueens() const { return 0; }\nbool NQueens::solve",
                "only one.*score 100",
            ),
            ("cols == 0)", "cols == 0 rows == 0)", r"a \|\| is missing.*score 100"),
            ("int col = 0", "col = 0", "col needs a type.*score 100"),
            ("const auto& queen", "queen", "queen needs a type.*score 100"),
            ("Location loc(row, col);", "{ Location loc(row, col); }", "exists only until.*score 100"),
            ("numQueens()) return true;", "numQueens()) return;", "needs a value"),
            ("0; col < board.numCols();", "0, col < board.numCols(),", "not commas.*score 100"),
        ]:
            self.assertRegex(self.grade_text(PLAIN.replace(right, wrong))["finding"]["happened"], words)

    def test_several_slips_are_mended_and_named(self):
        text = NO_SEMICOLON.replace("std::abs(rows)", "Math.abs(rows)").replace("board.remove", "bord.remove")
        report = self.grade_text(text)
        self.assertEqual(
            (report["status"], report["score"], report["slip"]["edits"], report["slip"]["score"]),
            ("compile-error", 0, 3, 100),
        )
        self.assertRegex(
            report["finding"]["happened"], "a ; is missing.*another language.*Did you mean board.*would score 100"
        )
        self.assertIn("expected ';'", report["finding"]["quoted"])

    def test_helpers(self):
        uses = PLAIN.replace("cols == 0", "isZero(cols)")
        for text, words in [
            (uses + "bool NQueens::isZero(int n) const { return n == 0; }\n", "not declared in the class"),
            (uses + "bool isZero(int n) { return n == 0; }\n", "above the place"),
            (PLAIN.replace("loc) const {", "loc) {"), "const in both places"),
        ]:
            report = self.grade_text(text)
            self.assertEqual(report["slip"]["score"], 100)
            self.assertIn(words, report["finding"]["happened"])

    def test_the_graders_own_files_are_never_quoted(self):
        helpers = {"helpers.hpp": "int f();\n", "helpers.cpp": "int f() { return y; }\n"}
        for files, words in [
            ({"nqueens.cpp": '#include "helpers.hpp"\n' + PLAIN, **helpers}, "does not compile.*helpers.cpp:1"),
            (
                {
                    "nqueens.cpp": PLAIN.replace("solve()", "solve(int)"),
                    "nqueens.hpp": HEADER.replace("solve()", "solve(int)"),
                },
                "Look at solve",
            ),
            ({"nqueens.cpp": PLAIN, "nqueens.hpp": HEADER.replace("\n};", "\n}")}, "a ; is missing.*score 100"),
        ]:
            message = " ".join(self.grade(self.folder(files))["message"].split())
            self.assertRegex(message, words)
            self.assertNotRegex(message, "(?i)adapter|nqlab|unit.cpp|companions")

    def test_a_hopeless_function_is_put_back_as_given(self):
        report = self.grade_text(PLAIN.replace("int rows = ", "what ) now ( ? } {; for if ").replace("int cols", "9 +"))
        self.assertEqual(report["slip"]["score"], 55)
        self.assertIn("locationIsOK put back as it was given", report["finding"]["happened"])
