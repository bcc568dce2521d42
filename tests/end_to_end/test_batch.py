"""Grading a class, and grading it again."""

import json
import os
import signal
import subprocess
import time

from harness import COHORT, HEADER, NQLAB, PLAIN, SKELETON, Case, read_csv, source

COLUMNS = "exercises/4-columns/exercise.json"


class BatchCase(Case):
    def setUp(self):
        super().setUp()
        self.out = self.tmp / "out"

    def batch(self, path, *flags, **options):
        return self.nqlab("batch", path, "--out", self.out, *flags, **options)

    def rows(self, *keys):
        return [tuple(row[key] for key in keys) for row in read_csv(self.out / "scores.csv")]

    def gradebook(self):
        return (self.out / "gradebook.csv").read_text()

    def with_roster(self, files, roster, **options):
        return self.batch(self.folder(files), "--roster", self.file("roster.csv", roster), **options)


class Downloads(BatchCase):
    def test_a_folder_of_clones_archives_and_files(self):
        work = self.folder(
            {
                "al/student/nqueens.cpp": PLAIN.replace("\n", "\r\n"),
                "cy.pdf": "%PDF",
                "bö.zip": self.zip({"x/nqueens.cpp": source("wrong-no-undo")}).read_bytes(),
                "=di()/nqueens.cpp": source("wrong-syntax"),
                "scores.csv": "",
                ".DS_Store": "",
            }
        )
        (work / "ed").symlink_to(work / "al")
        self.assertIn("Passed over, as nobody's work: 1\n  scores.csv", self.batch(work).stdout)
        self.assertEqual(
            (self.out / "scores.csv").read_text(),
            "id,name,status,score,max_score,0-setup,1-add-remove,2-recursion,3-backtracking,"
            "4-columns,5-diagonals,late,mistake,mark,"
            "max_mark,commit,later_mark,section,group,standing,corrections,unmarked\n"
            "'=di(),,compile-error,0,100,0,0,0,0,0,0,no,,90,100,,,,,,,\n"
            "al,,graded,100,100,0,15,15,25,15,30,no,,100,100,,,,,,,\n"
            "bö,,graded,73,100,0,15,11,10,15,22,no,no-undo,73,100,,,,,,,\n"
            "cy,,no-submission,0,100,0,0,0,0,0,0,no,,0,100,,,,,,,\n"
            "ed,,no-submission,0,100,0,0,0,0,0,0,no,,0,100,,,,,,,\n",
        )
        self.assertEqual(
            (self.out / "students/bö.json").read_text(), self.nqlab("grade", work / "bö.zip", "--format", "json").stdout
        )
        self.assertEqual((self.out / "sources/al/nqueens.cpp").read_bytes(), PLAIN.encode())

    def test_a_missing_header_is_listed(self):
        text = source("right-helper-in-header")
        shown = self.batch(self.folder({"al.cpp": text, "bo/nqueens.cpp": text, "bo/nqueens.hpp": HEADER})).stdout
        self.assertIn("changed the header, and not sent it: 2\n  al: mended, it scores 100", shown)
        self.batch(self.folder({"al.cpp": text.replace("row == numQueens()", "row > numQueens()")}))
        self.assertNotIn("it scores 100", (self.out / "index.html").read_text())

    def test_work_under_another_ending_beside_the_skeleton_is_listed(self):
        shown = self.batch(self.folder({"al/nqueens.cpp": SKELETON, "al/nqueens.cpp.bak": PLAIN})).stdout
        self.assertIn("cannot be read: 1\n  al: nqueens.cpp.bak was not read", shown)

    def test_canvas(self):
        helper = COHORT / "right-helper-in-header"
        files = {
            "peñaana_LATE_42_907_nqueens-1.cpp": source(helper.name),
            "peñaana_LATE_42_908_nqueens-1.hpp": (helper / "nqueens.hpp").read_text(),
            "roe_r_43_909_lab.zip": self.zip({"lab/nqueens.cpp": source("stage-2")}).read_bytes(),
            "wu_44_text.html": "<p>sorry</p>",
        }
        for download in [self.zip(files), self.folder(files)]:
            self.batch(download)
            self.assertEqual(
                self.rows("id", "name", "status", "score", "late"),
                [
                    ("42", "peñaana", "graded", "100", "yes"),
                    ("43", "roe_r", "graded", "30", "no"),
                    ("44", "wu", "no-submission", "0", "no"),
                ],
            )

    def test_moodle(self):
        self.batch(
            self.zip(
                {
                    "Zoë Ng_7_assignsubmission_file/src/NQueens.cpp": PLAIN,
                    "Al B_8_assignsubmission_file_nqueens.cpp": source("stage-1"),
                    "Al B_8_assignsubmission_onlinetext/onlinetext.html": "hi",
                    "Cy_9_assignsubmission_file/nqueens.cpp": PLAIN + " " * (2 << 20),
                }
            )
        )
        self.assertEqual(
            self.rows("id", "name", "status", "score"),
            [("7", "Zoë Ng", "graded", "100"), ("8", "Al B", "graded", "15"), ("9", "Cy", "rejected", "0")],
        )

    def test_names_that_only_look_like_canvas_are_not_merged(self):
        self.batch(self.folder({"lab_3_2026_al.cpp": PLAIN, "lab_3_2026_bo.cpp": source("stage-1")}))
        self.assertEqual(self.rows("id", "score"), [("lab_3_2026_al", "100"), ("lab_3_2026_bo", "15")])

    def test_work_beside_an_untouched_skeleton_is_graded_and_pointed_out(self):
        shown = self.batch(self.folder({"al/student/nqueens.cpp": source("stage-0"), "al/mine.cpp": PLAIN})).stdout
        self.assertIn("beside the one that was graded: 1\n  al: student/nqueens.cpp", shown)
        self.assertEqual(self.rows("score"), [("100",)])

    def test_feedback_withholds_hidden_details(self):
        self.batch(self.folder({"al/nqueens.cpp": source("cheat-remembered-sizes")}))
        self.assertIn("fails on a further one", " ".join((self.out / "feedback/al.html").read_text().split()))
        for page in ["feedback/al.html", "replays/al.html"]:
            self.assertNotRegex((self.out / page).read_text(), "1[01] x 1[01]")

    def test_someone_elses_files_are_not_overwritten(self):
        self.folder({"scores.csv": "mine"}, self.out)
        self.batch(self.folder({"al.cpp": PLAIN}), status=2)
        self.assertEqual((self.out / "scores.csv").read_text(), "mine")

    def test_results_may_lie_among_the_students_but_not_within_one(self):
        work = self.folder({"al/nqueens.cpp": PLAIN, "bo/a.pdf": ""})
        for inside in ["al", "al/marks", "bo/deep/marks"]:
            self.assertIn("a student's", self.nqlab("batch", work, "--out", work / inside, status=2).stderr)
        self.assertEqual(len(list(work.rglob("*"))), 4)
        self.out = work / "results/first"
        for _ in range(2):
            self.batch(work)
            self.assertEqual(self.rows("id"), [("al",), ("bo",)])


class Reruns(BatchCase):
    def setUp(self):
        super().setUp()
        self.work = self.folder({"al/nqueens.cpp": source("stage-1"), "bo/nqueens.cpp": source("stage-4")})

    def test_only_what_changed_is_graded_again(self):
        lab = self.copy_of_lab("reference")
        env = {"NQLAB_LAB": str(lab)}
        self.batch(self.work, env=env)
        before = (self.out / "students/bo.json").read_bytes()
        self.folder({"al/nqueens.cpp": PLAIN}, self.work)
        shown = self.batch(self.work, env=env).stdout
        self.assertRegex(shown, r"(?s)1 graded now, 1 unchanged.*last run: 1\n  al: 15 -> 100")
        self.assertEqual((self.out / "students/bo.json").read_bytes(), before)
        text = (lab / COLUMNS).read_text()
        (lab / COLUMNS).write_text(text.replace("Draw a board", "Doodle"))
        self.assertIn("0 graded now", self.batch(self.work, env=env).stdout)
        (lab / COLUMNS).write_text(text.replace(": 9", ": 10"))
        self.assertIn("bo: 70 -> 71", self.batch(self.work, env=env).stdout)

    def test_results_serve_with_the_search_for_slips_and_without(self):
        self.folder({"al/nqueens.cpp": PLAIN, "bo/nqueens.cpp": source("wrong-base-greater")}, self.work)
        env = self.lab_with(slip_credit="none")
        self.batch(self.work, "--no-slips", env=env)
        plain = (self.out / "feedback/bo.html").read_text()
        self.assertIn("1 graded now, 1 unchanged", self.batch(self.work, env=env).stdout)
        self.assertIn("0 graded now", self.batch(self.work, "--no-slips", env=env).stdout)
        self.assertEqual((self.out / "feedback/bo.html").read_text(), plain)
        self.assertIn("0 graded now", self.batch(self.work, env=env).stdout)
        self.assertIn("A small change there is enough", (self.out / "feedback/bo.html").read_text())

    def test_identical_code_is_graded_once_whatever_it_is_called(self):
        self.batch(self.work)
        self.folder({"cy.cpp": source("stage-1")}, self.work)
        self.batch(self.work, env={"TMPDIR": str(self.tmp / "missing")})
        self.assertEqual(self.rows("id", "score")[2], ("cy", "15"))
        notes = [json.loads((self.out / f"students/{who}.json").read_text())["notes"] for who in ["al", "cy"]]
        self.assertEqual(notes, [[], ["cy.cpp was graded as nqueens.cpp."]])

    def test_nobody_gets_the_result_of_other_files_with_the_same_bytes(self):
        text, header = [
            (COHORT / "right-helper-in-header" / name).read_text() for name in ["nqueens.cpp", "nqueens.hpp"]
        ]
        self.batch(
            self.folder({"al/nqueens.cpp": text + header, "bo/nqueens.cpp": text, "bo/nqueens.hpp": header}),
            "--jobs",
            "1",
            "--no-slips",
        )
        self.assertEqual(self.rows("score"), [("0",), ("100",)])

    def test_a_cache_that_was_cut_short_is_not_used(self):
        self.batch(self.work)
        before = (self.out / "feedback/bo.html").read_text()
        for entry in self.out.glob(".nqlab/graded/*/*"):
            entry.write_bytes(entry.read_bytes()[:-3])
        self.assertIn("2 graded now", self.batch(self.work).stdout)
        self.assertEqual((self.out / "feedback/bo.html").read_text(), before)

    def test_a_killed_run_resumes(self):
        self.folder({f"s{i}/nqueens.cpp": f"{PLAIN}// {i}\n" for i in range(3)}, self.work)
        self.folder({".nqlab/format": "nqlab/batch/1\n"}, self.out)
        # Writing to a pipe that nobody reads blocks, so however late the kill is, s0 is unfinished.
        gate = self.out / "feedback/s0.html"
        gate.parent.mkdir()
        os.mkfifo(gate)
        with subprocess.Popen(
            ["env", f"TMPDIR={self.tmp}", NQLAB, "batch", self.work, "--out", self.out, "--jobs", "1"],
            stderr=subprocess.DEVNULL,
        ) as first:
            while first.poll() is None and not (self.out / "students/bo.json").exists():
                time.sleep(0.01)
            first.kill()
        gate.unlink()
        self.assertEqual(first.returncode, -signal.SIGKILL)
        self.assertFalse((self.out / "scores.csv").exists())
        done = [json.loads(path.read_text())["score"] for path in sorted(self.out.glob("students/*.json"))]
        self.assertEqual(done, [15, 70])
        # The score of s0 may have been stored just before its page.
        self.assertRegex(self.batch(self.work).stdout, "3 graded now, 2 unchanged|2 graded now, 3 unchanged")
        self.assertEqual(self.rows("score"), [("15",), ("70",)] + [("100",)] * 3)

    def test_a_graders_fault_is_blank_and_tried_again(self):
        self.batch(self.work, env={"TMPDIR": str(self.tmp / "missing")}, status=3)
        self.assertIn("Could not be graded (no mark)", (self.out / "index.html").read_text())
        self.assertEqual(self.rows("status", "score"), [("grader-error", "")] * 2)
        self.assertIn("al: grader-error -> 15", self.batch(self.work).stdout)

    def test_a_damaged_format_file_is_mended_but_a_later_one_is_respected(self):
        self.batch(self.work)
        marker = self.out / ".nqlab/format"
        for damage in [b"", b"\0\0\0", b"nqlab/bat", None]:
            marker.unlink() if damage is None else marker.write_bytes(damage)
            self.assertIn("2 unchanged", self.batch(self.work).stdout)
            self.assertEqual(marker.read_text(), "nqlab/batch/2\n")
        marker.write_text("nqlab/batch/3\n")
        self.assertIn("later version", self.batch(self.work, status=2).stderr)
