"""The known submissions get what they should."""

from harness import COHORT, EXPECTED, ROOT, Case, scored_tests


class Cohort(Case):
    def test_verify_finds_the_lab_sound(self):
        output = self.nqlab("verify").stdout
        scores = [int(line.split()[-1]) for line in output.splitlines() if line.startswith("ok ")]
        self.assertEqual(scores, [0, 15, 30, 55, 70, 100])
        self.assertIn(f"{len(EXPECTED) + 6} of {len(EXPECTED) + 6} ", output)

    def test_every_scored_test_fails_on_the_skeleton(self):
        tests = scored_tests(self.grade(ROOT / "student"))
        self.assertEqual([name for name, test in tests.items() if test["passed"]], ["BuildsAndStarts"])

    def test_only_hidden_cases_catch_remembered_answers(self):
        cheat = COHORT / "cheat-remembered-sizes"
        self.assert_full_marks(self.grade(cheat, "--public"))
        self.assertTrue(scored_tests(self.grade(cheat))["NumQueensIsTheBoardSize"]["hidden"])
