"""Rosters in, gradebooks out."""

from harness import PLAIN, read_csv, source
from test_batch import BatchCase

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (5),N Queens (6),Current Score
,,,,,Muted,,
    Points Possible,,,,,10.00,20.00,(read only)
"Doe, Jane",42,99,jd,A,9,,90
"=cmd|x",43,98,rr,A,8,3,80
"Wu, Li",44,97,lw,A,7,,70
"Ex, Cused",45,96,ex,A,7,EX,70
"""
MOODLE = """Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
Participant 7,Zoë Ng,z@example.org,Submitted for grading - 2 hours late,,100.00,Yes,-
Participant 8,Al B,a@example.org,No submission,,100.00,Yes,-
"""
GERMAN = """Kennung;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Änderbar;Zuletzt geändert
Teilnehmer/in7;Zoë Ng;z@example.org;Abgegeben;;10,00;Ja;-
Teilnehmer/in8;Al B;a@example.org;Keine Abgabe;;10,00;Ja;-
"""


class Gradebooks(BatchCase):
    def test_canvas(self):
        download = self.zip(
            {
                "doejane_42_1_nqueens.cpp": source("stage-3"),
                "wuli_44_2_nqueens.cpp": "oops",
                "stranger_99_3_nqueens.cpp": PLAIN,
            }
        )
        shown = self.batch(download, "--roster", self.file("export.csv", CANVAS.encode("utf-16"))).stdout
        self.assertEqual(
            self.gradebook(),
            """Student,ID,SIS User ID,SIS Login ID,Section,N Queens (6)
    Points Possible,,,,,20.00
"Doe, Jane",42,99,jd,A,11.00
'=cmd|x,43,98,rr,A,
"Wu, Li",44,97,lw,A,0.00
"Ex, Cused",45,96,ex,A,EX
""",
        )
        self.assertIn("Sent nothing (no mark): 1\n  =cmd|x (43)", shown)
        self.assertIn("Match nobody on the roster: 1\n  stranger (99)", shown)
        self.assertIn("may clear: 1\n  =cmd|x (43): 3", shown)
        self.assertEqual(self.rows("id"), [("42",), ("44",), ("99",), ("43",), ("45",)])

    def test_a_doubtful_canvas_column_must_be_chosen(self):
        download = self.folder({"doejane_42_1_nqueens.cpp": PLAIN})
        roster = self.file("export.csv", CANVAS.replace("Lab 1", "Queens quiz"))
        self.assertIn("--column", self.batch(download, "--roster", roster, status=2).stderr)
        self.assertIn("totals", self.batch(download, "--roster", roster, "--column", "Current Score", status=2).stderr)
        self.batch(download, "--roster", roster, "--column", "quiz")
        self.assertIn('"Doe, Jane",42,99,jd,A,10.00', self.gradebook())
        self.batch(download, "--roster", roster, "--column", "Lab 9")
        self.assertIn('Section,Lab 9\n    Points Possible,,,,,100\n"Doe, Jane",42,99,jd,A,100', self.gradebook())

    def test_moodle_in_any_language(self):
        download = self.folder({"Zoë Ng_7_assignsubmission_file/nqueens.cpp": source("stage-3")})
        self.batch(download, "--roster", self.file("sheet.csv", MOODLE.encode("utf-8-sig")))
        self.assertEqual(self.gradebook(), MOODLE.replace("late,,", "late,55,"))
        self.assertEqual(self.rows("id", "late"), [("7", "yes"), ("8", "no")])
        self.batch(download, "--roster", self.file("sheet.csv", GERMAN.encode("cp1252")))
        self.assertEqual(
            self.gradebook().splitlines()[1:],
            [
                'Teilnehmer/in7,Zoë Ng,z@example.org,Abgegeben,"5,50","10,00",Ja,-',
                'Teilnehmer/in8,Al B,a@example.org,Keine Abgabe,,"10,00",Ja,-',
            ],
        )

    def test_clones_are_matched_by_whole_username(self):
        clones = self.folder({"cs2-queens-Mary-Ann/a.txt": "", "cs2-queens-jo-ann/a.txt": ""})
        roster = "username,first_name,last_name\nann,Ann,A\nmary-ann,Mary,B\n"
        shown = self.batch(clones, "--roster", self.file("roster.csv", roster)).stdout
        self.assertEqual(
            self.rows("id", "name"), [("cs2-queens-Mary-Ann", "Mary B"), ("cs2-queens-jo-ann", ""), ("ann", "Ann A")]
        )
        self.assertIn("roster: 1\n  cs2-queens-jo-ann", shown)
        self.assertFalse((self.out / "gradebook.csv").exists())

    def test_one_added_folder_or_a_like_address_unseats_nobody(self):
        clones = self.folder({f"{name}/a.txt": "" for name in ["cs2-q-smith", "cs2-q-bob-smith", "mia"]})
        roster = "username,name,email,role\nbob-smith,Bob,smith@example.org,\nsmith,Sam,,\nmia,Mia,,\np,P,,teacher\n"
        self.batch(clones, "--roster", self.file("roster.csv", roster))
        self.assertEqual(self.rows("name"), [("Bob",), ("Sam",), ("Mia",)])

    def test_an_unknown_maximum_is_left_alone_and_a_wrong_roster_is_suspected(self):
        roster = self.file("export.csv", "Student,ID,Section,N Queens (6)\nAl,1,A,\n")
        shown = self.batch(self.folder({"bo_2_3_a.pdf": ""}), "--roster", roster).stdout
        self.assertEqual(self.gradebook(), roster.read_text())
        self.assertIn("may be the wrong one", shown)
        self.assertIn("gives no Points Possible", shown)

    def test_canvas_with_separate_names(self):
        roster = "LastName,FirstName,ID,Section,N Queens (6)\n    Points Possible,,,,20\nDoe,Jane,42,A,\n"
        shown = self.with_roster({"doejane_42_1_nqueens.cpp": PLAIN}, roster).stdout
        self.assertEqual(self.gradebook(), roster.replace("A,", "A,20.00"))
        self.assertIn("read as a Canvas gradebook export of 1 student", shown)
        self.with_roster({"doejane_42_1_nqueens.cpp": PLAIN}, roster.replace(" (6)", "（6）"))
        self.assertEqual(self.gradebook(), roster.replace("A,", "A,20.00"))

    def test_a_maximum_is_read_rightly_or_refused(self):
        canvas = {"doejane_42_1_nqueens.cpp": PLAIN}
        roster = 'Student,ID,Section,N Queens (6)\nPoints Possible,,,"{}"\n"Doe, Jane",42,A,\n'
        for points in ["1,000", "1,000.00", "1.000,00", "1 000"]:
            self.with_roster(canvas, roster.format(points))
            self.assertIn('Possible,,,1000.00\n"Doe, Jane",42,A,1000.00', self.gradebook())
        self.assertIn(
            'line 2: the maximum under N Queens (6) is "1.000"',
            self.with_roster(canvas, roster.format("1.000"), status=2).stderr,
        )
        for sheet, line in [
            (MOODLE.replace("100.00", "lots"), 2),
            (MOODLE.replace("100.00", ""), 2),
            (MOODLE.replace("n,,100.00", "n,,50.00"), 3),
            (GERMAN.replace("10,00", "zehn"), 2),
            (GERMAN.replace("10,00", "1.000"), 2),
            (MOODLE.replace("Maximum Grade", "Scale"), 2),
        ]:
            self.assertRegex(self.with_roster(canvas, sheet, status=2).stderr, f"roster.csv, line {line}: .*maximum")

    def test_marks_that_the_import_would_change_are_listed(self):
        roster = (
            'Student,ID,Section,N Queens (6)\nPoints Possible,,,20\nAl,1,A,18.5\nBo,2,A,"20,0"\nCy,3,A,B+\nDi,4,A,EX\n'
        )
        shown = self.with_roster({f"{name}_9_a.cpp": PLAIN for name in ["al_1", "bo_2", "cy_3", "di_4"]}, roster).stdout
        self.assertIn("would change: 2\n  Al (1): 18.5 -> 20.00\n  Cy (3): B+ -> 20.00\n", shown)

    def test_moodle_drafts_are_listed(self):
        for sheet in [
            MOODLE.replace("No submission", "Draft (not submitted)"),
            GERMAN.replace("Keine Abgabe", "Entwurf (nicht abgegeben)"),
        ]:
            shown = self.with_roster({"Al B_8_assignsubmission_file/nqueens.cpp": PLAIN}, sheet).stdout
            self.assertRegex(shown, r"draft.*: 1\n  Al B \(8\)")

    def test_moodles_comments_never_go_back_and_the_worksheet_goes_first(self):
        download = {"Al B_8_assignsubmission_file/a.pdf": ""}
        sheet = MOODLE.replace("(grade)", "(grade),Feedback comments").replace(",-\n", ",-,See me\n")
        shown = self.with_roster(download, sheet).stdout
        self.assertEqual(self.gradebook(), MOODLE)
        self.assertIn('the column "Grade", out of 100\n', shown)
        self.assertRegex(shown, r"(?s)Import:.*Return:.*gradebook.csv, first, and return.zip second.*skips")
        for sheet in [GERMAN, GERMAN.replace("geändert", "geändert;Kommentar").replace(";-\n", ";-;Gut\n")]:
            self.with_roster(download, sheet)
            self.assertEqual(list(read_csv(self.out / "gradebook.csv")[0])[-1], "Zuletzt geändert")

    def test_a_reopened_attempt_and_a_locked_grade_are_listed(self):
        sheet = MOODLE.replace("No submission", "Reopened").replace("late,,100.00,Yes", "late,,100.00,No")
        shown = self.with_roster({"Zoë Ng_7_assignsubmission_file/nqueens.cpp": PLAIN}, sheet).stdout
        self.assertRegex(shown, r"(?s)reopened attempt[^\n]*: 1\n  Al B.*locked in Moodle[^\n]*: 1\n  Zoë")
        self.assertNotIn("Sent nothing", shown)

    def test_not_applicable_is_no_mark(self):
        shown = self.with_roster({"42.cpp": PLAIN}, CANVAS.replace("9,,", "9,N/A,").replace("8,3,", "8,N/A,")).stdout
        self.assertRegex(shown, r"did not give them this assignment: 1\n  Doe")
        self.assertNotRegex(shown, r"N/A|\(43\)")

    def test_a_cell_that_changes_is_listed_though_the_score_does_not(self):
        self.with_roster({"42.cpp": PLAIN}, CANVAS)
        shown = self.with_roster({"42.cpp": PLAIN}, CANVAS.replace("20.00", "50.00")).stdout
        self.assertIn("changed since the last run: 1\n  Doe, Jane (42): 20.00 -> 50.00", shown)
        self.assertNotIn("Scores that changed", shown)

    def test_a_classroom_identifier_reaches_the_scores(self):
        self.with_roster({"lab-ada/nqueens.cpp": PLAIN}, "identifier,github_username,github_id,name\ns17,ada,5,\n")
        self.assertEqual(self.rows("id", "roster_id", "mark"), [("lab-ada", "s17", "100")])
