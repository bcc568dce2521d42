"""A fix to the lab on its way to a starter repository, and to a student's copy of one."""

import hashlib
import json
import shutil

from harness import PLAIN, Case, files_in

SOURCE = ".nqlab/source.tar.gz"
WORK = {"student/nqueens.cpp": PLAIN, "student/helpers.hpp": "// mine", "writeup.md": "Mine"}


def record_of(files):
    """A manifest with no seal, as nqlab 1.1 wrote it."""
    as_bytes = {name: text if isinstance(text, bytes) else text.encode() for name, text in files.items()}
    return "".join(
        hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest() + f" {name}\n"
        for name, content in as_bytes.items()
        if name != ".nqlab/manifest"
    )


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
        self.folder({**theirs, SOURCE: "tampered"}, self.handout)
        self.folder(
            {
                "exercises/lab.json": json.dumps({"drop": ["5-diagonals"]}),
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
        theirs[f"before-update/{SOURCE}"] = "tampered"
        self.assertEqual({name: (self.handout / name).read_text() for name in theirs}, theirs)

        fresh = self.tmp / "fresh"
        self.nqlab("handout", fresh, env=self.env)
        self.assertEqual(
            files_in(self.handout) - files_in(fresh),
            {"notes.md", "before-update/docs/student.md", f"before-update/{SOURCE}"},
        )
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
        self.assertIn("Well done", self.succeed("sh", "nqlab", "check", cwd=self.handout).stdout)

    def test_a_handout_with_the_grader_in_its_hidden_folder_loses_only_that(self):
        given = {
            "nqlab": "old",
            "student/nqueens.cpp": "skeleton",
            ".nqlab/grader/main.cpp": "old",
            ".nqlab/exercises/lab.json": "{}",
        }
        theirs = {".nqlab/exercises/lab.json": "mine", ".nqlab/grader/notes.md": "mine"}
        self.handout = self.folder({**given, ".nqlab/manifest": record_of(given), **WORK, **theirs})
        self.assertNotIn("main.cpp\n", self.update().replace("student/main.cpp", ""))
        self.assertEqual(files_in(self.handout / "before-update"), {"nqlab", *theirs})
        self.assertEqual(len(files_in(self.handout / ".nqlab")), len(files_in(self.tmp / "handout/.nqlab")))
        self.assertEqual({name: (self.handout / name).read_text() for name in WORK}, WORK)

    def test_other_folders_are_refused(self):
        old_lab = self.folder({"nqlab": "", "student/nqueens.cpp": "", "grader/instructor/CMakeLists.txt": ""})
        for self.handout in [self.lab, old_lab, self.folder({"notes.txt": ""}), self.tmp / "missing"]:
            before = files_in(self.handout)
            self.update(status=2)
            self.assertEqual(files_in(self.handout), before)


class StudentsCopy(Case):
    def setUp(self):
        super().setUp()
        self.template = self.tmp / "template"
        self.nqlab("handout", self.template)
        self.mine = self.copy({})

    def copy(self, files):
        return self.folder(files, shutil.copytree(self.template, self.new_path()))

    def update(self, address, **options):
        return self.nqlab("update", address, env={"NQLAB_LAB": str(self.mine)}, **options)

    def contents(self):
        return {name: (self.mine / name).read_bytes() for name in files_in(self.mine)}

    def test_a_repository_with_work_in_it_is_no_template(self):
        self.folder(WORK, self.mine)
        before = self.contents()
        for address in [self.mine, self.copy(WORK), self.copy({"work/queens.cpp": PLAIN}), self.folder(WORK)]:
            self.assertIn("not the lab's template", self.update(address, status=2).stderr)
        self.assertEqual(self.contents(), before)

    def test_a_template_that_has_lost_its_tool_is_refused(self):
        before, cut_short, without = self.contents(), self.copy({SOURCE: "cut short"}), self.copy({})
        (without / SOURCE).unlink()
        for address in [cut_short, without]:
            self.assertIn("missing or damaged", self.update(address, status=2).stderr)
        self.assertEqual(self.contents(), before)

    def test_a_wrong_record_loses_nothing(self):
        theirs = {**WORK, "student/main.cpp": "// mine", "exercises/4-columns/notes.md": "Mine"}
        self.folder(theirs, self.mine)
        # As nqlab 1.1 left it, after an update from the student's own repository.
        self.folder({".nqlab/manifest": record_of(self.contents())}, self.mine)
        self.update(shutil.copytree(self.mine, self.new_path()), status=2)
        self.assertNotIn("not touched", self.update(self.template).stdout)
        for name, text in theirs.items():
            self.assertEqual((self.mine / (name if name in WORK else f"before-update/{name}")).read_text(), text)

    def test_what_was_added_to_a_template_by_hand_is_never_known_to_be_the_labs(self):
        self.folder({"writeup.md": "Mine"}, self.mine)
        self.update(self.copy({"writeup.md": "Mine", "syllabus.md": "Week 1"}))
        self.assertIn("no such file: 2\n  syllabus.md\n  writeup.md", self.update(self.template).stdout)
        self.assertEqual((self.mine / "writeup.md").read_text(), "Mine")

    def test_a_partner_who_has_written_no_code_replaces_no_file_of_mine(self):
        self.folder({"writeup.md": "Mine"}, self.mine)
        self.update(self.copy({"writeup.md": "Theirs"}))
        self.update(self.template)
        self.assertEqual((self.mine / "writeup.md").read_text(), "Mine")

    def test_the_skeleton_comes_back_only_if_the_work_is_not_elsewhere(self):
        (self.mine / "student/nqueens.cpp").unlink()
        self.folder({"student/my_queens.cpp": PLAIN}, self.mine)
        self.assertIn("seems to be in student/my_queens.cpp", self.update(self.template).stdout)
        self.assertFalse((self.mine / "student/nqueens.cpp").exists())
        (self.mine / "student/my_queens.cpp").unlink()
        self.assertIn("Added: 1\n  student/nqueens.cpp", self.update(self.template).stdout)
