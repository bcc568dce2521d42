"""The scripts that fetch a class's repositories and return their feedback, on local repositories."""

import os

from harness import NQLAB, PLAIN, ROOT
from test_history import EARLY, LATE, SEVENTY, HistoryCase

GIT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"} | {
    f"GIT_{who}_{what}": "t@example.org" for who in ["AUTHOR", "COMMITTER"] for what in ["NAME", "EMAIL"]
}
ROSTER = 'Spring\r\n\r\nName;ID;GitHub\r\n"Ng; Al";1;al\r\nBo;2; bo \r\nCy;3;\r\nDi;4;di\r\nEd;5;../ed\r\n'


class Recipes(HistoryCase):
    def publish(self, name):
        self.git(name, "init", "--bare", "--initial-branch=main", self.tmp / f"remote/queens-{name}")
        self.git(name, "push", self.tmp / f"remote/queens-{name}", "main")

    def fetch(self):
        roster = self.file("roster.csv", ROSTER.encode("utf-16"))
        recipe = '"$1" roster "$2" --column github | tools/fetch-clones.sh "$3/remote/queens-{}" "$3/clones"'
        return self.succeed("bash", "-c", recipe, "", NQLAB, roster, self.tmp, cwd=ROOT, env=GIT, status=1)

    def test_there_and_back(self):
        private = self.file("private.txt", "kept")
        self.commit("al", SEVENTY, EARLY)
        (self.work / "al/FEEDBACK.md").symlink_to(private)
        self.commit("al", "Notes", EARLY, "notes.txt")
        self.commit("bo", SEVENTY, EARLY)
        for name in ["al", "bo"]:
            self.publish(name)
        done = self.fetch()
        self.assertEqual(done.stdout, "2 fetched, 2 not.\n")
        self.assertRegex(done.stderr, "(?s)Cy has no github.*NOT FETCHED: di.*NOT FETCHED: ../ed")
        self.commit("bo", PLAIN, LATE)
        self.publish("bo")
        self.fetch()

        comment = self.file("o.csv", 'id,line,comment\nal,4,"``` <img src=x>\n# @here"\n')
        self.batch(self.tmp / "clones", "--overrides", comment)
        self.assertEqual(self.rows("id", "mark"), [("al", "70"), ("bo", "100")])
        for _ in range(2):
            done = self.succeed(ROOT / "tools/return-feedback.sh", self.tmp / "clones", self.out, env=GIT)
            self.assertEqual(done.stdout, "2 returned, 0 not.\n")
        for name in ["al", "bo"]:
            returned = self.git(self.tmp / f"remote/queens-{name}", "show", "main:FEEDBACK.md")
            self.assertEqual(returned, (self.out / f"feedback/{name}.md").read_text().strip())
        self.assertEqual(self.git(self.tmp / "remote/queens-bo", "rev-list", "--count", "main"), "3")
        self.assertEqual(private.read_text(), "kept")
        self.assertIn(
            "## nqueens.cpp, line 4\n\n```cpp\n    return board.numRows();\n```\n\n"
            "``````text\nFrom your instructor: ``` <img src=x>\n# @here\n``````\n",
            (self.out / "feedback/al.md").read_text(),
        )

    def test_a_list_by_hand_and_feedback_from_an_earlier_class_list(self):
        for name in ["al", "rooks"]:
            self.commit(name, SEVENTY, EARLY)
            self.publish(name)
        recipe = r'''printf 'al\r\n\r\nrooks' | tools/fetch-clones.sh "$1/remote/queens-{}" "$1/clones"'''
        self.assertEqual(
            self.succeed("bash", "-c", recipe, "", self.tmp, cwd=ROOT, env=GIT).stdout, "2 fetched, 0 not.\n"
        )
        self.batch(self.tmp / "clones")
        self.batch(
            self.tmp / "clones",
            "--groups",
            self.file("g.csv", "group,id\nrooks,bo\nrooks,cy\n"),
            "--roster",
            self.file("r.csv", "id\nal\nbo\ncy\n"),
        )
        done = self.succeed(ROOT / "tools/return-feedback.sh", self.tmp / "clones", self.out, env=GIT, status=1)
        self.assertEqual(done.stdout, "1 returned, 1 not.\n")
        self.assertIn("NOT RETURNED: rooks", done.stderr)

    def test_a_column_that_is_not_there(self):
        done = self.nqlab("roster", self.file("r.csv", ROSTER), "--column", "login", status=2)
        self.assertIn('no column "login"; it has Name, ID and GitHub', done.stderr)
