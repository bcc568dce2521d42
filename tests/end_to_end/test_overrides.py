"""Corrections, and the work that they belong to."""

import json
import re
import zipfile

from harness import PLAIN, source
from test_batch import BatchCase

HEADER = "id,exercise,points,reason\n"
NOT_APPLIED = "made for other work (not applied): 1\n  al: 12 for 5-diagonals"
TWO_VERSIONS = {"al/a/nqueens.cpp": PLAIN, "al/b/nqueens.cpp": source("stage-1")}


class OverridesCase(BatchCase):
    def override(self, text, **options):
        return self.batch(self.work, "--overrides", self.file("o.csv", text), **options)


class Reading(OverridesCase):
    def setUp(self):
        super().setUp()
        self.work = self.folder({"al/nqueens.cpp": source("stage-1")})

    def test_overrides_last_until_they_are_replaced(self):
        self.override("ID;Exercise;Points;Reason\nal;2;10,0;<i>close</i>; but late\n")
        self.batch(self.work)
        self.assertEqual(self.rows("score", "2-recursion"), [("25", "10")])
        self.assertIn("&lt;i&gt;close&lt;/i&gt;, but late", (self.out / "feedback/al.html").read_text())
        self.assertEqual(json.loads((self.out / "students/al.json").read_text())["score"], 25)
        self.assertIn("al: 25 -> 15", self.override(HEADER).stdout)

    def test_a_bad_row_names_its_line(self):
        for text, words in [
            (HEADER + "cy,2,1,", 'no student has the id "cy"'),
            (HEADER + "al,9,1,", 'no exercise "9"'),
            (HEADER + "al,2,16,", "from 0 to 15"),
            (HEADER + 'al,2,"1,5",', "whole number"),
            (HEADER + "al,2,12,5", "decimal comma"),
            (HEADER + "al,2,12,5,close", "decimal comma"),
            ("id,exercise,points\nal,2,12,5", "decimal comma"),
            ("id,exercise,reason,points\nal,2,tests 1,2,12", "decimal comma|more cells"),
            ("id,exercise,points,source_sha256\nal,2,1,new", "8 characters"),
        ]:
            self.assertRegex(self.override(text, status=2).stderr, f"o.csv, line 2: .*({words})")
        self.assertFalse(self.out.exists())

    def test_no_column_is_dropped_in_silence(self):
        shown = self.override("id,exercise,points,comment,penalty\nal,2,12,Nearly there,3\n").stdout
        self.assertIn("Nearly there", (self.out / "feedback/al.html").read_text())
        self.assertIn('the column "penalty"', shown)


class Resubmissions(OverridesCase):
    ROW = HEADER + "al,5,12,close\n"

    def setUp(self):
        super().setUp()
        self.hand_in({"al/nqueens.cpp": source("stage-4")})
        self.override(self.ROW)
        self.assertEqual(self.rows("score"), [("82",)])

    def hand_in(self, files):
        self.work = self.folder(files)

    def assert_not_applied(self, done, score="100"):
        self.assertIn(NOT_APPLIED, done.stdout)
        self.assertEqual(self.rows("score"), [(score,)])

    def confirm(self, done):
        work = re.search(r"put (\w+) in a column source_sha256", done.stdout)[1]
        return self.override(f"id,exercise,points,reason,source_sha256\nal,5,12,close,{work}\n")

    def test_an_override_stays_with_its_work_until_it_is_confirmed(self):
        first = self.work
        self.hand_in({"al/nqueens.cpp": PLAIN})
        self.assert_not_applied(self.batch(self.work))
        self.assert_not_applied(self.override(self.ROW))
        self.override(HEADER)
        listed = self.override(self.ROW.replace("close", "Close."))
        self.assert_not_applied(listed)
        self.assertNotIn("not applied", self.batch(first).stdout)
        self.assertNotIn("not applied", self.confirm(listed).stdout)
        self.assertEqual(self.rows("score"), [("82",)])

    def test_new_points_are_for_the_work_that_was_last_shown(self):
        self.hand_in({"al/nqueens.cpp": PLAIN})
        self.assertIn("not applied", self.override(HEADER + "al,5,13,\n").stdout)
        self.override(HEADER + "al,5,14,\n")
        self.assertEqual(self.rows("score"), [("84",)])

    def test_a_later_rejection_is_not_hidden(self):
        self.hand_in(TWO_VERSIONS)
        listed = self.batch(self.work)
        self.assert_not_applied(listed, "0")
        self.assertIn("Rejected (marked 0): 1", listed.stdout)
        self.assertNotIn("Rejected", self.confirm(listed).stdout)
        self.hand_in({**TWO_VERSIONS, "al/b/nqueens.cpp": source("stage-2")})
        self.assert_not_applied(self.batch(self.work), "0")

    def test_an_override_for_missing_work_does_not_follow_a_late_clone(self):
        self.out = self.tmp / "other"
        self.hand_in({"cs2-bo/a.pdf": ""})
        self.batch(
            self.work, "--roster", self.file("r.csv", "id\nal\nbo\n"), "--overrides", self.file("o.csv", self.ROW)
        )
        self.folder({"cs2-al/nqueens.cpp": PLAIN}, self.work)
        self.assertIn("not applied", self.batch(self.work).stdout)
        self.assertEqual(self.rows("id", "score")[0], ("cs2-al", "100"))

    def test_a_kept_row_for_someone_who_left_is_listed(self):
        self.assertIn('line 2: no student has the id "al"', self.batch(self.folder({"bo/a.pdf": ""})).stdout)


class Lines(BatchCase):
    def test_a_reason_goes_to_its_line_in_what_is_returned(self):
        download = self.zip({"al_41_907_nqueens.cpp": PLAIN})
        rows = "id,exercise,points,reason,line\n41,,,Why this?,4.0\n41,2,14,See here,nqueens.cpp:8\n41,,,Gone,999\n"
        shown = self.batch(download, "--overrides", self.file("o.csv", rows)).stdout
        self.assertIn("line 4: their feedback shows no line 999", shown)
        with zipfile.ZipFile(self.out / "return.zip") as archive:
            returned = archive.read("al_41_907_nqueens.cpp").decode()
        lines = PLAIN.splitlines()
        for line, reason in [(lines[3], "Why this?"), (lines[7], "See here")]:
            self.assertIn(f"{line}\n// >> ^^^ From your instructor: {reason}\n", returned)
        self.assertIn("Comment: Gone (line 999)", returned)
        done = self.batch(download, "--overrides", self.file("o.csv", "id,line,comment\n41,top,Hm\n"), status=2)
        self.assertIn("o.csv, line 2: the line is a number", done.stderr)
