"""A mark goes to the student who earned it, or to nobody."""

from harness import PLAIN, read_csv, source
from test_batch import BatchCase

FIRST_STEP = source("stage-1")
TEAMS = """Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
Participant 1,Pat One,Submitted,Team A,,100.00,Yes,-
Participant 2,Sam Two,Submitted,B/C_D,,100.00,Yes,-
Participant 3,Kim Three,Submitted,Team A,,100.00,Yes,-
Participant 4,Lee Four,Submitted,Default group,,100.00,Yes,-
Participant 5,Max Five,No submission,Team E,,100.00,Yes,-
"""
CANVAS = 'Student,ID,Section,N Queens (6)\n"One, Pat",1,A,\n"Doe, Jane",42,A,\n'


def moodle(**uploads):
    return {f"{who}_assignsubmission_file/nqueens.cpp": text for who, text in uploads.items()}


def without(column, table):
    return "".join(
        ",".join(cells[:column] + cells[column + 1 :]) + "\n"
        for cells in (line.split(",") for line in table.splitlines())
    )


ALONE = without(3, TEAMS)


class OwnersCase(BatchCase):
    def grades(self, column="Grade"):
        return [row[column] for row in read_csv(self.out / "gradebook.csv")]


class Teams(OwnersCase):
    # Team A has the number of someone in another team, and that team the same as its member.
    UPLOADS = moodle(**{"Team A_2": PLAIN, "BC D_2": FIRST_STEP, "Default group": source("stage-2")})

    def test_every_member_gets_their_teams_mark(self):
        translated = TEAMS.replace("Participant ", "Mshiriki").replace(
            "Identifier,Full name,Status,Group", "Kitambulisho,Jina,Hali,Kikundi"
        )
        for sheet in [TEAMS, without(1, TEAMS), translated]:
            self.with_roster(self.UPLOADS, sheet)
            self.assertEqual(self.grades(), ["100", "15", "100", "30", ""])
            self.assertEqual(
                sorted(self.rows("id", "score")), [("1", "100"), ("2", "15"), ("3", "100"), ("4", "30"), ("5", "0")]
            )

    def test_without_the_group_column_nobody_gets_it(self):
        for sheet in [ALONE, without(1, ALONE)]:
            shown = self.with_roster(moodle(**{"Team A_2": PLAIN, "Rooks_3": PLAIN}), sheet).stdout
            self.assertEqual(self.grades(), [""] * 5)
            self.assertIn("a team needs the worksheet's Group column", shown)

    def test_without_a_roster_the_team_is_the_row(self):
        self.assertIn("Moodle teams", self.batch(self.folder(self.UPLOADS)).stdout)
        self.assertEqual(self.rows("name", "score"), [("BC D", "15"), ("Team A", "100"), ("Default group", "30")])

    def test_two_teams_of_one_name_are_listed(self):
        shown = self.with_roster(moodle(**{"Team A_1": PLAIN, "Team A_9": FIRST_STEP}), TEAMS).stdout
        self.assertEqual(self.grades(), [""] * 5)
        self.assertEqual(shown.count("more than one team has this name"), 2)

    def test_added_work_stays_with_the_participant_of_that_number(self):
        shown = self.with_roster(
            {**moodle(**{"Team A_2": PLAIN}), "2.cpp": FIRST_STEP, "3.cpp": FIRST_STEP}, TEAMS
        ).stdout
        self.assertEqual(self.grades(), ["100", "15", "15", "", ""])
        self.assertIn("Kim Three (3): marked on an upload of their own", shown)

    def test_a_canvas_groups_number_is_no_user_id(self):
        shown = self.with_roster({"team_1_42_907_nqueens.cpp": PLAIN}, CANVAS).stdout
        self.assertEqual(self.grades("N Queens (6)"), ["", "100"])
        self.assertIn("Doe, Jane (42): sent as team_1", shown)
        shown = self.with_roster({"cs2_1_42_907_nqueens.cpp": PLAIN}, CANVAS).stdout
        self.assertEqual(self.grades("N Queens (6)"), ["", ""])
        self.assertIn("Unsure whose work it is", shown)


class IdsAndNames(OwnersCase):
    def test_a_plain_rosters_id_is_not_moodles(self):
        shown = self.with_roster(moodle(**{"Pat One_2": PLAIN}), "ID,Name\n1,Pat One\n2,Sam Two\n").stdout
        self.assertEqual(self.rows("id", "name", "score"), [("1", "Pat One", "100"), ("2", "Sam Two", "0")])
        self.assertIn("the id 2, which in the roster is Sam Two's; matched by name", shown)
        self.assertIn("read as a plain roster of 2 students", shown)

    def test_a_gradebook_gets_no_mark_on_the_id_alone(self):
        shown = self.with_roster(
            {**moodle(**{"Pat One_2": PLAIN, "three, KIM_3": PLAIN}), "2.cpp": FIRST_STEP}, ALONE
        ).stdout
        self.assertEqual(self.grades(), ["", "15", "100", "", ""])
        self.assertIn("Pat One (2 (upload)): sent as Pat One with the id 2", shown)
        self.with_roster({"roerichard_42_1_nqueens.cpp": PLAIN}, CANVAS)
        self.assertEqual(self.grades("N Queens (6)"), ["", ""])

    def test_namesakes_do_not_share_a_seat(self):
        shown = self.with_roster(moodle(**{"Pat One_7": PLAIN, "Pat One_8": FIRST_STEP}), "ID,Name\n1,Pat One\n").stdout
        self.assertEqual(shown.count("another upload also matches"), 2)

    def test_blind_marking_matches_only_its_worksheet(self):
        uploads = moodle(Participant_1=PLAIN)
        for sheet in [ALONE, without(1, ALONE)]:
            self.with_roster(uploads, sheet)
            self.assertEqual(self.grades(), ["100", "", "", "", ""])
        self.assertIn("anonymous Moodle download", self.with_roster(uploads, CANVAS).stdout)
        self.assertEqual(self.grades("N Queens (6)"), ["", ""])

    def test_the_roster_is_not_blamed_for_a_download_that_names_nobody(self):
        for name, words in [
            ("anon_42_9_a.pdf", "anonymous Canvas"),
            ("jd@example.org_3_a.pdf", "Autolab"),
            ("lab_1_42_attempt_2026-01-05-23-59-01_a.pdf", "Blackboard"),
        ]:
            shown = self.with_roster({name: ""}, CANVAS).stdout
            self.assertIn(words, shown)
            self.assertNotIn("may be the wrong one", shown)
