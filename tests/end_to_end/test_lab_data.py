"""Points, hints and the seed are data, and the checks on an edited lab can fail."""

import json
import re
import shutil

from harness import COHORT, PLAIN, RELEASED_SEED, ROOT, Case, scored_tests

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

    def test_the_labs_version_follows_what_is_graded(self):
        def version_after(name, old, new):
            self.edit(name, old, new)
            version = self.grade(self.folder({}), env=self.env)["lab_version"]
            self.edit(name, old, old)
            return version

        def version_with(keys):
            return version_after("exercises/lab.json", '"schema"', keys + ', "schema"')

        usual = self.grade(self.folder({}))["lab_version"]
        same = [
            version_with('"course": "CS 2"'),
            version_with('"version": "2.0.0"'),
            version_after(COLUMNS, "Draw", "Do"),
        ]
        self.assertEqual(same, [usual] * 3)
        changed = [
            *map(version_with, ['"points": {"RefusesATakenColumn": 8}', '"add": ["7-walls"]', '"slip_cost": 5']),
            version_after("exercises/4-columns/suite.cpp", "SCORED_TEST", "int more; SCORED_TEST"),
        ]
        self.assertEqual(len({usual, *changed}), 5)
        self.assertEqual(version_with('"version": "Spring"'), "Spring")

    def test_the_release_has_one_number(self):
        number = self.grade(self.folder({}))["nqlab_version"]
        self.assertEqual(self.nqlab("--version").stdout, f"nqlab {number}\n")
        self.assertEqual(re.search(r"^## ([\d.]+)$", (ROOT / "CHANGELOG.md").read_text(), re.M)[1], number)

    def test_a_release_merges_into_a_courses_own_repository(self):
        self.assertEqual(
            (ROOT / "exercises/lab.json").read_text(), '{\n  "schema": "nqlab/lab/1"\n}\n', "never change it"
        )
        self.assertFalse((ROOT / "exercises/course.md").exists())
        self.commit_all(self.lab)
        release = self.tmp / "release"
        self.succeed("git", "clone", self.lab, release)
        for name, old, new in [
            (COLUMNS, '"AcceptsAFreeColumn": 6', '"AcceptsAFreeColumn": 7'),
            ("exercises/hints.json", "Read only the first", "Read just the first"),
            ("exercises/0-setup/README.md", "A chess queen", "A queen"),
            ("grader/publish/starter/README.md", "Put N queens", "Place N queens"),
        ]:
            self.assertIn(old, (release / name).read_text())
            self.folder({name: (release / name).read_text().replace(old, new)}, release)
        self.commit_all(release)
        own = {"points": {"RefusesATakenColumn": 19}, "hints": {"crash": ["Ask a tutor."]}}
        self.folder({"exercises/lab.json": json.dumps(own), "exercises/course.md": "Due on Friday."}, self.lab)
        self.commit_all(self.lab)
        self.succeed(
            "git", "-c", "user.name=S", "-c", "user.email=s@example.org", "pull", "--no-rebase", release, cwd=self.lab
        )

        self.assertEqual(self.grade(COHORT / "right-plain", env=self.env)["score"], 111)
        self.assertIn("Ask a tutor.", self.nqlab("hint", COHORT / "wrong-null-pointer", env=self.env).stdout)
        self.assertIn("Read just the first", self.nqlab("hint", COHORT / "wrong-syntax", env=self.env).stdout)
        self.assertRegex((self.starter(env=self.env) / "README.md").read_text(), "Due on Friday.\n\nPlace N queens")

    def test_a_test_worth_nothing_keeps_nobody_from_finishing(self):
        self.edit("exercises/1-add-remove/exercise.json", 'Variable": 3', 'Variable": 0')
        shown = self.nqlab("check", COHORT / "wrong-extra-field", env=self.env).stdout
        self.assertRegex(shown, "(?s)Well done.*Needs no new instance variable. is worth no points")

    def test_the_site_must_be_a_web_address(self):
        self.edit("exercises/lab.json", '"schema"', '"site": "javascript:alert(1)", "schema"')
        self.assertIn('"site" must be a web address', self.nqlab("verify", env=self.env, status=3).stderr)

    def test_the_course_is_the_pages_title(self):
        self.edit("exercises/lab.json", '"schema"', '"course": "CS <2>", "schema"')
        self.nqlab("batch", self.folder({"al.cpp": PLAIN}), "--out", self.tmp / "out", env=self.env)
        for page in ["index.html", "feedback/al.html", "replays/al.html"]:
            self.assertIn("<h1>CS &lt;2&gt;: N Queens", (self.tmp / "out" / page).read_text())

    def test_the_build_refuses_a_broken_layer(self):
        check = ["cmake", f"-DLAB={self.lab}", "-P", ROOT / "cmake/check_layers.cmake"]
        self.succeed(*check)
        for line, words in [
            ('#include "hosts/linux/system/files.hpp"', "does not use"),
            ('#include "engine/pipeline/judge.hpp"', "does not use"),
            ("#include <unistd.h>", "system call"),
            ('#include "kit/model/board.hpp"', "does not use"),
        ]:
            self.edit("grader/engine/score/report.cpp", "#include <fmt/format.h>", line)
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
            ("exercises/lab.json", '"schema"', '"add": ["9-x"], "schema"', '"add" lists "9-x", but the exercises'),
            ("exercises/lab.json", '"schema"', '"drop": "4-columns", "schema"', '"drop" must be a [ ... ] list'),
            ("exercises/lab.json", '"schema"', '"late": {"per_day": 10}, "schema"', '"late" must have just these'),
            ("exercises/lab.json", '"schema"', '"late": {"per_day": -1, "days": 3}, "schema"', '"late.per_day" must'),
            ("exercises/lab.json", '"schema"', '"extra_credit": ["6"], "schema"', '"extra_credit" lists "6", but'),
            ("exercises/lab.json", '"schema"', '"hand_in_history": "yes", "schema"', "must be true or false"),
            ("exercises/lab.json", '"schema"', '"points": {"Walls": 1}, "schema"', '"points.Walls" is not a test'),
            ("exercises/hints.json", '"crash"', '"crush"', '"hints.crush"'),
            ("reference/hidden.json", "20021848", '"x"', '"seed" must be a whole number'),
        ]:
            self.edit(name, old, new)
            done = self.nqlab("grade", env=self.env, status=3)
            shown = " ".join((done.stdout + done.stderr).split())
            self.assertIn(name, shown)
            self.assertIn(words, shown)
            self.edit(name, old, old)

    def test_verify_holds_with_a_courses_own_points(self):
        self.edit("exercises/lab.json", '"schema"', '"points": {"RefusesATakenColumn": 3}, "schema"')
        expected = self.lab / "reference/cohort/expected.json"
        cases = json.loads(expected.read_text())
        for name in [name for name, case in cases.items() if "says" not in case]:
            shutil.rmtree(expected.with_name(name))
            del cases[name]
        expected.write_text(json.dumps(cases))
        self.assertRegex(self.nqlab("verify", env=self.env).stdout, r"(?s)nqueens.cpp +94\n.*The lab is sound")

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
