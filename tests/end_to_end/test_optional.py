"""The optional exercises, and the choices that lab.json offers."""

import json
import re
import shutil

from harness import COHORT, EXPECTED, ROOT, Case, run, scored_tests

COUNT, WALLS = "6-count-solutions", "7-walls"
STEPS = ROOT / "reference/steps"


def outcomes(report, exercise):
    (tests,) = [each["tests"] for each in report["exercises"] if each["id"] == exercise]
    return {"passed" if test["passed"] else test["mistake"] for test in tests}


class Optional(Case):
    def setUp(self):
        super().setUp()
        self.lab = self.copy_of_lab("reference")
        self.env = {"NQLAB_LAB": str(self.lab)}
        self.choose([COUNT, WALLS])

    def choose(self, add, drop=()):
        data = json.loads((ROOT / "exercises/lab.json").read_text())
        self.folder({"exercises/lab.json": json.dumps({**data, "add": add, "drop": drop})}, self.lab)

    def verified_scores(self):
        shown = self.nqlab("verify", env=self.env).stdout
        return [int(line.split()[-1]) for line in shown.splitlines() if line.startswith("ok ")]

    def test_the_whole_cohort_with_both_added(self):
        self.assertEqual(self.verified_scores(), [0, 15, 30, 55, 70, 115, 130, 100])

    def test_every_other_choice_is_sound(self):
        shutil.rmtree(self.lab / "reference/cohort")
        for add, drop, best in [
            ([], [], 100),
            ([COUNT], [], 115),
            ([WALLS], [], 115),
            ([COUNT, WALLS], ["4-columns"], 115),
            ([], ["1-add-remove"], 85),
        ]:
            with self.subTest(add=add, drop=drop):
                self.choose(add, drop)
                self.assertEqual(max(self.verified_scores()), best)

    def test_a_finished_lab_of_any_style_has_started_neither(self):
        for name in [name for name in EXPECTED if name.startswith("right-")]:
            with self.subTest(name):
                report = self.grade(COHORT / name, env=self.env)
                self.assertEqual((report["score"], report["max_score"]), (100, 130))
                self.assertEqual(outcomes(report, COUNT) | outcomes(report, WALLS), {"not-started"})

    def test_work_that_lacks_its_header_would_earn_the_count_too(self):
        report = self.grade_text((STEPS / COUNT / "nqueens.cpp").read_text(), env=self.env)
        self.assertEqual((report["status"], report["slip"]["score"]), ("compile-error", 115))

    def test_the_seed_chooses_the_walls_and_no_honest_score(self):
        pictures = set()
        self.env["NQLAB_HIDDEN_SEED"] = ""
        for seed in range(3):
            self.folder({"reference/hidden.json": json.dumps({"schema": "nqlab/hidden/1", "seed": seed})}, self.lab)
            for work, score in [
                (STEPS / WALLS, 130),
                (COHORT / "wrong-walls-columns-only", 121),
                (COHORT / "stage-6-walls-stop-nothing", 119),
                (COHORT / "wrong-count-stops-a-row-early", 108),
            ]:
                self.assertEqual(self.grade(work, env=self.env)["score"], score)
            caught = scored_tests(self.grade(COHORT / "cheat-walls-public-only", env=self.env))["SolvesWalledBoards"]
            self.assertTrue(caught["hidden"])
            pictures.add(caught["message"])
        self.assertEqual(len(pictures), 3)

    def test_the_handouts_show_what_the_steps_do(self):
        for exercise in [COUNT, WALLS]:
            page = (ROOT / "exercises" / exercise / "README.md").read_text()
            test, promised = re.search(r"run --test \"(.*?)\"`.*?```\n(.*?)```", page, re.S).groups()
            shown = self.nqlab("run", STEPS / exercise, "--test", test, env=self.env).stdout
            self.assertIn(" ".join(promised.split()), " ".join(shown.split()))

    def test_plain_ctest_agrees_however_the_count_is_declared(self):
        self.succeed("cmake", "--preset", "student", "-G", "Ninja", cwd=self.lab, env=self.cached())
        build = self.lab / "build-student"
        for work in [
            COHORT / "right-plain",
            COHORT / "stage-5-count-declared",
            COHORT / "right-count-free-helper",
            COHORT / "right-count-adds-then-asks",
            COHORT / "right-count-with-a-flag",
            STEPS / WALLS,
        ]:
            with self.subTest(work.name):
                self.folder({file.name: file.read_text() for file in work.iterdir()}, self.lab / "student")
                self.succeed("cmake", "--build", build, "--target", f"test-{COUNT}", f"test-{WALLS}", env=self.cached())
                report = self.grade(work, env=self.env)
                for exercise in [COUNT, WALLS]:
                    done = run("ctest", "--output-on-failure", "-L", exercise, cwd=build)
                    named = set(re.findall(r"^\[([a-z-]+)\]$", done.stdout, re.M))
                    self.assertEqual({"passed"} if done.returncode == 0 else named, outcomes(report, exercise))
