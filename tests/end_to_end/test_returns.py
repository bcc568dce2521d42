"""Feedback on its way back to the students."""

import io
import json
import os
import tarfile
import zipfile

from harness import PLAIN, source
from test_batch import BatchCase
from test_gradebooks import CANVAS
from test_owners import TEAMS, moodle

WRONG = source("wrong-adjacent-diagonals")


class Returns(BatchCase):
    def returned(self):
        with zipfile.ZipFile(self.out / "return.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def test_canvas_gets_each_kind_of_file_back(self):
        tarball = io.BytesIO()
        with tarfile.open(fileobj=tarball, mode="w:gz") as archive:
            archive.add(self.file("nqueens.cpp", PLAIN), "nqueens.cpp")
        files = {
            "peña_LATE_42_7_nqueens-1.cpp": WRONG,
            "peña_LATE_42_8_notes.pdf": "",
            "wu_44_3_essay.pdf": "",
            "roe_43_9_lab.zip": self.zip({"nqueens.cpp": WRONG}).read_bytes(),
            "yi_45_5_lab.tar.gz": tarball.getvalue(),
        }
        correction = self.file("o.csv", "id,exercise,points,reason\n42,total,-1,Ends */ with \\\n")
        self.assertIn(
            "wu (44): Canvas would call it essay.pdf", self.batch(self.zip(files), "--overrides", correction).stdout
        )
        back = self.returned()
        self.assertEqual(list(back), ["peña_LATE_42_7_nqueens-1.cpp", "roe_43_9_lab.zip", "yi_45_5_lab.tar.gz"])

        report = json.loads((self.out / "students/42.json").read_text())
        text = back["peña_LATE_42_7_nqueens-1.cpp"].decode()
        self.assertTrue(text.startswith(f"// >> N Queens: {report['mark']} / 100\n// >> Total: -1"))
        self.assertEqual([line for line in text.splitlines() if not line.startswith("// >>")], WRONG.splitlines())
        self.assertIn(WRONG.splitlines()[report["line"] - 1] + "\n// >> ^^^ A diagonal is missed", text)
        self.assertEqual(self.grade_text(text)["score"], report["score"])
        self.assertEqual(
            zipfile.ZipFile(io.BytesIO(back["roe_43_9_lab.zip"])).read("feedback.html"),
            (self.out / "feedback/43.html").read_bytes(),
        )
        self.assertEqual(
            tarfile.open(fileobj=io.BytesIO(back["yi_45_5_lab.tar.gz"]), mode="r:gz").getnames(),
            ["feedback.html", "nqueens.cpp"],
        )

    def test_moodle_gets_pages_under_its_own_names(self):
        self.batch(
            self.zip(
                {
                    "Zoë_7_assignsubmission_file/a.pdf": "",
                    "Al_8_assignsubmission_file_my_work.cpp": PLAIN,
                    "Cy_9_assignsubmission_file_/nqueens.cpp": PLAIN,
                }
            )
        )
        back = self.returned()
        self.assertEqual(
            list(back),
            [
                "Al_8_assignsubmission_file_feedback.html",
                "Cy_9_assignsubmission_file_/feedback.html",
                "Zoë_7_assignsubmission_file/feedback.html",
            ],
        )
        self.assertIn(b"Al (8)", back["Al_8_assignsubmission_file_feedback.html"])
        self.assertNotIn(b"0 / 100", back["Zoë_7_assignsubmission_file/feedback.html"])

    def test_a_teams_page_names_all_its_members_and_no_id(self):
        self.with_roster(moodle(**{"Team A_2": PLAIN, "Default group": PLAIN}), TEAMS)
        (page,) = self.returned().values()
        self.assertIn("Its members: Pat One; Kim Three.", page.decode())
        self.assertNotIn("Pat One (1)", page.decode())
        self.assertIn("Lee Four (4)</a>: Moodle cannot deliver", (self.out / "index.html").read_text())

    def test_names_in_the_zip_are_valid_utf8(self):
        self.batch(self.folder({os.fsdecode(b"Zo\x89_7_assignsubmission_file/nqueens.cpp"): PLAIN}))
        self.assertEqual(list(self.returned()), ["Zo-_7_assignsubmission_file/feedback.html"])

    def test_those_who_cannot_be_reached_are_listed(self):
        shown = self.with_roster(
            {"oldname_42_1_nqueens.cpp": PLAIN, "wuli_44_2_nqueens.cpp": PLAIN, "43.cpp": PLAIN}, CANVAS
        ).stdout
        self.assertRegex(shown, "page yourself: 2\n.*not certain whose work this is\n.*43.*not from the download")
        self.assertEqual(list(self.returned()), ["wuli_44_2_nqueens.cpp"])

    def test_an_excused_partner_is_not_mentioned(self):
        self.batch(
            self.folder({"rooks_45_1_nqueens.cpp": PLAIN}),
            "--roster",
            self.file("r.csv", CANVAS),
            "--groups",
            self.file("g.csv", "group,id\nRooks,45\nRooks,42\n"),
        )
        self.assertIn(b"100 / 100", self.returned()["rooks_45_1_nqueens.cpp"])

    def test_one_partners_correction_is_not_sent_to_the_group(self):
        work = self.folder({"rooks_42_1_nqueens.cpp": PLAIN})
        self.batch(work, "--groups", self.file("g.csv", "group,id\nRooks,42\nRooks,43\n"))
        self.assertEqual(list(self.returned()), ["rooks_42_1_nqueens.cpp"])
        shown = self.batch(
            work, "--overrides", self.file("o.csv", "id,exercise,points,reason\n42,total,-5,Private\n")
        ).stdout
        self.assertIn("43: their group shares one file", shown)
        self.assertFalse((self.out / "return.zip").exists())
