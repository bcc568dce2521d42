"""Points, hints and the seed are data, and the checks on an edited lab can fail."""

import json
import shutil

from harness import BUILD, COHORT, PLAIN, RELEASED_SEED, ROOT, Case, scored_tests

COLUMNS = "exercises/4-columns/exercise.json"


class EditedLab(Case):
    def setUp(self):
        super().setUp()
        self.lab = self.copy_of_lab("reference")
        self.env = {"NQLAB_LAB": str(self.lab), "NQLAB_HIDDEN_SEED": ""}
        self.edit("reference/hidden.json", "20021848", "7")

    def edit(self, name, old, new):
        text = RELEASED_SEED if name.endswith("hidden.json") else (ROOT / name).read_text()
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

    def test_a_test_worth_nothing_keeps_nobody_from_finishing(self):
        self.edit("exercises/1-add-remove/exercise.json", 'Variable": 3', 'Variable": 0')
        shown = self.nqlab("check", COHORT / "wrong-extra-field", env=self.env).stdout
        self.assertRegex(shown, "(?s)Well done.*Needs no new instance variable. is worth no points")

    def test_the_site_must_be_a_web_address(self):
        self.edit("exercises/lab.json", '"version"', '"site": "javascript:alert(1)", "version"')
        self.assertIn('"site" must be a web address', self.nqlab("verify", env=self.env, status=3).stderr)

    def test_the_course_is_the_pages_title(self):
        self.edit("exercises/lab.json", '"version"', '"course": "CS <2>", "version"')
        self.nqlab("batch", self.folder({"al.cpp": PLAIN}), "--out", self.tmp / "out", env=self.env)
        for page in ["index.html", "feedback/al.html", "replays/al.html"]:
            self.assertIn("<h1>CS &lt;2&gt;: N Queens", (self.tmp / "out" / page).read_text())

    def test_the_build_refuses_a_broken_layer(self):
        check = [
            "cmake",
            f"-DLAB={self.lab}",
            f"-DLAYERS={BUILD}/grader/layers.txt",
            "-P",
            ROOT / "cmake/check_layers.cmake",
        ]
        self.succeed(*check)
        for line, words in [
            ('#include "host/system/files.hpp"', "does not use"),
            ("#include <unistd.h>", "system call"),
            ('#include "kit/model/board.hpp"', "does not use"),
            ("// placeQueen", "names placeQueen"),
        ]:
            self.edit("grader/core/report/report.cpp", "#include <algorithm>", line)
            self.assertIn(words, " ".join(self.succeed(*check, status=1).stderr.split()))

    def test_a_bad_edit_names_the_file_and_the_key(self):
        for name, old, new, words in [
            (COLUMNS, ": 9", ": 2.5", '"points.RefusesATakenColumn" must be a whole number'),
            (COLUMNS, ": 9", ": -1", '"points.RefusesATakenColumn" must be a whole number'),
            (COLUMNS, '"title"', '"titel"', '"titel" is not a known key'),
            (COLUMNS, '"default"', '"missed"', '"hints.missed"'),
            (COLUMNS, "AcceptsAFreeColumn", "RefusesATakenColumn", "appears twice"),
            (COLUMNS, "AcceptsAFreeColumn", "Accepts", '"points.Accepts" is not a test'),
            (COLUMNS, '"RefusesATakenColumn": 9,', "", '"points.RefusesATakenColumn" is missing'),
            (COLUMNS, ": 9,", ": 9", "line 6"),
            ("exercises/lab.json", '"version"', '"add": ["9-x"], "version"', '"add" lists "9-x", but the exercises'),
            ("exercises/lab.json", '"version"', '"drop": "4-columns", "version"', '"drop" must be a [ ... ] list'),
            ("exercises/lab.json", '"version"', '"late": {"per_day": 10}, "version"', '"late" must have just these'),
            ("exercises/lab.json", '"version"', '"late": {"per_day": -1, "days": 3}, "version"', '"late.per_day" must'),
            ("exercises/lab.json", '"version"', '"extra_credit": ["6"], "version"', '"extra_credit" lists "6", but'),
            ("exercises/lab.json", '"version"', '"hand_in_history": "yes", "version"', "must be true or false"),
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
        only_the_search = (
            PLAIN.replace("return board.numRows()", "return 0")
            .replace("board.remove(loc);", "")
            .replace("return false;\n        if", "return true;\n        if")
            .replace("(cols)) return false", "(cols)) return true")
        )
        for name, content in [
            ("student/nqueens.cpp", PLAIN),
            ("student/nqueens.cpp", only_the_search),
            ("student/nqueens.cpp", f"{skeleton}/*\n{PLAIN}*/"),
            ("student/nqueens.cpp.orig", PLAIN),
            ("exercises/3-backtracking/notes.md", "auto NQueens::placeQueen(int) -> bool { return go(0); }"),
            ("exercises/5-diagonals/notes.md", quoted),
        ]:
            self.folder({name: content}, self.lab)
            done = self.nqlab("handout", self.tmp / "out", env=self.env, status=3)
            self.assertIn(f"{name} would give a solution away", done.stderr)
            self.assertFalse((self.tmp / "out").exists())
            (self.lab / name).unlink()
            self.folder({"student/nqueens.cpp": skeleton}, self.lab)
