"""The course's own rules in lab.json: late work and extra credit."""

import hashlib
import json
import shutil

from harness import PLAIN, ROOT, SKELETON, read_csv, source
from test_history import BROKEN, DUE, EARLY, SEVENTY, HistoryCase

DAY_1, DAY_2 = "2026-03-02T23:59:00Z", "2026-03-02T23:59:01Z"
DAY_3, DAY_4 = "2026-03-04T23:59:00Z", "2026-03-04T23:59:01Z"


class Late(HistoryCase):
    def setUp(self):
        super().setUp()
        self.env = self.lab_with(late={"per_day": 10, "days": 3})

    def feedback(self, name):
        return (self.out / f"feedback/{name}.html").read_text()

    def test_each_gets_the_better_of_late_work_and_work_in_time(self):
        for name, when in [("a", DAY_1), ("b", DAY_2), ("c", DAY_3), ("d", DAY_4), ("e", DAY_4)]:
            self.commit(name, SEVENTY, EARLY)
            self.commit(name, PLAIN, when)
        self.commit("a", BROKEN, DAY_2)
        self.commit("f", SEVENTY, DAY_3)
        self.commit("g", PLAIN, EARLY)
        self.commit("g", "Notes", DAY_1, "README.md")
        extensions = self.file("e.csv", "id,due\ne,2026-03-04T12:00Z\n")
        shown = self.batch(self.work, "--due", DUE, "--extensions", extensions, env=self.env).stdout
        self.assertEqual(
            self.rows("score", "mark", "late", "late_days", "late_penalty"),
            [
                ("100", "90", "yes", "1", "10"),
                ("100", "80", "yes", "2", "20"),
                ("70", "70", "yes", "0", "0"),
                ("70", "70", "yes", "0", "0"),
                ("100", "90", "yes", "1", "10"),
                ("70", "40", "yes", "3", "30"),
                ("100", "100", "no", "0", "0"),
            ],
        )
        self.assertIn("A course system may deduct as well", shown)
        self.assertIn(
            "2 days late, at 10 points a day: 100 - 20 = 80. Your work in time would earn 70", self.feedback("b")
        )
        self.assertNotIn("was not counted", self.feedback("b"))
        self.assertRegex(self.feedback("c"), "Your work in time counts.* 100 - 30 = 70")
        self.assertRegex(self.feedback("d"), "was not counted.* taken for 3 days")
        report = json.loads((self.out / "students/b.json").read_text())
        self.assertEqual((report["mark"], report["late_penalty"]), (80, 20))
        self.assertIn("100 - 20 = 80", report["mark_reason"])

    def test_late_work_never_displaces_a_partners_that_earns_more(self):
        self.commit("al", SEVENTY, EARLY)
        self.commit("al", PLAIN, DAY_2)
        self.commit("bo", PLAIN, EARLY)
        self.commit("cy", SKELETON, EARLY)
        self.commit("cy", source("wrong-no-undo"), DAY_1)
        self.commit("di", SEVENTY, EARLY)
        self.batch(
            self.work, "--due", DUE, "--groups", self.file("g.csv", "group,id\nA,al\nA,bo\nB,cy\nB,di\n"), env=self.env
        )
        self.assertEqual(self.rows("mark"), [("100",), ("100",), ("70",), ("70",)])

    def test_late_work_never_displaces_a_correction_that_earns_more(self):
        for name in ["al", "bo", "cy", "di"]:
            self.commit(name, SEVENTY, EARLY)
        rows = "id,item,points\nal,5,26\nbo,5,4\ncy,total,+10\n"
        self.batch(self.work, "--due", DUE, "--overrides", self.file("o.csv", rows), env=self.env)
        for name in ["al", "bo", "cy", "di"]:
            self.commit(name, PLAIN, DAY_2)
        self.batch(self.work, env=self.env)
        self.assertEqual(self.rows("mark", "late_penalty"), [("96", "0"), ("80", "20"), ("80", "0"), ("80", "20")])
        self.assertRegex(self.feedback("al"), "Your work in time counts.* 100 - 20 = 80")
        self.assertIn("Your work in time would earn 74", self.feedback("bo"))
        lowered = self.file("p.csv", "id,item,points\ndi,5,0\n")
        self.assertIn(
            "di: scored 70 less 20 for lateness, but the work in time would earn 70",
            self.batch(self.work, "--add-overrides", lowered, env=self.env).stdout,
        )

    def test_a_correction_that_raises_the_late_version_counts_in_the_choice(self):
        self.commit("al", SEVENTY, EARLY)
        self.commit("al", source("wrong-one-diagonal"), DAY_2)
        shown = self.batch(self.work, "--due", DUE, env=self.env).stdout
        self.assertIn("would earn 64 (84 less 20 for lateness)", shown)
        self.assertIn("late work would earn 64 (84 less 20)", (self.out / "index.html").read_text())
        late = hashlib.sha256(source("wrong-one-diagonal").encode()).hexdigest()
        rows = f"id,item,points,source_sha256\nal,5,30,{late}\nal,total,+1.5,{late}\n"
        self.batch(self.work, "--overrides", self.file("o.csv", rows), env=self.env)
        self.assertEqual(self.rows("mark", "late_penalty"), [("81.5", "20")])
        self.assertIn(
            "| The tests | 84 |\n| Exercises marked by hand | +16 |\n| 2 days late | -20 |\n"
            "| A change by your instructor | +1.5 |\n| Your mark, out of 100 | 81.5 |\n",
            (self.out / "feedback/al.md").read_text().replace("\\", ""),
        )

    def test_a_correction_that_lowers_the_marked_version_changes_no_choice(self):
        self.commit("al", SEVENTY, EARLY)
        self.batch(self.work, "--due", DUE, env=self.env)
        self.commit("al", source("wrong-one-diagonal"), DAY_1)
        rows = self.file("o.csv", "id,item,points\nal,total,+5\nal,4,5\n")
        self.assertIn("but late work would earn 74", self.batch(self.work, "--overrides", rows, env=self.env).stdout)
        self.assertEqual(self.rows("mark"), [("65",)])
        self.assertIn("since before any points were taken off by hand", self.feedback("al"))

    def test_late_work_that_is_not_taken_is_explained(self):
        for text, when in [(SEVENTY, EARLY), (BROKEN, DAY_1), (PLAIN, DAY_4)]:
            self.commit("al", text, when)
        self.commit("bo", SEVENTY, EARLY)
        self.git("bo", "switch", "--create", "late")
        self.commit("bo", PLAIN, DAY_1)
        self.git("bo", "switch", "main")
        self.batch(self.work, "--due", DUE, env=self.env)
        for name in ["al", "bo"]:
            self.assertRegex(self.feedback(name), "not counted.* 100 of 100.* for 3 days, only from your main branch")

    def test_a_penalty_takes_nothing_from_a_manual_item(self):
        env = self.lab_with(late={"per_day": 30, "days": 3}, manual={"oral": 10})
        self.commit("al", SEVENTY, DAY_3)
        self.batch(self.work, "--due", DUE, "--overrides", self.file("o.csv", "id,item,points\nal,oral,8\n"), env=env)
        self.assertEqual(self.rows("mark"), [("8",)])
        self.assertIn("70 - 90, which stops at 0.", self.feedback("al"))

    def test_with_no_times_it_says_so_and_takes_nothing_off(self):
        self.commit("al", PLAIN, DAY_2)
        self.assertIn("give --due", self.batch(self.work, env=self.env).stdout)
        download = self.zip({"al_LATE_41_907_nqueens.cpp": PLAIN})
        self.assertIn("left to your course system", self.batch(download, "--due", DUE, env=self.env).stdout)
        self.assertEqual(self.rows("mark", "late", "late_penalty"), [("100", "yes", "0")])


class ExtraCredit(HistoryCase):
    def setUp(self):
        super().setUp()
        self.env = self.lab_with(extra_credit=["6-count-solutions"])
        shutil.copytree(ROOT / "reference/steps/6-count-solutions", self.work / "7")
        self.folder({"8.cpp": PLAIN, "9.cpp": source("stage-4")}, self.work)

    def test_it_adds_to_the_mark_but_not_to_its_maximum(self):
        canvas = "Student,ID,Section,Queens (1)\n Points Possible,,,20\nA,7,S,\nB,8,S,\nC,9,S,\n"
        self.batch(self.work, "--roster", self.file("r.csv", canvas), env=self.env)
        self.assertEqual(
            self.rows("mark", "max_mark", "max_score"), [(mark, "100", "115") for mark in ["115", "100", "70"]]
        )
        self.assertEqual(
            [row["Queens (1)"] for row in read_csv(self.out / "gradebook.csv")], ["20", "23.00", "20.00", "14.00"]
        )
        self.assertRegex((self.out / "index.html").read_text(), '"row">100</th>.*<td>2</td>')
        self.assertIn("6-count-solutions (extra credit)", (self.out / "index.html").read_text())
        self.assertRegex((self.out / "index.html").read_text(), '"row">finished</th>.*<td>2</td>')
        self.assertNotIn("<summary>not-started", (self.out / "index.html").read_text())
        self.assertIn("15 are extra credit: Count the solutions.", (self.out / "feedback/8.html").read_text())
        self.assertEqual(self.grade(self.work / "8.cpp", env=self.env)["max_mark"], 100)

    def test_platforms_that_refuse_more_than_full_marks_get_full_marks(self):
        moodle = "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 7,A,Submitted for grading,,10.00\n"
        shown = self.batch(self.work, "--roster", self.file("r.csv", moodle), env=self.env).stdout
        self.assertRegex(shown, r"add the rest in Moodle: 1\n  A \(7\): 115 of 100")
        self.assertEqual(read_csv(self.out / "gradebook.csv")[0]["Grade"], "10.00")
        result = json.loads(self.nqlab("grade", self.work / "7", "--format", "classroom50", env=self.env).stdout)
        self.assertEqual((result["score"], result["max-score"]), (100, 100))
