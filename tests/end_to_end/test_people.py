"""Groups, assistants, work that arrives later, and work that is the same."""

import json
import re

from harness import PLAIN, ROOT, SKELETON, read_csv, source
from test_batch import BatchCase
from test_gradebooks import CANVAS

HEADER = "id,exercise,points,reason\n"
SEVENTY, THIRTY = source("stage-4"), source("stage-2")


class Groups(BatchCase):
    def grouped(self, files, rows, *flags, **options):
        self.work = self.folder(files)
        return self.batch(self.work, "--groups", self.file("g.csv", "group,id\n" + rows), *flags, **options)

    def test_clones_are_named_after_the_group_or_a_member(self):
        files = {
            "lab-team-1/nqueens.cpp": PLAIN,
            "lab-team-11/nqueens.cpp": THIRTY,
            "lab-ed/nqueens.cpp": SEVENTY,
            "lab-flo/nqueens.cpp": SKELETON,
        }
        rows = "Team 1,al\nTeam 1,bo\nTeam 11,cy\nOthers,ed\nOthers,flo\nOthers,gus\n"
        marks = {"al": "100", "bo": "100", "cy": "30", "lab-ed": "70", "lab-flo": "70", "gus": "70"}
        for flags in [(), ("--roster", self.file("r.csv", "username\nal\nbo\ncy\ned\nflo\ngus\n"))]:
            shown = self.grouped(files, rows, *flags).stdout
            self.assertNotRegex(shown, "Sent nothing|same code|nobody")
            self.assertEqual(dict(self.rows("id", "mark")), marks)
        self.batch(self.work, "--overrides", self.file("o.csv", HEADER + "Team 1,total,-5,\nbo,total,-1,\n"))
        self.assertEqual(dict(self.rows("id", "mark")), {**marks, "al": "95", "bo": "94"})

    def test_an_earlier_skeleton_is_no_work(self):
        self.grouped({"al.cpp": PLAIN, "bo.cpp": "#include <set>\n" + SKELETON}, "A,al\nA,bo\n")
        self.assertEqual(self.rows("mark"), [("100",), ("100",)])

    def test_partners_whose_marks_differ_are_listed(self):
        overrides = self.file("o.csv", HEADER + "bo,total,-5,\n")
        shown = self.grouped({"al.cpp": PLAIN}, "A,al\nA,bo\n", "--overrides", overrides).stdout
        self.assertIn("Partners whose marks differ: 1\n  al, bo: 100, 95", shown)

    def test_canvas_has_one_download_a_group(self):
        self.grouped(
            {"rooks_43_LATE.txt": "", "rooks_44_LATE_44_7_nqueens.cpp": SEVENTY},
            "Rooks 44,42\nRooks 44,lw\n",
            "--roster",
            self.file("r.csv", CANVAS),
        )
        self.assertEqual(
            [row for row in self.rows("id", "mark", "late", "group") if row[3]],
            [("42", "70", "yes", "Rooks 44"), ("44", "70", "yes", "Rooks 44")],
        )
        self.folder({"44.cpp": PLAIN}, self.work)
        self.batch(self.work)
        self.assertEqual(self.gradebook().count(",20.00\n"), 3)

    def test_a_moodle_team_needs_no_worksheet_then(self):
        shown = self.grouped({"Team A_7_assignsubmission_file/nqueens.cpp": THIRTY}, "Team A,al\nTeam A,bo\n").stdout
        self.assertNotIn("does not name", shown)
        self.assertEqual(self.rows("id", "mark"), [("al", "30"), ("bo", "30")])

    def test_no_mark_is_shared_on_a_guess(self):
        shown = self.grouped({"al.cpp": PLAIN, "bo.cpp": THIRTY}, "A,al\nA,bo\nA,cy\n").stdout
        self.assertIn("cy: sent no work, and has nobody else's", shown)
        self.assertEqual(self.rows("status", "mark"), [("graded", "100"), ("graded", "30"), ("no-submission", "0")])
        shown = self.grouped(
            {"rooks_43_7_nqueens.cpp": PLAIN}, "Rooks,42\nRooks,44\n", "--roster", self.file("r.csv", CANVAS)
        ).stdout
        self.assertIn("someone who is no member", shown)
        self.assertEqual(self.gradebook().count("20.00"), 1)

    def test_bad_rows_name_their_lines(self):
        for rows, words in [
            ("A,al\nB,al\n", "3: al is in another group too, in .*line 2"),
            ("A,\n", "2: .*id"),
            (",al\n", "2: .*no group"),
            ("A,al,bo\n", "2: .*more cells"),
            ("A,zed\n", "2: no student"),
            ("A 1,al\nA-1,bo\n", "3: .*could not tell"),
        ]:
            done = self.grouped({"al.cpp": PLAIN}, rows, "--roster", self.file("r.csv", "id\nal\nbo\n"), status=2)
            self.assertRegex(done.stderr, f"g.csv, line {words}")
        self.assertFalse(self.out.exists())


class Assistants(BatchCase):
    def setUp(self):
        super().setUp()
        self.work = self.folder({"doejane_42_1_nqueens.cpp": SEVENTY, "wuli_44_2_nqueens.cpp": PLAIN})

    def correct(self, *texts, **options):
        flags = [
            word for i, text in enumerate(texts) for word in ["--overrides", self.file(f"ta{i}.csv", HEADER + text)]
        ]
        return self.batch(self.work, *flags, **options)

    def with_style(self):
        lab = self.copy_of_lab("reference")
        self.folder({"exercises/lab.json": json.dumps({"version": "1", "manual": {"style": 10}})}, lab)
        return {"env": {"NQLAB_LAB": str(lab)}}

    def test_changes_go_to_the_mark_and_are_remembered(self):
        self.correct(
            "42,total,+2.5,Tests of her own\n42,5,10,Close\n44,,,Lovely\n",
            "42,total,\u221210,Late\n42,5,10,\n44,total,'+3,\n",
        )
        shown = self.batch(self.work).stdout
        self.assertIn("it stops at 100", shown)
        self.assertEqual(
            self.rows("score", "mark", "corrections"),
            [
                (
                    "80",
                    "72.5",
                    "5-diagonals: 10 of 30; the tests gave 0. Close | Total: +2.5; it was 80. Tests of her own | "
                    "Total: -10; it was 82.5. Late",
                ),
                ("100", "100", "Comment: Lovely | Total: +3; it was 100. | The mark stops at 100."),
            ],
        )
        report = json.loads((self.out / "students/42.json").read_text())
        self.assertEqual((report["score"], report["mark"]), (80, 72.5))
        self.correct("")
        self.batch(self.work)
        self.assertEqual(self.rows("mark"), [("70",), ("100",)])

    def test_a_file_that_has_changed_since_it_was_given_is_pointed_out(self):
        file = self.file("ann.csv", HEADER + "42,total,-1,\n")
        self.batch(self.work, "--overrides", file)
        self.assertNotIn("give it again", self.batch(self.work).stdout)
        file.write_text(HEADER + "42,total,-2,\n")
        self.assertIn(f"give it again to use the changes: 1\n  {file}", self.batch(self.work).stdout)
        self.assertEqual(self.rows("mark")[0], ("69",))

    def test_a_dropped_file_is_named_and_kept_and_one_can_be_added(self):
        ann, bo = self.file("ann.csv", HEADER + "42,total,-1,\n"), self.file("bo.csv", HEADER + "44,total,-2,\n")
        self.batch(self.work, "--overrides", ann)
        ann.unlink()
        shown = self.batch(self.work, "--overrides", bo).stdout
        self.assertRegex(shown, r"\(42\): 69 -> 70")
        copy = re.search(rf"--add-overrides: 1\n  {ann} \(a copy is (.*)\)", shown)[1]
        self.assertNotIn("no longer apply", self.batch(self.work, "--add-overrides", copy).stdout)
        self.assertEqual(self.rows("mark"), [("69",), ("98",)])
        bo.write_text(HEADER + "44,total,-3,\n")
        self.batch(self.work, "--add-overrides", bo)
        self.batch(self.work)
        self.assertEqual(self.rows("mark"), [("69",), ("97",)])
        self.assertIn(HEADER + "44,total,-2,\n", [each.read_text() for each in self.out.glob("corrections/replaced/*")])

    def test_a_run_that_dies_while_storing_its_tables_stores_them_all(self):
        self.correct("42,total,-1,\n", "44,total,-1,\n")
        # Writing through a link into a missing folder fails, after the first table has been stored.
        second = self.out / "corrections/ta2.csv"
        second.symlink_to(self.tmp / "missing/file")
        self.correct("42,total,-2,\n", "44,total,-2,\n", "44,total,-3,\n", status=3)
        second.unlink()
        self.batch(self.work)
        self.assertEqual(self.rows("mark"), [("68",), ("95",)])

    def test_an_edited_sheet_that_was_not_given_is_pointed_out(self):
        self.batch(self.work)
        sheet = self.out / "marking.csv"
        sheet.write_text(sheet.read_text().replace("total,,,", "total,,-1,", 1))
        self.assertIn(f"not given; to use it, give it with --add-overrides: 1\n  {sheet}", self.batch(self.work).stdout)
        self.assertNotIn("not given", self.batch(self.work, "--add-overrides", sheet).stdout)

    def test_a_file_of_comments_needs_no_other_column(self):
        self.batch(self.work, "--overrides", self.file("o.csv", "id,comment\n44,Lovely\n"))
        self.assertEqual(self.rows("mark", "corrections")[1], ("100", "Comment: Lovely"))
        self.batch(self.work, "--overrides", self.file("o.csv", "id,score,comment\n44,3,Lovely\n"), status=2)

    def test_a_conflict_names_both_lines(self):
        for first, second in [("42,5,10,", "42,5-diagonals,12,"), ("42,total,-10,Late", "42,total,-10,late")]:
            self.assertRegex(
                self.correct(first, "44,,,Good\n" + second, status=2).stderr, "ta1.csv, line 3: .*ta0.csv, line 2"
            )
        self.assertFalse(self.out.exists())

    def test_points_that_could_be_misread_are_refused(self):
        style = self.with_style()
        for row, words in [
            ("total,2.5", "its sign"),
            ("5,+2", "name total"),
            ("total,+2,5", "decimal comma"),
            ("total,-1000", "at most 110"),
            ("style,11", "0 to 10"),
            ("style,-1", "0 to 10"),
            ("stlye,1", "or style"),
            (",3", "no exercise"),
            ("total,+0.125", "two decimals"),
        ]:
            self.assertRegex(self.correct(f"42,{row},", status=2, **style).stderr, f"line 2: .*{words}")

    def test_the_sheet_is_filled_in_and_never_overwritten(self):
        style = self.with_style()
        shown = self.batch(self.work, "--roster", self.file("r.csv", CANVAS.replace("20.00", "22.00")), **style).stdout
        self.assertIn("(no mark in the gradebook yet): 2\n  Doe, Jane (42): style", shown)
        sheet = self.out / "marking.csv"
        self.assertEqual(
            [(row["id"], row["exercise"], row["out_of"]) for row in read_csv(sheet)],
            [("42", "style", "10"), ("44", "style", "10")],
        )
        filled = sheet.read_text().replace("style,10,,", "style,10,7.5,Long lines", 1)
        sheet.write_text(filled)
        self.assertRegex(
            self.batch(self.work, "--overrides", sheet, **style).stdout, "(?s)gradebook yet.: 1\n  Wu.*left alone"
        )
        self.assertEqual(sheet.read_text(), filled)
        self.assertEqual(
            self.rows("score", "mark", "max_mark", "style", "unmarked")[:2],
            [("70", "77.5", "110", "7.5", ""), ("100", "100", "110", "", "style")],
        )
        self.assertRegex(self.gradebook(), "jd,A,15.50\n.*\n.*lw,A,\n")
        self.folder({"42.cpp": PLAIN}, self.work)
        self.assertIn("(42): 7.5 for style", self.batch(self.work, **style).stdout)


class Work(BatchCase):
    def test_added_work_replaces_the_download(self):
        for files in [
            {"doe_42_1_nqueens.cpp": THIRTY},
            {"Doe_42_assignsubmission_file/nqueens.cpp": THIRTY},
            {"42/student/nqueens.cpp": THIRTY},
            {"42.zip": self.zip({"nqueens.cpp": THIRTY}).read_bytes()},
        ]:
            self.assertIn("have sent newer: 1", self.batch(self.folder({**files, "42.cpp": SEVENTY})).stdout)
            self.assertEqual(self.rows("id", "score"), [("42", "70")])
            self.assertIn("in place of", json.loads((self.out / "students/42.json").read_text())["notes"][-1])
        self.batch(self.folder({"doe_42_1_nqueens.cpp": THIRTY, "42.pdf": ""}))
        self.assertEqual(self.rows("score"), [("30",)])

    def test_added_work_may_have_any_name_in_the_roster(self):
        for upload, id in [("doejane_42_1_nqueens.cpp", "42"), ("lab-jd/nqueens.cpp", "lab-jd")]:
            self.with_roster({upload: THIRTY, "jd.cpp": SEVENTY}, CANVAS)
            self.assertEqual([row for row in self.rows("id", "score") if row[1] != "0"], [(id, "70")])

    def test_identical_work_is_a_question(self):
        reference = (ROOT / "reference/nqueens.cpp").read_text()
        step = (ROOT / "reference/steps/1-add-remove/nqueens.cpp").read_text()
        files = {
            "al.cpp": PLAIN,
            "bo.cpp": "/* mine */" + PLAIN.replace("    ", "\t").replace(" {", " // go\n{"),
            "cy.cpp": PLAIN.replace("col", "c").replace("loc.c(", "loc.col("),
            "di.cpp": "// mine\n" + reference,
            "ed.cpp": SKELETON,
            "flo.cpp": SKELETON + "\n",
            "gus.cpp": step,
            "hal.cpp": step,
        }
        shown = self.batch(self.folder(files), "--no-slips").stdout
        self.assertRegex(shown, r"got out\?: 1\n  di\n\n.*together\?: 1\n  al, bo\n")
        self.assertEqual((self.out / "skeleton/nqueens.cpp").read_text(), SKELETON)
