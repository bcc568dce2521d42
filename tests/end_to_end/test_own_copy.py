"""An instructor's own copy of the lab, built by the launcher."""

import re
import shutil

from harness import COHORT, PLAIN, ROOT, Case, run, source


class OwnCopy(Case):
    def follow_the_manual(self, lab, launcher):
        manual = (ROOT / "docs/customising.md").read_text()
        files = dict(re.findall(r"`(exercises/8-[\w/.-]+)`:\n\n```\w+\n(.*?)```", manual, re.S))
        self.assertEqual(len(files), 3)
        self.folder(files, lab)
        (solution,) = re.findall(r"```cpp\n(int NQueens::.*?)```", manual, re.S)
        before = lab / "reference/steps/7-walls"
        header = (before / "nqueens.hpp").read_text().replace("bool solve();", "bool solve(); int countQueens();")
        earlier = (before / "nqueens.cpp").read_text()
        step = self.folder({"nqueens.cpp": earlier + solution, "nqueens.hpp": header}, before.with_name("8-census"))
        (switch,) = re.findall(r'```json\n("add".*?)```', manual, re.S)
        data = lab / "exercises/lab.json"
        data.write_text(data.read_text().replace("{", "{" + switch, 1))

        shutil.rmtree(lab / "reference/cohort")
        shown = self.succeed(lab / "nqlab", "verify", env=launcher["env"]).stdout
        self.assertRegex(shown, r"ok +reference/steps/8-census +110")
        self.assertEqual(self.grade(before, **launcher)["mistake"], "not-started")
        self.folder({"nqueens.cpp": earlier + "int NQueens::countQueens() { return board.numObjects(); }"}, step)
        self.assertIn("what kind of thing", self.succeed(lab / "nqlab", "hint", step, env=launcher["env"]).stdout)

    def test_adding_exercises_and_deleting_the_reference(self):
        lab = self.copy_of_lab("reference")
        launcher = {"program": lab / "nqlab", "env": self.cached()}
        self.assertEqual(self.grade(lab / "student", **launcher)["max_score"], 100)

        with self.subTest("the manual's exercise"):
            self.follow_the_manual(lab, launcher)
        shutil.copy(ROOT / "exercises/lab.json", lab / "exercises")

        # An instructor's suite from the first release, which must build unchanged.
        shutil.copytree(ROOT / "tests/end_to_end/fixtures/6-crowns", lab / "exercises/6-crowns")
        silver = PLAIN.replace("Queen()", "Queen(loc.row() % 2 ? Crown::silver : Crown::gold)")
        self.assertEqual(self.grade(self.file("nqueens.cpp", silver), **launcher)["score"], 110)
        report = self.grade(COHORT / "right-plain", **launcher)
        self.assertEqual((report["score"], report["max_score"], report["mistake"]), (100, 110, "wrong-result"))

        shutil.rmtree(lab / "reference")
        cheat = self.file("nqueens.cpp", source("cheat-remembered-sizes"))
        self.assertEqual(self.grade(cheat, **launcher)["score"], 100)
        self.assertIn("needs reference/", self.succeed(lab / "nqlab", "verify", status=2).stderr)

    def test_the_launcher_says_what_it_installs(self):
        log = self.tmp / "apt.log"
        mocks = self.folder(
            {
                "dpkg-query": '#!/bin/sh\ncase "$*" in *libfmt-dev*) exit 1;; *) printf installed;; esac\n',
                "apt-get": f'#!/bin/sh\necho "$@" >>{log}\nexit 100\n',
                "sudo": '#!/bin/sh\nexec "$@"\n',
            }
        )
        for mock in mocks.iterdir():
            mock.chmod(0o755)
        done = run(self.copy_of_lab() / "nqlab", "grade", env={"PATH": f"{mocks}:/usr/bin:/bin"})
        self.assertEqual((done.returncode, done.stdout), (3, ""))
        self.assertRegex(done.stderr, "installed with apt: libfmt-dev\n.*could not install")
        self.assertRegex(log.read_text(), "update\n.*install .* libfmt-dev\n")
