"""The line of a bug, mended copies, and the mark."""

import json

from harness import COHORT, HEADER, PLAIN, Case, read_csv, source
from test_feedback import Terminal

COUNTS_OBJECTS = PLAIN.replace("board.numRows()", "board.numObjects()")
NO_SEMICOLON = PLAIN.replace("addQueen(loc);", "addQueen(loc)")


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


class TheLine(Case):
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
            ("col++", ""),
        ]:
            with self.subTest(wrong):
                report = self.grade_text(PLAIN.replace(right, wrong))
                line = line_of(PLAIN, right)
                self.assertEqual(report["slip"], {"file": "nqueens.cpp", "line": line, "edits": 1, "score": 100})
                self.assertEqual((report["line"], report["mark"]), (line, report["score"]))

    def test_unfinished_work_can_have_a_slip_and_so_can_a_header(self):
        self.assertEqual(self.grade_text(source("stage-3").replace("row + 1", "row + 2"))["slip"]["score"], 55)
        header = HEADER.replace("private:", "private:\n    static bool same(int a, int b) { return a != b; }")
        work = self.folder({"nqueens.hpp": header, "nqueens.cpp": PLAIN.replace("cols == 0", "same(cols, 0)")})
        self.assertEqual(self.grade(work)["slip"]["score"], 100)

    def test_without_a_slip_the_trace_gives_the_return_and_the_looks(self):
        report = self.grade(COHORT / "wrong-int-slope")
        self.assertEqual((report["slip"], report["finding"]["about_line"]), (None, "It led to the return on line 48."))
        shown = self.nqlab("check", COHORT / "wrong-isempty-offboard", status=1).stdout
        self.assertRegex(shown, r"(?s)safe-square-refused \(5-diagonals\).*o: looked at.*nqueens.cpp:47")

    def test_advice_fits_the_evidence(self):
        for case, words, absent in [
            ("wrong-flag-no-stop", "had reported success", "no-undo"),
            ("wrong-recurse-outside-if", "what the `if` covers", "base-case"),
            ("wrong-plus-plus-row", "does anything change `row`", "loop start"),
            ("wrong-int-slope", "(5-diagonals)", "isEmpty"),
        ]:
            shown = " ".join(self.nqlab("check", COHORT / case, "--no-slips", status=1).stdout.split())
            self.assertIn(words, shown)
            self.assertNotIn(absent, shown)
        tests = self.grade(COHORT / "wrong-remove-left-empty")["exercises"][3]["tests"]
        self.assertEqual(
            {test["finding"]["function"] for test in tests if test["mistake"] == "no-undo"}, {"removeQueen"}
        )
        shadowed = source("wrong-flag-no-stop").replace("done=placeQueen", "bool done=placeQueen")
        self.assertIn("hides an outer one", " ".join(self.grade_text(shadowed)["notes"]))

    def test_watch_shows_the_verdict_first(self):
        terminal = Terminal(self, "check", self.folder({"nqueens.cpp": COUNTS_OBJECTS}), "--watch")
        shown = terminal.read_until("A small change")
        self.assertEqual(shown[: shown.index("A small change")].count("Fix this first"), 2)


class DoesNotCompile(Case):
    def test_the_cause_is_in_plain_words_and_no_edit_merely_hides_it(self):
        for right, wrong, words in [
            (
                "addQueen(loc);",
                "Location at(row, 2);\naddQueen(row, 2);",
                f"line {line_of(PLAIN, 'addQueen(loc);') + 1};.*wrong number",
            ),
            ("numQueens()) return true;", "numQueens()) return;", "needs a value"),
            ("0; col < board.numCols();", "0, col < board.numCols(),", "not commas.*score 100"),
        ]:
            self.assertRegex(self.grade_text(PLAIN.replace(right, wrong))["finding"]["happened"], words)

    def test_up_to_three_slips_are_mended_and_named(self):
        text = NO_SEMICOLON.replace("std::abs(rows)", "Math.abs(rows)").replace("board.remove", "bord.remove")
        report = self.grade_text(text)
        self.assertEqual(
            (report["status"], report["score"], report["slip"]["edits"], report["slip"]["score"]),
            ("compile-error", 0, 3, 100),
        )
        self.assertRegex(report["finding"]["happened"], "a ; is missing.*Java.*Did you mean board.*would score 100")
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

    def test_a_hopeless_function_is_put_back_as_given(self):
        report = self.grade_text(PLAIN.replace("int rows = ", "what ) now ( ? } {; for if ").replace("int cols", "9 +"))
        self.assertEqual(report["slip"]["score"], 55)
        self.assertIn("locationIsOK put back as it was given", report["finding"]["happened"])


class Credit(Case):
    def setUp(self):
        super().setUp()
        lab = self.copy_of_lab()
        self.data = lab / "exercises/lab.json"
        self.env = {"NQLAB_LAB": str(lab)}
        self.work = self.folder(
            {
                "al_1_1_nqueens.cpp": COUNTS_OBJECTS,
                "bo_2_2_nqueens.cpp": NO_SEMICOLON,
                "cy_3_3_nqueens.cpp": source("stage-2"),
            }
        )
        self.out = self.tmp / "out"

    def batch(self, *flags):
        roster = self.file("r.csv", "Student,ID,Section\nAl,1,A\nBo,2,A\nCy,3,A\n")
        self.nqlab("batch", self.work, "--out", self.out, "--roster", roster, *flags, env=self.env)
        return [(row["score"], row["mark"]) for row in read_csv(self.out / "scores.csv")]

    def charge(self, cost):
        self.data.write_text(json.dumps({"version": "1.0.0", "slip_cost": cost}))

    def test_the_mark(self):
        self.assertEqual(self.batch(), [("44", "44"), ("0", "0"), ("30", "30")])
        self.assertIn("board.numObjects();  =&gt;  return board.num", (self.out / "index.html").read_text())
        self.charge(60)
        self.assertEqual(self.batch(), [("44", "44"), ("0", "40"), ("30", "30")])
        self.charge(5)
        self.assertEqual(self.batch(), [("44", "95"), ("0", "95"), ("30", "30")])
        self.assertIn("Al,1,A,95", (self.out / "gradebook.csv").read_text())
        self.assertIn("Your mark is 95, not 44", (self.out / "feedback/1.html").read_text())
        overrides = self.file("o.csv", "id,exercise,points,reason\n1,5,0,copied\n")
        self.assertEqual(self.batch("--overrides", overrides)[0][1], "65")
        self.assertEqual(self.batch("--no-slips")[1], ("0", "0"))

    def test_students_are_told_why_but_never_the_edit(self):
        self.charge(5)
        self.batch()
        shown = [(self.out / page).read_text() for page in ["feedback/1.html", "replays/1.html", "students/1.json"]]
        for form in ["text", "github", "gradescope", "classroom50"]:
            shown.append(self.nqlab("grade", self.work / "al_1_1_nqueens.cpp", "--format", form, env=self.env).stdout)
        self.assertEqual([json.loads(text)["score"] for text in shown[-2:]], [95, 95])
        self.assertIn("Your mark is 95", shown[3])
        for text in shown:
            self.assertNotRegex(text, r"return board\.num(Rows|Cols)")
