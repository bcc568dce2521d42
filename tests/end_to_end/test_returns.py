"""Feedback on its way back, and fixes on their way out."""

import io
import json
import tarfile
import zipfile

from harness import PLAIN, Case, source
from test_batch import BatchCase
from test_gradebooks import CANVAS
from test_publish import files_in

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
        self.assertIn(WRONG.splitlines()[report["line"] - 1] + "\n// >> ^^^ missed-diagonal", text)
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


class Updates(Case):
    def setUp(self):
        super().setUp()
        self.lab = self.copy_of_lab("reference")
        self.env = {"NQLAB_LAB": str(self.lab)}
        self.handout = self.tmp / "handout"
        self.nqlab("handout", self.handout, env=self.env)

    def update(self, **options):
        return self.nqlab("handout", "--update", self.handout, env=self.env, **options).stdout

    def test_all_but_the_students_files_are_refreshed(self):
        self.assertEqual(self.update(), "The lab is up to date.\n")
        theirs = {
            "student/nqueens.cpp": PLAIN,
            "student/main.cpp": "// mine",
            "notes.md": "mine",
            "docs/student.md": "mine",
        }
        self.folder({**theirs, ".nqlab/exercises/1-add-remove/suite.cpp": "tampered"}, self.handout)
        self.folder(
            {
                "exercises/lab.json": json.dumps({"version": "2", "drop": ["5-diagonals"]}),
                "docs/student.md": "New",
                "student/nqueens.hpp": (self.lab / "student/nqueens.hpp").read_text() + "// new\n",
            },
            self.lab,
        )
        shown = self.update()
        self.assertRegex(
            shown, "(?s)Changed: .*README.md.*has changed: 1\n  student/nqueens.hpp.*Removed: .*5-diagonals/README.md"
        )
        theirs["before-update/docs/student.md"] = theirs.pop("docs/student.md")
        self.assertEqual({name: (self.handout / name).read_text() for name in theirs}, theirs)

        fresh = self.tmp / "fresh"
        self.nqlab("handout", fresh, env=self.env)
        self.assertEqual(files_in(self.handout) - files_in(fresh), {"notes.md", "before-update/docs/student.md"})
        self.assertEqual(
            {name for name in files_in(fresh) if (fresh / name).read_bytes() != (self.handout / name).read_bytes()},
            {"student/nqueens.cpp", "student/nqueens.hpp", "student/main.cpp"},
        )

    def test_a_handout_of_the_first_release_gets_todays_layout(self):
        self.handout = self.folder(
            {
                "nqlab": "old",
                "student/nqueens.cpp": PLAIN,
                "grader/CMakeLists.txt": "old",
                "exercises/kit/old.cpp": "old",
                "exercises/my-notes.md": "mine",
            }
        )
        self.update()
        self.assertEqual(
            {name for name in files_in(self.handout) if name.startswith("before")},
            {"before-update/nqlab", "before-update/grader/CMakeLists.txt", "before-update/exercises/kit/old.cpp"},
        )
        self.assertFalse((self.handout / "grader").exists())
        self.assert_full_marks(self.grade(self.handout / "student", env={"NQLAB_LAB": str(self.handout)}))

    def test_other_folders_are_refused(self):
        for self.handout in [self.lab, self.folder({"notes.txt": ""}), self.tmp / "missing"]:
            before = files_in(self.handout)
            self.update(status=2)
            self.assertEqual(files_in(self.handout), before)
