"""The site gives the marks, the line and the slip that `nqlab grade` gives, in each browser."""

import json
import os
import re
import shutil
import unittest

from harness import ALL_CASES, COHORT, EXPECTED, HEADER, NQLAB, PLAIN, Case, plain_with, run, scored_tests, source
from test_graded import report_of
from test_site import FULL_LAB, FULL_SITE, SITE, node
from webkit import scores_in_webkit

SAMPLE = [
    "right-plain",
    "right-helper-in-header",
    "right-qualified-calls",
    "right-shift-jis-comment",
    "stage-2",
    "wrong-calls-exit",
    "wrong-divides-by-zero",
    "wrong-eats-memory",
    "wrong-endless-loop",
    "wrong-endless-recursion",
    "wrong-function-deleted",
    "wrong-isempty-offboard",
    "wrong-no-undo",
    "wrong-base-greater",
    "wrong-design-calls-row-minus-one",
    "wrong-thrice-fingers",
    "wrong-syntax-vector-no-std-and-length",
    "wrong-syntax-semicolon-ok",
    "wrong-syntax-pasted-signature",
    "wrong-count-is-eight",
    "wrong-remove-left-empty",
    "wrong-ub-array-of-eight",
    "wrong-ub-negative-index",
    "wrong-ub-reference-into-temporary",
    "wrong-ub-unset-counter",
]
# The page cannot catch an exception, and warns of that.
CATCHES = {"right-throws-on-success"}
# clang gives the line, where g++ gives only the function.
MORE_EXACT = {"cheat-top-row": {"line": 12}}

# Every header of C++20 but <format>, which g++ 12 lacks; and those that C++20 dropped but compilers keep.
CPP_HEADERS = """
    algorithm any array atomic barrier bit bitset charconv chrono codecvt compare complex concepts
    condition_variable coroutine deque exception execution filesystem forward_list fstream functional future
    initializer_list iomanip ios iosfwd iostream istream iterator latch limits list locale map memory
    memory_resource mutex new numbers numeric optional ostream queue random ranges ratio regex scoped_allocator
    semaphore set shared_mutex source_location span sstream stack stdexcept stop_token streambuf string
    string_view strstream syncstream system_error thread tuple type_traits typeindex typeinfo unordered_map
    unordered_set utility valarray variant vector version
""".split()
C_HEADERS = """
    assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign stdarg
    stdbool stddef stdint stdio stdlib string tgmath time uchar wchar wctype
""".split()
HEADERS = CPP_HEADERS + [f"c{name}" for name in C_HEADERS] + [f"{name}.h" for name in C_HEADERS]


def includes(headers):
    return "".join(f"#include <{header}>\n" for header in headers)


def verdict(report):
    """What the two hosts must agree on. The compilers' own words differ."""
    tests = scored_tests({"exercises": [], **report})
    keys = ["status", "score", "mark", "mistake", "file", "line", "slip"]
    return {**{key: report.get(key) for key in keys}, "tests": {name: test["mistake"] for name, test in tests.items()}}


class Agreement:
    def assert_agree(self, works, site=SITE, env=None):
        """Returns the page's reports."""
        lines = node(self, "marks.mjs", *works, site=site, browser=self.browser).stdout.splitlines()
        reports = [json.loads(line) for line in lines]
        for work, report in zip(works, reports, strict=True):
            with self.subTest(work.name):
                is_graded = work.parent == COHORT and work.name in EXPECTED and env is None
                native = report_of(work.name) if is_graded else self.grade(work, "--public", env=env)
                expected = verdict(native) | MORE_EXACT.get(work.name, {})
                self.assertEqual(verdict(report), expected)
        return reports

    def test_the_cohort(self):
        if ALL_CASES:
            works = sorted(each for each in COHORT.iterdir() if each.is_dir() and each.name not in CATCHES)
            reports = self.assert_agree(works, FULL_SITE, {"NQLAB_LAB": str(FULL_LAB)})
        else:
            reports = self.assert_agree([COHORT / name for name in SAMPLE])
        self.assertLessEqual({"graded", "compile-error"}, {report["status"] for report in reports if report["slip"]})

    def test_every_standard_header(self):
        uses = "bitset<4> bits; list<int> items; valarray<int> sums; regex pattern; cout << 1.0L;"
        sources = {
            "together": includes(HEADERS) + PLAIN,
            "bits": plain_with(uses, top="\n#include <bits/stdc++.h>\nusing namespace std;"),
        }
        if ALL_CASES and self.browser == "chromium":  # the compiler is the same in every browser
            sources.update({header: includes([header]) + PLAIN for header in HEADERS})
        works = [self.folder({"nqueens.cpp": text}, self.tmp / name) for name, text in sources.items()]
        self.assertEqual({report["score"] for report in self.assert_agree(works)}, {100})

    def test_a_helpers_contract_is_judged_alike(self):
        text = plain_with(
            "return search(*this, 0);",
            top="""bool search(NQueens& q, int row) {
                if (row == q.numQueens()) return true;
                for (int col = 0; col < q.numQueens(); col++) {
                    if (!q.locationIsOK({row, col})) continue;
                    q.addQueen({row, col});
                    if (search(q, row + 1)) return true; else q.removeQueen({row, col});
                }
                return false;
            }""",
        )
        works = [self.folder({"nqueens.cpp": text}), COHORT / "wrong-design-lambda-removes-callers-queen"]
        self.assertEqual([report["score"] for report in self.assert_agree(works)], [100, 75])

    def test_a_changed_return_type_costs_nothing_and_a_missing_function_is_named(self):
        changed = {
            "nqueens.cpp": PLAIN.replace("void NQueens::removeQueen", "bool NQueens::removeQueen").replace(
                "board.remove(loc);", "board.remove(loc); return true;"
            ),
            "nqueens.hpp": HEADER.replace("void removeQueen", "bool removeQueen"),
        }
        right, deleted = self.assert_agree([self.folder(changed), COHORT / "wrong-function-deleted"])
        self.assertEqual(right["score"], 100)
        self.assertIn("never defines NQueens::removeQueen(Location).", deleted["finding"]["happened"])

    def test_a_slip_is_found_behind_many_headers(self):
        names = ["wrong-base-greater", "wrong-syntax-semicolon-ok"]
        works = [self.folder({"nqueens.cpp": includes(["bits/stdc++.h"]) + source(name)}) for name in names]
        self.assertEqual([report["slip"]["score"] for report in self.assert_agree(works)], [100, 100])


class Chromium(Agreement, Case):
    browser = "chromium"


@unittest.skipUnless(shutil.which("firefox-esr"), "firefox-esr is not installed")
class Firefox(Agreement, Case):
    browser = "firefox"


@unittest.skipUnless(
    shutil.which("WebKitWebDriver") and os.environ.get("DISPLAY"), "needs webkit2gtk-driver and a display"
)
class WebKit(Case):
    def test_the_sample(self):
        works = [COHORT / name for name in SAMPLE]
        for work, shown in zip(works, scores_in_webkit(SITE, works), strict=True):
            with self.subTest(work.name):
                report = self.grade(work, "--public")
                checked = run(NQLAB, "check", work).stdout
                self.assertIn(re.search(r"Well done|Next|Fix this first: [^(\n]*\w", checked)[0], shown)
                if report["status"] == "graded":
                    self.assertIn(f"Score {report['score']} / 100", shown)
