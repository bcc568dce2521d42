"""Grades the cohort once, and leaves what is said of each case for the other tests: see grade_once.cpp."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

from harness import BUILD, COHORT, EXPECTED, Case

GRADED = BUILD / "graded"


def report_of(case):
    """What `nqlab grade --public` gives."""
    return json.loads((GRADED / case / "report.json").read_text())


class Grading:
    def test_the_cohort(self):
        shutil.rmtree(GRADED, ignore_errors=True)
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda case: self.grade_once(COHORT / case, GRADED / case, *self.runs), EXPECTED))

        case = "wrong-base-greater"
        self.assertEqual(report_of(case), self.grade(COHORT / case, "--public"))
        self.assertEqual((GRADED / case / "4.txt").read_text(), self.nqlab("run", COHORT / case, "-n", 4).stdout)


class Texts(Grading, Case):
    runs = ["4.txt"]


class Pages(Grading, Case):
    runs = ["4.html", "4.txt", "8.html"]
