"""What a fetch follows, and what it proves about when work was pushed."""

import os
import shutil
from datetime import datetime

from harness import HEADER, PLAIN, ROOT, SKELETON, read_csv
from test_history import DUE, EARLY, IN_TIME, LATE, SEVENTY, THIRTY, HistoryCase
from test_recipes import GIT

BEFORE_DUE, AT_DUE, NEXT_DAY = "2026-03-01T12:00:00Z", "2026-03-02T00:05:00Z", "2026-03-03T06:00:00Z"


class FetchCase(HistoryCase):
    """Students commit in self.work, and push to self.remote. The instructor's clones are in self.clones."""

    def setUp(self):
        super().setUp()
        self.remote, self.clones = self.folder({}), self.tmp / "class/clones"
        self.clock = self.file("date", '#!/bin/sh\necho "$NOW"\n')
        self.clock.chmod(0o755)

    def push(self, name, branch="main"):
        if not (self.remote / name).exists():
            self.git(".", "init", "--bare", f"--initial-branch={branch}", self.remote / name)
        self.git(name, "push", "--force", self.remote / name, branch)

    def hand_in(self, name, text, when):
        commit = self.commit(name, text, when)
        self.push(name)
        return commit

    def fetch(self, when, **options):
        now = int(datetime.fromisoformat(when.replace("Z", "+00:00")).timestamp())
        env = {**GIT, "NOW": str(now), "PATH": f"{self.clock.parent}:{os.environ['PATH']}"}
        recipe = 'ls "$1" | tools/fetch-clones.sh "$1/{}" "$2"'
        return self.succeed("bash", "-c", recipe, "", self.remote, self.clones, cwd=ROOT, env=env, **options)

    def return_feedback(self, **options):
        return self.succeed(ROOT / "tools/return-feedback.sh", self.clones, self.out, env=GIT, **options)

    def rebase(self, name, when):
        self.git(name, "rebase", "--root", "--force-rebase", when=when)
        self.push(name)


class Branches(FetchCase):
    def test_it_follows_the_default_branch_but_keeps_the_instructors_choices(self):
        for name in ["changed", "chosen", "mended", "renamed", "rewound"]:
            self.hand_in(name, THIRTY, EARLY)
        self.hand_in("rewound", PLAIN, EARLY)
        self.git(".", "init", "--bare", "--initial-branch=master", self.remote / "empty")
        self.git("chosen", "switch", "--create", "idea")
        self.commit("chosen", SEVENTY, EARLY)
        self.push("chosen", "idea")
        self.fetch(BEFORE_DUE)

        self.git(self.clones / "chosen", "switch", "idea")
        self.commit(self.clones / "mended", SEVENTY, EARLY)
        self.hand_in("empty", PLAIN, EARLY)
        self.git("rewound", "reset", "--hard", "HEAD~")
        self.push("rewound")
        for name in ["changed", "renamed"]:
            self.git(name, "switch", "--create", "final")
            self.commit(name, PLAIN, EARLY)
            self.push(name, "final")
            self.git(self.remote / name, "symbolic-ref", "HEAD", "refs/heads/final")
        self.git(self.remote / "renamed", "branch", "--delete", "main")
        edited = self.folder({"student/nqueens.cpp": "An edit"}, self.clones / "changed")
        self.assertIn("NOT FETCHED: changed", self.fetch(BEFORE_DUE, status=1).stderr)
        self.assertEqual((edited / "student/nqueens.cpp").read_text(), "An edit")
        self.git(edited, "restore", ".")
        self.assertEqual(self.fetch(BEFORE_DUE).stdout, "6 fetched, 0 not.\n")
        marks = {"changed": "100", "chosen": "70", "empty": "100", "mended": "70", "renamed": "100", "rewound": "30"}
        for flags in [[], ["--due", DUE]]:
            self.batch(self.clones, *flags)
            self.assertEqual(dict(self.rows("id", "mark")), marks)


class Times(FetchCase):
    def test_a_commit_that_a_fetch_after_the_deadline_lacked_is_late(self):
        for name in ["al", "bo", "cy", "di"]:
            self.hand_in(name, THIRTY, EARLY)
        self.git(".", "init", "--bare", "--initial-branch=main", self.remote / "ed")
        self.git(".", "clone", self.remote / "di", self.clones / "di")  # as an earlier release left it
        self.hand_in("di", PLAIN, IN_TIME)
        (self.remote / "cy").rename(self.tmp / "unreachable")
        (self.remote / "cy").mkdir()
        self.git(".", "clone", self.tmp / "unreachable", self.clones / "cy")
        self.git(self.clones / "cy", "remote", "set-url", "origin", self.remote / "cy")
        self.fetch(AT_DUE, status=1)
        (self.tmp / "unreachable").rename(self.remote / "cy")
        for name in ["al", "bo", "cy", "ed"]:
            self.hand_in(name, PLAIN, IN_TIME)
        self.fetch(NEXT_DAY)

        extension = self.file("e.csv", "id,due\nbo,2026-03-02T12:00Z\n")
        shown = self.batch(self.clones, "--due", DUE, "--extensions", extension).stdout
        self.assertRegex(shown, r"pushed after the deadline.*: 2\n  al: .* not yet pushed at 2026-03-02T00:05.*\n  ed")
        self.assertEqual(self.rows("mark", "late"), [("30", "yes")] + [("100", "no")] * 3 + [("0", "yes")])
        self.batch(self.clones, env=self.lab_with(late={"per_day": 10, "days": 3}))
        self.assertEqual(self.rows("mark"), [("90",), ("100",), ("100",), ("100",), ("90",)])

        record = self.clones / "al/.git/nqlab-fetches"
        record.write_text(record.read_text()[:11] + "\n" + record.read_text().split("\n", 1)[1])
        self.assertIn("al: some lines of its record of fetches are damaged", self.batch(self.clones).stdout)

    def test_work_that_was_seen_in_time_stays_in_time_after_a_rebase(self):
        self.hand_in("al", SKELETON, "2026-02-25T10:00:00Z")
        self.hand_in("al", PLAIN, "2026-02-26T10:00:00Z")
        last = self.hand_in("al", SEVENTY, EARLY)
        self.hand_in("bo", SEVENTY, "2031-01-01T00:00:00Z")  # by a clock that is wrong
        self.fetch(BEFORE_DUE)
        env = self.lab_with(late={"per_day": 10, "days": 3})
        self.batch(self.clones, "--due", DUE, "--timeline", env=env)
        before = [read_csv(self.out / name) for name in ["scores.csv", "timeline.csv"]]
        self.assertEqual(self.rows("mark", "late"), [("70", "no")] * 2)
        self.rebase("al", NEXT_DAY)
        self.fetch(LATE)
        self.git(self.clones / "al", "reflog", "expire", "--expire=now", "--all")
        self.git(self.clones / "al", "gc", "--prune=now")
        self.batch(self.clones, env=env)
        self.assertEqual([read_csv(self.out / name) for name in ["scores.csv", "timeline.csv"]], before)
        self.assertEqual(self.rows("commit")[0], (last,))

    def test_a_branch_that_was_seen_in_time_is_in_time_once_it_is_squashed_onto_the_default(self):
        self.hand_in("al", THIRTY, EARLY)
        self.git("al", "switch", "--create", "dev")
        finished = self.commit("al", PLAIN, IN_TIME)
        self.push("al", "dev")
        self.fetch(AT_DUE)
        self.git("al", "switch", "main")
        self.hand_in("al", PLAIN, LATE)
        self.git(self.remote / "al", "branch", "--delete", "--force", "dev")
        self.fetch(LATE)
        self.batch(self.clones, "--due", DUE)
        self.assertEqual(self.rows("mark", "late", "commit"), [("100", "no", finished)])

    def test_another_address_is_not_passed_over_in_silence(self):
        self.hand_in("al", THIRTY, EARLY)
        self.fetch(BEFORE_DUE)
        self.remote = shutil.copytree(self.remote, self.tmp / "moved")
        self.assertIn("remote set-url origin", self.fetch(AT_DUE, status=1).stderr)
        self.git(self.clones / "al", "remote", "set-url", "origin", self.remote / "al")
        self.fetch(AT_DUE)


class Returning(FetchCase):
    def test_the_instructors_commit_is_made_once_and_is_never_the_students(self):
        commits = [self.hand_in("al", SEVENTY, EARLY), self.commit("bo", "%PDF", EARLY, "work.pdf")]
        self.push("bo")
        self.fetch(AT_DUE)
        self.batch(self.clones, "--overrides", self.file("o.csv", "id,item,points\nbo,total,+60\n"))
        for flags in [[], [], ["--due", DUE]]:
            self.return_feedback()
            self.fetch(LATE)
            self.batch(self.clones, *flags)
            self.assertEqual(self.rows("mark", "late", "commit"), [("70", "no", commits[0]), ("60", "no", commits[1])])
        for name in ["al", "bo"]:
            self.assertEqual(self.git(self.remote / name, "log", "--format=%s"), "Add feedback [skip ci]\nWork")

        self.folder({"student/nqueens.cpp": PLAIN, "student/nqueens.hpp": HEADER}, self.clones / "al")
        self.git(self.clones / "al", "add", ".")
        self.git(self.clones / "al", "commit", "-m", "Add feedback", when=LATE)
        self.batch(self.clones)
        self.assertEqual(self.rows("late", "later_mark")[0], ("yes", "100"))

    def test_nothing_goes_to_a_clone_in_doubt_or_an_empty_one(self):
        for name in ["al", "AL", "bo", "stranger"]:
            self.hand_in(name, SEVENTY, EARLY)
        self.git(".", "init", "--bare", self.remote / "cy")
        self.fetch(AT_DUE)
        self.batch(self.clones)
        self.batch(self.clones, "--roster", self.file("r.csv", "id\nal\nbo\ncy\n"))
        self.assertEqual(self.return_feedback(status=1).stdout, "1 returned, 4 not.\n")
        self.assertNotIn("Nothing was handed in", (self.out / "feedback/al.html").read_text())
        shutil.copytree(self.clones / "bo", self.clones / "di")
        self.git(self.clones / "di", "remote", "set-url", "origin", f"file://{self.remote}/bo/")
        self.batch(self.clones, "--roster", self.file("r.csv", "id\nal\nbo\ncy\ndi\n"))
        self.assertIn("the same repository", self.return_feedback(status=1).stderr)

    def test_feedback_that_an_earlier_release_sent_to_an_empty_repository_is_no_late_work(self):
        self.commit("al", "Nothing was handed in.", LATE, "FEEDBACK.md")
        self.git("al", "commit", "--amend", "-m", "Add feedback", when=LATE)
        self.batch(self.work, "--due", DUE)
        self.assertEqual(self.rows("late", "commit"), [("unknown", "")])
