"""The handout and the platform packages, each used as its user would."""

import json
import re
import resource
import sys
import zipfile

from harness import COHORT, PLAIN, Case, source


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def dead_links(folder):
    return [
        f"{page}: {link}"
        for page in folder.rglob("*.md")
        for link in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text())
        if not (page.parent / link).exists()
    ]


def limit_to_768_mb():
    resource.setrlimit(resource.RLIMIT_DATA, (768 << 20, 768 << 20))


class Publish(Case):
    def test_the_handout_builds_and_grades_alone(self):
        handout = self.tmp / "OneDrive - Some College, Inc/CS 2 [Fall] (é) & it's 50% @home+1=x~!"
        shown = self.nqlab("handout", handout).stdout
        files = files_in(handout)
        self.assertLessEqual({".github/workflows/grade.yml", ".devcontainer/devcontainer.json"}, files)
        self.assertEqual([name for name in files if re.search(r"reference|instructor|^tests|^\.git/", name)], [])
        self.assertLessEqual(len([name for name in files if not name.startswith(".nqlab/")]), 40)
        self.assertEqual(dead_links(handout), [])
        self.assertNotIn("does not know", shown)
        self.assertIn("not an empty folder", self.nqlab("handout", handout, status=2).stderr)

        launcher = {"program": handout / "nqlab", "env": self.cached()}
        self.folder({"student/nqueens.cpp": source("wrong-syntax")}, handout)
        self.assertEqual(self.grade(handout / "student", **launcher)["status"], "compile-error")
        self.assert_full_marks(self.grade(COHORT / "right-plain", **launcher))
        helper = COHORT / "right-helper-in-header"
        self.folder({file.name: file.read_text() for file in helper.iterdir()}, handout / "student")
        self.assertIn("Well done", self.succeed("sh", "nqlab", "check", cwd=handout, env=self.cached()).stdout)
        self.assertEqual(self.grade(handout / "student", **launcher), self.grade(helper))
        self.succeed(handout / "nqlab", "batch", status=2, env=self.cached())
        with self.subTest("a fix in mid-term"):
            self.take_an_update(handout)

    def take_an_update(self, repository):
        def git(folder, *arguments):
            self.succeed("git", "-c", "user.name=S", "-c", "user.email=s@example.org", "-C", folder, *arguments)

        def update(*arguments, **options):
            return self.succeed("./nqlab", "update", *arguments, cwd=repository, env=self.cached(), **options)

        template = self.tmp / "template"
        self.nqlab("handout", template)
        self.folder({"exercises/4-columns/README.md": "Mended"}, template)
        for folder in [repository, template]:
            for command in [["init"], ["add", "."], ["commit", "-m", "Start"]]:
                git(folder, *command)
        work = (repository / "student/nqueens.cpp").read_text()
        self.assertIn("from where?", update(status=2).stderr)
        self.assertIn("nothing was changed", update((self.tmp / "missing").as_uri(), status=3).stderr)
        self.assertIn("Changed: 1\n  exercises/4-columns/README.md\n", update(template.as_uri()).stdout)
        self.assertEqual((repository / "exercises/4-columns/README.md").read_text(), "Mended")
        self.assertEqual((repository / "student/nqueens.cpp").read_text(), work)
        self.assertIn("up to date", update().stdout)

    def test_the_handout_follows_the_instructors_choices_and_names_their_files(self):
        lab = self.copy_of_lab("reference")
        choices = {
            "version": "1",
            "course": "CS <2>",
            "site": "https://example.edu/lab/",
            "drop": ["0-setup", "2-recursion", "5-diagonals"],
        }
        self.folder(
            {
                "exercises/lab.json": json.dumps(choices),
                "exercises/3-backtracking/TA-notes.md": "psst",
                "exercises/3-backtracking/mine.hpp": "struct StandIn { int numQueens() { return size(); } };",
                "exercises/notes/README.md": "int NQueens::countSolutions() { return 0; }",
                "syllabus.pdf": "",
                "docs/marking.md": "",
                "exercises/.secret": "",
            },
            lab,
        )
        shown = self.nqlab("handout", self.tmp / "out", env={"NQLAB_LAB": str(lab)}).stdout
        self.assertRegex(shown, "check each: 3\n.*TA-notes.md\n.*mine.hpp\n.*notes/README.md\nLeft out")
        for name in ["syllabus.pdf", "docs/marking.md", "exercises/.secret", "reference/", "exercises/2-recursion/"]:
            self.assertIn(f"\n  {name}", shown.split("Left out")[1])
            self.assertFalse((self.tmp / "out" / name).exists())
        self.assertEqual(dead_links(self.tmp / "out"), [])
        title, _, lead = (self.tmp / "out/README.md").read_text().splitlines()[:3]
        self.assertEqual(title, "# CS \\<2\\>: N Queens")
        self.assertIn("<https://example.edu/lab/>", lead)
        self.assertIn("Next: [exercise 3]", (self.tmp / "out/exercises/1-add-remove/README.md").read_text())
        self.assertNotIn("Next:", (self.tmp / "out/exercises/4-columns/README.md").read_text())
        self.assertEqual(self.grade(COHORT / "right-plain", env={"NQLAB_LAB": str(self.tmp / "out")})["max_score"], 55)

    def test_gradescope(self):
        self.tmp.chmod(0o755)
        package, home = self.tmp / "autograder.zip", self.tmp / "autograder"
        self.nqlab("package", "gradescope", "--output", package, env={"NQLAB_HIDDEN_SEED": "8765432109"})
        with zipfile.ZipFile(package) as archive:
            self.assertTrue(archive.getinfo("run_autograder").external_attr >> 16 & 0o100)
            self.assertNotIn("reference/nqueens.cpp", " ".join(archive.namelist()))
            archive.extractall(home / "source")
        self.succeed("bash", home / "source/setup.sh", env=self.cached(), preexec_fn=limit_to_768_mb)
        for case, score in [("right-plain", 100), ("wrong-eats-memory", 55), ("cheat-remembered-sizes", None)]:
            self.folder({"submission/nqueens.cpp": source(case)}, home)
            self.succeed("bash", "source/run_autograder", cwd=home, preexec_fn=limit_to_768_mb)
            results = json.loads((home / "results/results.json").read_text())
            self.assertEqual(results["score"], score) if score else self.assertLess(results["score"], 100)

        self.folder({"submission/nqueens.cpp": "#include <stdfloat>\n#include <inplace_vector>\n" + PLAIN}, home)
        self.succeed("bash", "source/run_autograder", cwd=home)
        results = json.loads((home / "results/results.json").read_text())
        self.assertRegex(results["output"], "(?s)Take that header out.*The 0 is no mark")

        # Without Landlock a submission can read what its user can.
        self.assertEqual(self.succeed("grep", "-rlF", "8765432109", home).stdout, f"{home}/source/hidden-seed\n")
        self.assertEqual((home / "source/hidden-seed").stat().st_mode & 0o077, 0)

    def test_classroom50(self):
        bundle = self.tmp / "bundle"
        self.nqlab("package", "classroom50", "--output", bundle)
        self.assertEqual([name for name in files_in(bundle) if re.search("reference|hidden", name)], [])
        checkout = self.folder(
            {
                "student/nqueens.cpp": source("stage-4"),
                "nqlab": "exit 1",
                "old.cpp": PLAIN,
                "result.json": '{"score": 100}',
                "release-body.md": "100 / 100",
            }
        )
        self.succeed(
            sys.executable,
            bundle / "autograder.py",
            cwd=checkout,
            env={**self.cached(), "CLASSROOM50_BUNDLE_DIR": str(bundle), "TMPDIR": str(self.tmp)},
        )
        self.assertEqual(json.loads((checkout / "result.json").read_text())["score"], 70)
        self.assertTrue((checkout / "release-body.md").read_text().startswith("## N Queens: 70 / 100"))
