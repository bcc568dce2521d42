"""Points, hints and the seed are data, and the checks on an edited lab can fail."""

import json
import shutil

from harness import COHORT, PLAIN, ROOT, Case, scored_tests

COLUMNS = "exercises/4-columns/exercise.json"


class EditedLab(Case):
    def setUp(self):
        super().setUp()
        self.lab = self.copy_of_lab("reference")
        self.env = {"NQLAB_LAB": str(self.lab)}

    def edit(self, name, old, new):
        text = (ROOT / name).read_text()
        self.assertIn(old, text)
        (self.lab / name).write_text(text.replace(old, new, 1))

    def test_points_hints_and_seed_need_no_rebuild(self):
        self.edit(COLUMNS, '"RefusesATakenColumn": 9', '"RefusesATakenColumn": 19')
        report = self.grade(COHORT / "stage-4", env=self.env)
        self.assertEqual((report["score"], report["max_score"]), (80, 110))
        self.edit(COLUMNS, "Draw a board", "Doodle a board")
        self.assertIn("Doodle", self.nqlab("hint", COHORT / "stage-3", env=self.env).stdout)
        messages = set()
        for seed in "123":
            self.edit("reference/hidden.json", "20021848", seed)
            report = self.grade(COHORT / "cheat-remembered-sizes", env=self.env)
            messages.add(json.dumps(scored_tests(report)))
        self.assertGreater(len(messages), 1)

    def test_a_bad_edit_names_the_file_and_the_key(self):
        for name, old, new, words in [
            (COLUMNS, ": 9", ": 2.5", '"points.RefusesATakenColumn" must be a whole number'),
            (COLUMNS, ": 9", ": -1", '"points.RefusesATakenColumn" must be a whole number'),
            (COLUMNS, '"title"', '"titel"', '"titel" is not a known key'),
            (COLUMNS, '"missed-column"', '"missed"', '"hints.missed"'),
            (COLUMNS, "AcceptsAFreeColumn", "RefusesATakenColumn", "appears twice"),
            (COLUMNS, "AcceptsAFreeColumn", "Accepts", '"points.Accepts" is not a test'),
            (COLUMNS, '"RefusesATakenColumn": 9,', "", '"points.RefusesATakenColumn" is missing'),
            (COLUMNS, ": 9,", ": 9", "line 6"),
            ("reference/hidden.json", "20021848", '"x"', '"seed" must be a whole number'),
        ]:
            self.edit(name, old, new)
            done = self.nqlab("grade", env=self.env, status=3)
            shown = " ".join((done.stdout + done.stderr).split())
            self.assertIn(name, shown)
            self.assertIn(words, shown)
            self.edit(name, old, old)

    def test_verify_notices_a_broken_reference(self):
        shutil.rmtree(self.lab / "reference/cohort")
        self.edit("reference/nqueens.cpp", "+ reach", "- reach")
        shown = self.nqlab("verify", env=self.env, status=1).stdout
        self.assertIn("5-diagonals should pass, but RefusesUpRightDiagonal fails", shown)

    def test_handout_refuses_to_give_a_solution_away(self):
        reference = (ROOT / "reference/nqueens.cpp").read_text()
        skeleton = (ROOT / "student/nqueens.cpp").read_text()
        quoted = "\n".join(line for line in reference.splitlines() if "objectAt" in line)
        only_the_search = PLAIN.replace("return board.numRows()", "return 0").replace(
            "board.remove(loc);", "").replace("return false;\n        if", "return true;\n        if").replace(
            "(cols)) return false", "(cols)) return true")
        for name, content in [("student/nqueens.cpp", PLAIN), ("student/nqueens.cpp", only_the_search),
                              ("student/nqueens.cpp", f"{skeleton}/*\n{PLAIN}*/"),
                              ("student/nqueens.cpp.orig", PLAIN), ("exercises/5-diagonals/notes.md", quoted)]:
            self.folder({name: content}, self.lab)
            done = self.nqlab("handout", self.tmp / "out", env=self.env, status=3)
            self.assertIn(f"{name} would give a solution away", done.stderr)
            self.assertFalse((self.tmp / "out").exists())
            (self.lab / name).unlink()
            self.folder({"student/nqueens.cpp": skeleton}, self.lab)
