"""An instructor's own copy of the lab, built by the launcher."""

import re
import shutil

from harness import COHORT, PLAIN, ROOT, Case, run, source


class OwnCopy(Case):
    def test_adding_the_manuals_exercise_and_deleting_the_reference(self):
        lab = self.copy_of_lab("reference")
        launcher = {"program": lab / "nqlab", "env": self.cached()}
        self.assertEqual(self.grade(lab / "student", **launcher)["max_score"], 100)

        manual = (ROOT / "docs/customising.md").read_text()
        files = dict(re.findall(r"`(exercises/6-[\w/.-]+)`:\n\n```\w+\n(.*?)```", manual, re.S))
        self.assertEqual(len(files), 2)
        self.folder(files, lab)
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
        mocks = self.folder({
            "dpkg-query": '#!/bin/sh\ncase "$*" in *libfmt-dev*) exit 1;; *) printf installed;; esac\n',
            "apt-get": f'#!/bin/sh\necho "$@" >>{log}\nexit 100\n',
            "sudo": '#!/bin/sh\nexec "$@"\n'})
        for mock in mocks.iterdir():
            mock.chmod(0o755)
        done = run(self.copy_of_lab() / "nqlab", "grade", env={"PATH": f"{mocks}:/usr/bin:/bin"})
        self.assertEqual((done.returncode, done.stdout), (3, ""))
        self.assertRegex(done.stderr, "installed with apt: libfmt-dev\n.*could not install")
        self.assertRegex(log.read_text(), "update\n.*install .* libfmt-dev\n")
