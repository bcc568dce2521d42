"""Rosters in, gradebooks out."""

from harness import PLAIN, source
from test_batch import BatchCase

CANVAS = '''Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (5),N Queens (6),Current Score
,,,,,Muted,,
    Points Possible,,,,,10.00,20.00,(read only)
"Doe, Jane",42,99,jd,A,9,,90
"=cmd|x",43,98,rr,A,8,3,80
"Wu, Li",44,97,lw,A,7,,70
"Ex, Cused",45,96,ex,A,7,EX,70
'''
MOODLE = '''Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
Participant 7,Zoë Ng,z@example.org,Submitted for grading - 2 hours late,,100.00,Yes,-
Participant 8,Al B,a@example.org,No submission,,100.00,Yes,-
'''
GERMAN = '''Kennung;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Änderbar;Zuletzt geändert
Teilnehmer/in7;Zoë Ng;z@example.org;Abgegeben;;10,00;Ja;-
Teilnehmer/in8;Al B;a@example.org;Keine Abgabe;;10,00;Ja;-
'''


class Gradebooks(BatchCase):
    def gradebook(self):
        return (self.out / "gradebook.csv").read_text()

    def test_canvas(self):
        download = self.zip({"doejane_42_1_nqueens.cpp": source("stage-3"), "wuli_44_2_nqueens.cpp": "oops",
                             "stranger_99_3_nqueens.cpp": PLAIN})
        shown = self.batch(download, "--roster", self.file("export.csv", CANVAS.encode("utf-16"))).stdout
        self.assertEqual(self.gradebook(), '''Student,ID,SIS User ID,SIS Login ID,Section,N Queens (6)
    Points Possible,,,,,20.00
"Doe, Jane",42,99,jd,A,11.00
'=cmd|x,43,98,rr,A,
"Wu, Li",44,97,lw,A,0.00
"Ex, Cused",45,96,ex,A,EX
''')
        self.assertIn("Sent nothing (no mark): 2\n  =cmd|x (43)", shown)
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
        self.assertEqual(self.gradebook().splitlines()[1:],
                         ['Teilnehmer/in7,Zoë Ng,z@example.org,Abgegeben,"5,50","10,00",Ja,-',
                          'Teilnehmer/in8,Al B,a@example.org,Keine Abgabe,,"10,00",Ja,-'])

    def test_clones_are_matched_by_whole_username(self):
        clones = self.folder({"cs2-queens-Mary-Ann/a.txt": "", "cs2-queens-jo-ann/a.txt": ""})
        roster = "username,first_name,last_name\nann,Ann,A\nmary-ann,Mary,B\n"
        shown = self.batch(clones, "--roster", self.file("roster.csv", roster)).stdout
        self.assertEqual(self.rows("id", "name"),
                         [("cs2-queens-Mary-Ann", "Mary B"), ("cs2-queens-jo-ann", ""), ("ann", "Ann A")])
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
