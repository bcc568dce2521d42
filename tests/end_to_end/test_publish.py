"""What an instructor's choices put into a starter repository, and the platform packages."""

import json
import re
import resource
import sys
import zipfile

from harness import COHORT, PLAIN, Case, files_in, source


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
    def test_the_handout_follows_the_instructors_choices_and_names_their_files(self):
        lab = self.copy_of_lab("reference")
        choices = {
            "points": {"RefusesATakenColumn": 19, "RefusesUpLeftDiagonal": 1},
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
                "exercises/course.md": "\ufeffDue on **Friday**.\r\n",
                "exercises/policy.md": "",
                "syllabus.pdf": "",
                "docs/marking.md": "",
                "exercises/.secret": "",
            },
            lab,
        )
        shown = self.nqlab("handout", self.tmp / "out", env={"NQLAB_LAB": str(lab)}).stdout
        self.assertRegex(shown, "check each: 4\n.*TA-notes.md\n.*mine.hpp\n.*notes/README.md\n.*policy.md\nLeft out")
        for name in ["syllabus.pdf", "docs/marking.md", "exercises/.secret", "reference/", "exercises/2-recursion/"]:
            self.assertIn(f"\n  {name}", shown.split("Left out")[1])
            self.assertFalse((self.tmp / "out" / name).exists())
        self.assertTrue((self.tmp / "out/exercises/policy.md").exists())
        self.assertEqual(dead_links(self.tmp / "out"), [])
        title, _, due, _, lead = (self.tmp / "out/README.md").read_text().splitlines()[:5]
        self.assertEqual(title, "# CS \\<2\\>: N Queens")
        self.assertEqual(due, "Due on **Friday**.")
        self.assertIn(due, (self.tmp / "out/exercises/1-add-remove/README.md").read_text())
        self.assertIn("<https://example.edu/lab/>", lead)
        self.assertIn("Next: [exercise 3]", (self.tmp / "out/exercises/1-add-remove/README.md").read_text())
        self.assertNotIn("Next:", (self.tmp / "out/exercises/4-columns/README.md").read_text())
        report = self.grade(COHORT / "right-plain", program=self.tmp / "out/nqlab")
        self.assertEqual(report["max_score"], 65)
        self.assertEqual(report, self.grade(COHORT / "right-plain", "--public", env={"NQLAB_LAB": str(lab)}))

    def test_gradescope(self):
        self.tmp.chmod(0o755)
        package, home = self.tmp / "autograder.zip", self.tmp / "autograder"
        self.nqlab("package", "gradescope", "--output", package, env={"NQLAB_HIDDEN_SEED": "8765432109"})
        with zipfile.ZipFile(package) as archive:
            self.assertTrue(archive.getinfo("run_autograder").external_attr >> 16 & 0o100)
            self.assertNotIn("reference/nqueens.cpp", " ".join(archive.namelist()))
            archive.extractall(home / "source")
        self.assertNotIn(
            "reference/nqueens.cpp", self.succeed("tar", "-tf", home / "source/lab/.nqlab/source.tar.gz").stdout
        )
        self.succeed("bash", home / "source/setup.sh", preexec_fn=limit_to_768_mb)
        for case, score in [("right-plain", 100), ("wrong-eats-memory", 55), ("cheat-remembered-sizes", None)]:
            self.folder({"submission/nqueens.cpp": source(case)}, home)
            self.succeed("bash", "source/run_autograder", cwd=home, preexec_fn=limit_to_768_mb)
            results = json.loads((home / "results/results.json").read_text())
            self.assertEqual(results["score"], score) if score else self.assertLess(results["score"], 100)

        self.folder({"submission/nqueens.cpp": "#include <stdfloat>\n#include <inplace_vector>\n" + PLAIN}, home)
        self.succeed("bash", "source/run_autograder", cwd=home)
        results = json.loads((home / "results/results.json").read_text())
        self.assertRegex(results["output"], "(?s)Take that header out.*The 0 is no mark")

        self.assertEqual(list(home.rglob("CMakeCache.txt")), [], "nothing is built")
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
            env={"CLASSROOM50_BUNDLE_DIR": str(bundle), "TMPDIR": str(self.tmp)},
        )
        self.assertEqual(json.loads((checkout / "result.json").read_text())["score"], 70)
        self.assertTrue((checkout / "release-body.md").read_text().startswith("## N Queens: 70 / 100"))
