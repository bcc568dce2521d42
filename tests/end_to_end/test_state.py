"""What a batch remembers: options.json and corrections/, and the folders of earlier releases."""

import json
import os
import shutil
import tarfile
from pathlib import Path

from harness import PLAIN, source
from test_batch import BatchCase

HEADER = "id,exercise,points,reason\n"
RELEASES = Path(__file__).parent / "fixtures/releases"


class Corrections(BatchCase):
    def setUp(self):
        super().setUp()
        self.work = self.folder({f"{name}.cpp": source("stage-4") for name in ["al", "bo", "cy"]})
        self.here = self.folder({})

    def add(self, *files, **options):
        """Each file is a name and its rows."""
        flags = []
        for name, rows in files:
            flags += ["--add-overrides", self.folder({name: HEADER + rows}, self.here) / name]
        return self.batch(self.work, *flags, **options)

    def marks(self):
        return " ".join(mark for (mark,) in self.rows("mark"))

    def test_two_assistants_files_may_have_one_name(self):
        self.add(("ann/marks.csv", "al,total,-1,\n"))
        self.add(("bo/marks.csv", "bo,total,-2,\n"))
        shutil.rmtree(self.here)
        self.assertIn("replaces no file", self.add(("marks (1).csv", "cy,total,-3,\n")).stderr)
        self.assertEqual(self.marks(), "69 68 67")
        self.add(("moved/marks.csv", "bo,total,-4,\n"))
        self.assertEqual(self.marks(), "69 66 67")

    def test_a_copy_from_any_browser_or_desktop_is_a_new_version(self):
        names = ["ann", "ann 2", "ann-3", "Ann - Copy", "ann copy 2", "ann - Copy (2)", "ann (1) (1)(1) (3)"]
        for points, name in enumerate(names):
            sheet = f"id,exercise,out_of,points\nal,5,30,{points}\n"
            self.batch(self.work, "--add-overrides", self.folder({f"{name}.csv": sheet}, self.here) / f"{name}.csv")
            self.assertEqual(self.marks(), f"{70 + points} 70 70")

    def test_files_that_people_number_add_up(self):
        self.add(("late.csv", "al,total,-1,\n"), ("late-2.csv", "al,total,-2,\n"))
        self.assertEqual(self.marks(), "67 70 70")

    def test_the_newest_download_counts_and_a_row_that_it_lacks_is_listed(self):
        downloads = [("a (10).csv", "al,total,-3,\n"), ("a.csv", "al,total,-1,\nbo,total,-1,\n")]
        self.assertRegex(self.add(*downloads, ("a(2).csv", "al,total,-2,\n")).stdout, r"1 row of .*a.csv \(a copy is")
        self.assertEqual(self.marks(), "67 70 70")
        os.utime(self.here / "a.csv", (0, 0))
        self.assertIn("passed over", self.batch(self.work, "--add-overrides", self.here / "a.csv").stderr)
        self.assertEqual(self.marks(), "67 70 70")
        self.add(("a.csv", "al,total,-4,\n"))
        self.assertEqual(self.marks(), "66 70 70")

    def test_it_asks_about_a_copy_that_could_be_either(self):
        self.add(("class/fix.csv", "al,total,-20,\n"))
        self.assertIn("a new version of", self.add(("copy/fix.csv", "al,total,-10,\n"), status=2).stderr)
        (self.out / "corrections/fix.csv").unlink()
        self.add(("copy/fix.csv", "al,total,-10,\n"))
        self.assertEqual(self.marks(), "60 70 70")

    def test_the_reasons_tell_a_copy_from_another_assistants_file(self):
        self.add(("class/fix.csv", "al,total,-20,Late\n"))
        self.add(("copy/fix.csv", "al,total,-10,Late\n"))
        self.assertIn("from several files", self.add(("bo/fix.csv", "al,total,+1,Good tests\n")).stdout)
        self.assertEqual(self.marks(), "61 70 70")
        self.assertIn("a new version of", self.add(("bo/fix (1).csv", "al,total,-3,Style\n"), status=2).stderr)

    def test_a_file_that_was_moved_or_renamed_and_edited_replaces_its_copy(self):
        for name, rows, marks in [
            ("a/fix.csv", "al,total,-20,Late\nbo,total,-5,Late\n", "50 65 70"),
            ("b/fix.csv", "al,total,-10,Late\ncy,total,-5,Late\n", "60 70 65"),
            ("b/fixes.csv", "al,total,-9,Late\ncy,total,-5,Late\n", "61 70 65"),
            ("c/fixes.csv", "al,total,-1,A little late\n", "69 70 70"),
        ]:
            shutil.rmtree(self.here)
            self.add((name, rows))
            self.assertEqual(self.marks(), marks)

    def test_renaming_a_copy_or_an_original_counts_no_change_twice(self):
        self.add(("fix.csv", "al,total,-20,Two days late\n"))
        (self.out / "corrections/fix.csv").rename(self.out / "corrections/late.csv")
        self.batch(self.work)
        self.add(("fix.csv", "al,total,-10,One day late\n"))
        self.assertEqual(self.marks(), "60 70 70")
        (self.here / "fix.csv").unlink()
        self.assertIn("a new version of", self.add(("regrades.csv", "al,total,-5,Hours late\n"), status=2).stderr)

    def test_the_instructor_can_edit_the_folder(self):
        self.add(("fix.csv", "al,total,-1,\n"))
        self.folder({"fix.csv": HEADER + "al,total,-2,\n", "More.CSV": HEADER + "bo,5,3,\n"}, self.out / "corrections")
        for _ in range(2):
            self.assertNotIn("give it again", self.batch(self.work).stdout)
            self.assertEqual(self.marks(), "68 73 70")
            self.add(("fix.csv", "al,total,-1,\n"))
        self.assertIn("could undo the edits", self.add(("fix (1).csv", "al,total,-1,Why\n"), status=2).stderr)

    def test_changes_are_listed_by_the_rosters_row(self):
        self.folder({"bo.cpp": PLAIN}, self.work)
        roster = "Student,ID,Section,github\nAnn,1,A,{}\nBen,2,A,{}\n"
        self.batch(self.work, "--roster", self.file("r.csv", roster.format("al", "bo")))
        shown = self.batch(self.work, "--roster", self.file("r.csv", roster.format("bo", "al"))).stdout
        self.assertIn("gradebook.csv that changed since the last run: 2\n  Ben (al): 100", shown)

    def test_state_that_is_damaged_or_not_ours_is_left_alone(self):
        mine = self.folder({"corrections/mine.csv": HEADER}, self.out) / "corrections"
        self.assertIn("not from an earlier batch", self.batch(self.work, status=2).stderr)
        mine.rename(self.tmp / "mine")
        self.add(("fix.csv", "al,total,-1,\n"))
        for name in ["options.json", "corrections/ties.json"]:
            (self.out / name).write_text("{")
            self.assertIn(f"{name} is damaged", self.batch(self.work, status=2).stderr)
            (self.out / name).unlink()
            self.batch(self.work)
            self.assertEqual(self.marks(), "69 70 70")


class EarlierReleases(BatchCase):
    """fixtures/releases/README.md says how these folders were made."""

    def open(self, release):
        self.out = shutil.copytree(RELEASES / release, self.new_path("marks"))
        self.work = shutil.copytree(RELEASES / "work", self.new_path())
        self.folder({"al.cpp": source("stage-4"), "ed/nqueens.cpp": source("stage-4")}, self.work)
        self.folder({"di/a/nqueens.cpp": source("stage-2"), "di/b/nqueens.cpp": source("stage-4")}, self.work)
        return self.rows("id", "name", "score")

    def test_each_opens_whole(self):
        for release in ["a2ed6bf", "1b730cd", "e0d9b3f"]:
            with self.subTest(release):
                before = self.open(release)
                self.folder({"cy/FEEDBACK.md": "Returned"}, self.work)
                for _ in range(2):
                    self.assertNotIn("changed since the last run", self.batch(self.work).stdout)
                    self.assertEqual(self.rows("id", "name", "score"), before)
                    self.folder({"cy/more.pdf": ""}, self.work)
                state = sorted(path.name for path in (self.out / ".nqlab").iterdir())
                self.assertEqual(state, ["format", "graded", "last-scores"])

                self.open(release)
                self.folder({"al.cpp": PLAIN}, self.work)
                self.assertIn("Al (al): 12 for 5-diagonals", self.batch(self.work).stdout)

    def test_options_and_dropped_files_are_kept_even_from_a_run_that_was_killed(self):
        self.open("e0d9b3f")
        with tarfile.open(self.out / ".nqlab/.options.tar", "w") as journal:
            for path in (self.out / ".nqlab").glob("*.csv*"):
                journal.add(path, path.name)
                path.unlink()
            journal.add(self.file("timeline", "on"), "timeline")
        self.batch(self.work)
        self.assertEqual(json.loads((self.out / "options.json").read_text())["options"], {"timeline": "on"})
        self.assertEqual(self.rows("name", "score")[0], ("Al", "82"))
        self.assertIn("Dropped", "".join(path.read_text() for path in self.out.glob("corrections/replaced/*")))

    def test_a_row_that_is_withdrawn_in_the_upgrade_and_given_again_keeps_its_work(self):
        self.open("a2ed6bf")
        self.folder({"al.cpp": PLAIN}, self.work)
        self.batch(self.work, "--overrides", self.file("o.csv", HEADER))
        shown = self.batch(self.work, "--overrides", self.file("o.csv", HEADER + "al,5,12,Close\n")).stdout
        self.assertIn("(not applied): 1\n  Al (al): 12 for 5-diagonals", shown)
        self.assertEqual(self.rows("score")[0], ("100",))

    def test_damaged_ties_move_no_override_to_work_that_the_last_run_showed(self):
        self.open("e0d9b3f")
        (self.out / ".nqlab/override-ties").write_text("")
        self.folder({"al.cpp": PLAIN}, self.work)
        self.folder({"students/al.json": json.dumps(self.grade(self.work / "al.cpp"))}, self.out)
        self.assertIn("(not applied): 1\n  Al (al): 12 for 5-diagonals", self.batch(self.work).stdout)
        self.assertEqual(self.rows("score")[0], ("100",))

    def test_damaged_ties_move_no_override(self):
        self.open("e0d9b3f")
        (self.out / ".nqlab/override-ties").write_text("")
        self.batch(self.work)
        self.assertEqual(self.rows("score")[0], ("82",))
        self.open("e0d9b3f")
        (self.out / ".nqlab/override-ties").write_text("")
        self.folder({"al.cpp": PLAIN}, self.work)
        self.batch(self.work)
        self.assertEqual(self.rows("score")[0], ("100",))
