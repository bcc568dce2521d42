"""Clones: deadlines, extensions, and better work than the version that is graded."""

import json
import os
import shutil

from harness import PLAIN, ROOT, SKELETON, read_csv, source
from test_batch import BatchCase

DUE = "2026-03-01T23:59:00Z"
EARLY, IN_TIME, LATE = "2026-02-27T10:00:00Z", "2026-03-02T00:59:00+01:00", "2026-03-04T12:00:00Z"
SEVENTY, THIRTY, BROKEN = source("stage-4"), source("stage-2"), "oops"


class HistoryCase(BatchCase):
    def setUp(self):
        super().setUp()
        self.work = self.folder({})

    def git(self, clone, *arguments, when=EARLY):
        alone = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "GIT_COMMITTER_DATE": when}
        return self.succeed(
            "git", "-c", "user.name=S", "-c", "user.email=s@example.org", "-C", self.work / clone, *arguments, env=alone
        ).stdout.strip()

    def commit(self, clone, text, when, name="student/nqueens.cpp"):
        self.folder({name: text}, self.work / clone)
        if not (self.work / clone / ".git").exists():
            self.git(clone, "init", "--initial-branch=main")
        self.git(clone, "add", ".")
        self.git(clone, "commit", "-m", "Work", when=when)
        return self.git(clone, "rev-parse", "HEAD")


class Deadlines(HistoryCase):
    def test_the_last_commit_in_time_is_graded_and_later_work_reported(self):
        in_time = self.commit("lab-al", SEVENTY, IN_TIME)
        finished = self.commit("lab-al", PLAIN, LATE)
        self.commit("lab-bo", SEVENTY, EARLY)
        self.commit("lab-bo", "Sorry", LATE, "student/README.md")
        self.commit("lab-cy", PLAIN, "2026-03-01T23:59:01Z")
        self.assertRegex(
            self.batch(self.work, "--due", DUE).stdout, "after the deadline: 2\n  lab-al: scored 70 .* earn 100"
        )
        columns = ("status", "score", "late", "later_mark")
        self.assertEqual(
            self.rows(*columns),
            [("graded", "70", "yes", "100"), ("graded", "70", "no", ""), ("no-submission", "0", "yes", "100")],
        )
        report = json.loads((self.out / "students/lab-al.json").read_text())
        self.assertEqual((report["commit"], self.rows("commit")[0][0]), (in_time, in_time))
        self.assertEqual((self.out / "sources/lab-al/nqueens.cpp").read_text(), SEVENTY)

        self.batch(self.work, "--extensions", self.file("e.csv", "ID;Due\nal;2026-03-04\nlab-bo;2026-01-01\n"))
        shown = self.batch(self.work).stdout
        self.assertRegex(
            shown, "(?s)0 graded now.*line 3: it is before.*last commit by 2026-03-01T23:59:00.00:00; 1 student"
        )
        self.assertEqual(self.rows("score", "late", "commit")[0], ("100", "no", finished))
        self.assertEqual(self.rows("score"), [("100",), ("70",), ("0",)])
        self.batch(self.work, "--due", "none")
        self.assertEqual(self.rows("score"), [("100",), ("70",), ("100",)])

    def test_an_extension_is_in_local_time_on_its_own_day(self):
        self.commit("al", SEVENTY, "2026-11-03T23:30:00-05:00")
        extensions = self.file("e.csv", "id,due\nal,3 Nov 2026\n")
        for due, zone in [("2026-10-30T23:59", "America/New_York"), ("2026-10-30T23:59 America/New_York", "UTC")]:
            self.batch(self.work, "--due", due, env={"TZ": zone})
            self.batch(self.work, "--extensions", extensions, env={"TZ": "Asia/Tokyo"})
            self.assertEqual(self.rows("score", "late"), [("70", "no")])

    def test_a_partners_pull_after_the_deadline_costs_nothing(self):
        self.commit("pair", SKELETON, EARLY)
        self.git("pair", "checkout", "-b", "theirs")
        theirs = self.commit("pair", PLAIN, IN_TIME)
        self.git("pair", "checkout", "main")
        self.commit("pair", "Notes", IN_TIME, "README.md")
        self.git("pair", "merge", "--no-edit", "theirs", when=LATE)
        self.batch(self.work, "--due", DUE)
        self.assertEqual(self.rows("score", "late", "commit"), [("100", "no", theirs)])

    def test_late_work_is_listed_though_a_partners_is_marked(self):
        self.commit("al", THIRTY, EARLY)
        self.commit("bo", SKELETON, EARLY)
        self.commit("bo", PLAIN, LATE)
        shown = self.batch(self.work, "--due", DUE, "--groups", self.file("g.csv", "group,id\nA,al\nA,bo\n")).stdout
        self.assertRegex(shown, "bo: not marked on bo, where commit .* would earn 100")
        self.assertEqual(self.rows("mark"), [("30",), ("30",)])

    def test_repobees_folders_are_clones(self):
        for name in ["pat", "sam"]:
            self.commit(f"{name}/{name}-task-1", SEVENTY, EARLY)
            self.commit(f"{name}/{name}-task-1", PLAIN, LATE)
        self.commit("pat/pat-task-2", "Other work", EARLY, "main.py")
        self.batch(self.work, "--due", DUE)
        self.assertEqual(self.rows("id", "score", "late"), [("pat", "70", "yes"), ("sam", "70", "yes")])

    def test_a_time_with_no_zone_is_settled_once(self):
        self.commit("al", THIRTY, "2026-03-02T04:59:59Z")
        self.commit("al", SEVENTY, "2026-03-02T05:00:00Z")
        self.assertIn("23:59:59-05:00", self.batch(self.work, "--due", "2026-03-01 23:59", env={"TZ": "EST5"}).stdout)
        self.batch(self.work, env={"TZ": "PST8"})
        self.assertEqual(self.rows("score"), [("30",)])

    def test_the_best_commit_is_listed_or_taken(self):
        self.commit("al", THIRTY, EARLY)
        best = self.commit("al", PLAIN, EARLY)
        last = self.commit("al", BROKEN, IN_TIME)
        self.assertIn(f"al: scored 0, but commit {best[:7]} of 2026-02-27", self.batch(self.work).stdout)
        self.assertEqual(self.rows("score", "commit"), [("0", last)])
        self.assertNotIn("better work", self.batch(self.work, "--commit", "best", "--due", DUE).stdout)
        self.assertEqual(self.rows("score", "commit"), [("100", best)])

    def test_the_best_commit_counts_credit_for_slips(self):
        self.commit("al", PLAIN.replace("return true;", "return true", 1), EARLY)
        self.commit("al", SEVENTY, EARLY)
        lab = self.copy_of_lab("reference")
        for data, mark in [
            ({}, "90"),
            ({"slip_credit": "none"}, "70"),
            ({"slip_cost": 5}, "95"),
            ({"slip_cost": 40}, "70"),
        ]:
            self.folder({"exercises/lab.json": json.dumps({"version": "1", **data})}, lab)
            self.batch(self.work, "--commit", "best", env={"NQLAB_LAB": str(lab)})
            self.assertEqual(self.rows("mark"), [(mark,)])

    def test_other_branches_and_uncommitted_work_are_only_listed(self):
        for clone in ["al", "bo"]:
            self.commit(clone, THIRTY, EARLY)
        self.git("al", "checkout", "-b", "idea")
        self.commit("al", SEVENTY, EARLY)
        self.git("al", "checkout", "main")
        self.git("al", "gc")
        self.folder({"student/nqueens.cpp": PLAIN}, self.work / "bo")
        shown = self.batch(self.work, "--commit", "best").stdout
        self.assertRegex(
            shown, "al: .* on the branch idea of .* earn 70\n  bo: scored 30, but uncommitted work would earn 100"
        )
        self.assertEqual(self.rows("score"), [("30",)] * 2)
        self.batch(self.work, "--commit", "none")
        self.assertEqual(self.rows("score", "commit")[1], ("100", ""))

    def test_partners_share_an_extension(self):
        self.commit("lab-rooks", THIRTY, EARLY)
        self.commit("lab-rooks", SEVENTY, LATE)
        self.batch(
            self.work,
            "--due",
            DUE,
            "--groups",
            self.file("g.csv", "group,id\nRooks,al\nRooks,bo\n"),
            "--extensions",
            self.file("e.csv", f"id,due\nbo,{LATE}\n"),
        )
        self.assertEqual(self.rows("id", "score"), [("al", "70"), ("bo", "70")])

    def test_a_repository_that_was_untouched_at_the_deadline_is_no_work(self):
        for clone in ["al", "bo", "rooks"]:
            self.commit(clone, (ROOT / "student/nqueens.cpp").read_text(), EARLY)
        self.commit("al", SEVENTY, IN_TIME)
        self.commit("bo", PLAIN, LATE)
        self.batch(self.work, "--due", DUE, "--groups", self.file("g.csv", "group,id\nRooks,al\nRooks,bo\nRooks,cy\n"))
        self.assertEqual(self.rows("id", "score"), [("al", "70"), ("bo", "70"), ("cy", "70")])

    def test_bad_times_and_rows_are_refused_before_anything_is_written(self):
        self.commit("al", PLAIN, EARLY)
        for due in ["01/03/2026", "2026-02-30", "2026-03-01T25:00", "Friday"]:
            self.assertIn("ISO 8601", self.batch(self.work, "--due", due, status=2).stderr)
        for rows, words in [
            ("al,3/4/2026", "2: .*ISO 8601"),
            ("zed,2026-03-04", "2: no student"),
            ("al,", "2: .*ISO"),
            ("al,2026-03-04\nal,2026-03-05", "3: .*another deadline on line 2"),
        ]:
            extensions = self.file("e.csv", f"id,due\n{rows}\n")
            self.assertRegex(
                self.batch(self.work, "--due", DUE, "--extensions", extensions, status=2).stderr, f"e.csv, line {words}"
            )
        self.assertIn("needs a --due", self.batch(self.work, "--extensions", extensions, status=2).stderr)
        self.assertFalse(self.out.exists())


class Strangers(HistoryCase):
    def test_a_poor_history_costs_only_itself(self):
        first = self.commit("whole", THIRTY, EARLY)
        self.commit("whole", SEVENTY, LATE)
        self.git(".", "clone", "--depth", "1", (self.work / "whole").as_uri(), "shallow")
        for name in ["gap", "headless", "linked", "plain"]:
            shutil.copytree(self.work / "whole", self.work / name)
        (self.work / "gap/.git/objects" / first[:2] / first[2:]).unlink()
        (self.work / "headless/.git/HEAD").write_bytes(b"\0\0")
        for name in ["linked", "plain"]:
            shutil.rmtree(self.work / name / ".git")
        (self.work / "linked/.git").write_text("gitdir: ../whole/.git\n")
        self.assertRegex(
            self.batch(self.work, "--due", DUE).stdout,
            "relied on: 4\n  gap: .*damaged.*\n  headless: .*\n  linked: .*not followed.*\n  shallow: .*shallow.*\n"
            "\nSent no git clone.*: 1\n  plain",
        )
        self.assertEqual(self.rows("score"), [("70",)] * 5 + [("30",)])
        blob = self.git("whole", "rev-parse", "HEAD~:student/nqueens.cpp")
        (self.work / "whole/.git/objects" / blob[:2] / blob[2:]).unlink()
        self.assertRegex(self.batch(self.work).stdout, "whole: .*damaged.*late work included")
        self.assertEqual(self.rows("score", "late")[-1], ("70", "yes"))

    def test_an_archive_that_the_history_has_lost_is_no_damaged_upload(self):
        self.commit("al", "To follow", EARLY, "README.md")
        shutil.make_archive(self.work / "al/work", "zip", self.folder({"nqueens.cpp": SEVENTY}))
        self.commit("al", "See work.zip", EARLY, "README.md")
        blob = self.git("al", "rev-parse", "HEAD:work.zip")
        (self.work / "al/.git/objects" / blob[:2] / blob[2:]).unlink()
        for _ in range(2):  # the second run has the stored results of the first
            self.assertRegex(self.batch(self.work, "--due", DUE).stdout, "al: .*damaged.*graded as they are")
            self.assertEqual(self.rows("score"), [("70",)])

    def test_a_repository_that_cannot_be_read_is_named_and_never_in_time(self):
        self.commit("whole", THIRTY, EARLY)
        self.commit("whole", SEVENTY, LATE)
        self.git("whole", "config", "uploadpack.allowFilter", "true")
        self.git(".", "clone", "--filter=blob:none", (self.work / "whole").as_uri(), "partial")
        self.git(".", "clone", "--shared", "whole", "shared")
        self.git(".", "init", "--object-format=sha256", "sha")
        self.commit("sha", SEVENTY, LATE)
        for name in ["reftable", "unborn"]:
            shutil.copytree(self.work / "whole", self.work / name)
        self.git("unborn", "symbolic-ref", "HEAD", "refs/heads/master")
        # What git 2.45 and later make, which an older git cannot.
        self.git("reftable", "config", "core.repositoryformatversion", "1")
        self.git("reftable", "config", "extensions.refstorage", "reftable")
        shutil.rmtree(self.work / "reftable/.git/refs/heads")
        self.folder({"HEAD": "ref: refs/heads/.invalid\n", "refs/heads": "reftable"}, self.work / "reftable/.git")
        shown = self.batch(self.work, "--due", DUE).stdout
        self.assertRegex(
            shown,
            "partial: it is a partial clone.*\n  reftable: it is a reftable.*\n  sha: it is a SHA-256.*\n"
            "  shared: it is a shared clone.*\n  unborn: its HEAD names the branch master, .* main",
        )
        self.assertNotIn("damaged", shown)
        self.assertEqual(self.rows("late"), [("yes",)] + [("unknown",)] * 4 + [("yes",)])

    def test_a_submodule_is_named(self):
        inner = self.commit("inner", PLAIN, EARLY)
        self.commit("outer", SKELETON, EARLY)
        self.git("outer", "update-index", "--add", "--cacheinfo", f"160000,{inner},student/work")
        self.git("outer", "commit", "-m", "Link")
        self.assertRegex(self.batch(self.work, "--due", DUE).stdout, "cannot be read: 1\n  outer: .*submodule")

    def test_nothing_of_a_clones_own_is_run_or_followed(self):
        sign = self.tmp / "ran"
        self.commit("al", "*.cpp filter=x\n", EARLY, ".gitattributes")
        self.commit("al", THIRTY, EARLY)
        theirs = self.commit("bo", PLAIN, EARLY)
        os.mkfifo(self.tmp / "pipe")
        self.folder(
            {
                "config": f'[core]\nfsmonitor = touch {sign}\n[filter "x"]\nsmudge = touch {sign}\n'
                f"[include]\npath = {self.tmp}/pipe\n",
                "objects/info/alternates": f"{self.work}/bo/.git/objects\n",
                "refs/heads/borrowed": theirs + "\n",
            },
            self.work / "al/.git",
        )
        shown = self.batch(self.work, "--commit", "best", timeout=300).stdout
        self.assertEqual(self.rows("score"), [("30",), ("100",)])
        self.assertNotIn("borrowed", shown)
        self.assertFalse(sign.exists())

    def test_a_commit_is_read_as_its_checkout_would_be(self):
        self.commit("big", PLAIN + " " * (2 << 20), EARLY)
        self.commit("elsewhere", SEVENTY, EARLY, "src/NQueens.cpp")
        self.commit("zipped", self.zip({"nqueens.cpp": THIRTY}).read_bytes(), EARLY, "work.zip")
        self.folder({}, self.work / "link/student")
        (self.work / "link/student/nqueens.cpp").symlink_to(self.work / "elsewhere/src/NQueens.cpp")
        self.commit("link", "", EARLY, "notes.md")
        self.batch(self.work)
        files = read_csv(self.out / "scores.csv")
        self.assertEqual([row["status"] for row in files], ["rejected", "graded", "no-submission", "graded"])
        self.batch(self.work, "--commit", "last")
        self.assertEqual(read_csv(self.out / "scores.csv"), files)

    def test_each_distinct_source_is_graded_once(self):
        for clone in ["al", "bo"]:
            for text in [THIRTY, BROKEN, THIRTY, SEVENTY]:
                self.commit(clone, text, EARLY)
            self.commit(clone, clone, EARLY, "student/notes.md")
        self.batch(self.work, "--commit", "best")
        # With no temporary folder nothing can be compiled, or taken out of a commit.
        shutil.copytree(self.work / "al", self.work / "cy")
        self.batch(self.work, "--commit", "none", env={"TMPDIR": str(self.tmp / "missing")})
        self.assertEqual(self.rows("score"), [("70",)] * 3)
        self.assertNotIn("relied on", (self.out / "index.html").read_text())
