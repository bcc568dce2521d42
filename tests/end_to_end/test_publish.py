"""The handout and the platform packages, each used as its user would."""

import json
import re
import resource
import sys
import zipfile

from harness import COHORT, PLAIN, Case, source


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def limit_to_768_mb():
    resource.setrlimit(resource.RLIMIT_DATA, (768 << 20, 768 << 20))


class Publish(Case):
    def test_the_handout_builds_and_grades_alone(self):
        handout = self.tmp / "OneDrive - Some College, Inc/CS 2 [Fall] (é) & it's 50% @home+1=x~!"
        self.nqlab("handout", handout)
        files = files_in(handout)
        self.assertLessEqual({".github/workflows/grade.yml", ".devcontainer/devcontainer.json"}, files)
        self.assertEqual([name for name in files if re.search(r"reference|instructor|^tests|^\.git/", name)], [])
        for page in [name for name in files if name.endswith(".md")]:
            for link in re.findall(r"\]\((?!http|#)([^)#]+)", (handout / page).read_text()):
                self.assertTrue((handout / page).parent.joinpath(link).exists(), f"{page}: {link}")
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

    def test_gradescope(self):
        self.tmp.chmod(0o755)
        package, home = self.tmp / "autograder.zip", self.tmp / "autograder"
        self.nqlab("package", "gradescope", "--output", package)
        with zipfile.ZipFile(package) as archive:
            self.assertTrue(archive.getinfo("run_autograder").external_attr >> 16 & 0o100)
            self.assertNotIn("lab/reference/nqueens.cpp", archive.namelist())
            archive.extractall(home / "source")
        self.succeed("bash", home / "source/setup.sh", env=self.cached(), preexec_fn=limit_to_768_mb)
        for case, score in [("right-plain", 100), ("wrong-eats-memory", 55), ("cheat-remembered-sizes", None)]:
            self.folder({"submission/nqueens.cpp": source(case)}, home)
            self.succeed("bash", "source/run_autograder", cwd=home, preexec_fn=limit_to_768_mb)
            results = json.loads((home / "results/results.json").read_text())
            self.assertEqual(results["score"], score) if score else self.assertLess(results["score"], 100)

    def test_classroom50(self):
        bundle = self.tmp / "bundle"
        self.nqlab("package", "classroom50", "--output", bundle)
        self.assertEqual([name for name in files_in(bundle) if re.search("reference|hidden", name)], [])
        checkout = self.folder({"student/nqueens.cpp": source("stage-4"), "nqlab": "exit 1", "old.cpp": PLAIN,
                                "result.json": '{"score": 100}', "release-body.md": "100 / 100"})
        self.succeed(sys.executable, bundle / "autograder.py", cwd=checkout,
                     env={**self.cached(), "CLASSROOM50_BUNDLE_DIR": str(bundle), "TMPDIR": str(self.tmp)})
        self.assertEqual(json.loads((checkout / "result.json").read_text())["score"], 70)
        self.assertTrue((checkout / "release-body.md").read_text().startswith("## N Queens: 70 / 100"))
