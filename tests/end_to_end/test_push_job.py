"""The students' workflow builds the grader in its own way, and then keeps only the programs."""

import json
import re
import shutil

from harness import COHORT, Case, source


class PushJob(Case):
    def test_its_grader_gives_the_usual_report(self):
        starter = self.tmp / "starter"
        self.nqlab("handout", starter)
        workflow = (starter / ".github/workflows/grade.yml").read_text()
        build = " && ".join(re.findall(r"^ +(cmake .*)", workflow, re.M))
        (grade,) = re.findall(r"run: (build/.*)", workflow)
        self.succeed("bash", "-c", build, cwd=starter, env=self.cached())
        built = {path.name for path in (starter / "build").rglob("*.a")}
        self.assertEqual(built, {"libwhole-engine.a", "libhost-confine.a"})

        cached = re.findall(r"^ +build/([\w-]+)$", workflow, re.M)
        for path in (starter / "build").iterdir():
            if path.name not in cached:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        for case in ["right-plain", "wrong-base-greater", "wrong-syntax", "wrong-endless-loop"]:
            self.folder({"student/nqueens.cpp": source(case)}, starter)
            self.succeed("bash", "-c", grade, cwd=starter)
            self.assertEqual(json.loads((starter / "score.json").read_text()), self.grade(COHORT / case, "--public"))
