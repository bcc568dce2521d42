"""An instructor's own copy of the lab, built by the launcher."""

import re
import shutil

from harness import COHORT, HEADER, PLAIN, ROOT, Case, run, source


class OwnCopy(Case):
    def follow_the_manual(self, lab, launcher):
        manual = (ROOT / "docs/customising.md").read_text()
        files = dict(re.findall(r"`(exercises/8-[\w/.-]+)`:\n\n```\w+\n(.*?)```", manual, re.S))
        self.assertEqual(len(files), 3)
        self.folder(files, lab)
        (solution,) = re.findall(r"```cpp\n(int countQueens.*?)```", manual, re.S)
        before = lab / "reference/nqueens.cpp"
        step = self.folder({"nqueens.cpp": before.read_text() + solution}, lab / "reference/steps/8-census")
        self.assertIn('`"add": ["8-census"]`', manual)
        self.folder({"exercises/lab.json": '{"add": ["8-census", "9-subset-sum"]}'}, lab)

        shutil.rmtree(lab / "reference/cohort")
        shown = self.succeed(lab / "nqlab", "verify", env=launcher["env"]).stdout
        self.assertRegex(shown, r"ok +reference/steps/8-census +110\nok +reference/steps/9-subset-sum +115")
        self.assertEqual(self.grade(before, **launcher)["mistake"], "not-started")
        wrong = "int countQueens(const BoundedGrid& board) { return board.numObjects(); }"
        self.folder({"nqueens.cpp": before.read_text() + wrong}, step)
        self.assertIn("what kind of thing", self.succeed(lab / "nqlab", "hint", step, env=launcher["env"]).stdout)

    def add_it_as_a_suite(self, lab, launcher):
        shutil.rmtree(lab / "exercises/8-census")
        shutil.copytree(ROOT / "tests/end_to_end/fixtures/8-census", lab / "exercises/8-census")
        header = HEADER.replace("bool solve();", "bool solve(); int countQueens();")
        for counts, score, mistake in [("each.isQueen()", 110, "not-started"), ("1", 100, "wall-counted")]:
            body = f"int n = 0; for (auto each : board.allObjects()) n += {counts}; return n;"
            work = {"nqueens.cpp": f"{PLAIN}int NQueens::countQueens() {{ {body} }}", "nqueens.hpp": header}
            report = self.grade(self.folder(work), **launcher)
            self.assertEqual((report["score"], report["mistake"]), (score, mistake))

    def test_adding_exercises_and_deleting_the_reference(self):
        lab = self.copy_of_lab("reference")
        launcher = {"program": lab / "nqlab", "env": self.cached()}
        self.assertEqual(self.grade(lab / "student", **launcher)["max_score"], 100)

        with self.subTest("the manual's exercise"):
            self.follow_the_manual(lab, launcher)
            self.add_it_as_a_suite(lab, launcher)
        shutil.copy(ROOT / "exercises/lab.json", lab / "exercises")

        # An instructor's suite from the first release, which must build unchanged.
        shutil.copytree(ROOT / "tests/end_to_end/fixtures/6-crowns", lab / "exercises/6-crowns")
        silver = PLAIN.replace("Queen()", "Queen(loc.row() % 2 ? Crown::silver : Crown::gold)")
        self.assertEqual(self.grade(self.file("nqueens.cpp", silver), **launcher)["score"], 110)
        report = self.grade(COHORT / "right-plain", **launcher)
        self.assertEqual((report["score"], report["max_score"], report["mistake"]), (100, 110, "wrong-result"))
        # That it is not done must not cost a slip elsewhere its credit.
        self.assertEqual(self.grade(COHORT / "wrong-thrice-fingers", **launcher)["mark"], 70)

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
