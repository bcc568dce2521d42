"""Undefined behaviour is found, named and charged once, and harmless code is left alone."""

import re
from concurrent.futures import ThreadPoolExecutor

from harness import COHORT, EXPECTED, ROOT, UNDEFINED, Case, line_of, plain_with, run, scored_tests
from replay_log import run_in
from test_graded import report_of

IN_CHECK = "bool NQueens::locationIsOK(Location loc) const {"
HEADERS = "#include <array>\n#include <deque>\n#include <map>\n#include <stack>\n#include <string>\n#include <vector>"

FAULTS = [
    ("bool hit; if (hit) return false;", "unset-value", "hit is declared"),
    ("int seen[32]; if (seen[loc.col()] != 0) return false;", "unset-value", "seen"),
    ("int n; if (loc.row() > 0) n = 0; if (n > 0) return false;", "unset-value", "n is declared"),
    ("int* seen = new int[9]; bool hit = seen[3]; delete[] seen; if (hit) return false;", "unset-value", "allocated"),
    ("int hits; if (hits == 1) return false;", "unset-value", "hits is declared"),
    ("char cells[32][32]; if (cells[0][loc.col()] == 'Q') return false;", "unset-value", "cells is declared"),
    ("int hits = hits + 0; if (hits > 0) return false;", "unset-value", "hits"),
    ("auto all = board.allObjects(); Location last = all.back().location();", "bad-index", "all is empty"),
    ("std::stack<int> cols; cols.pop();", "bad-index", "cols is empty"),
    ("int* seen = new int(9); seen[loc.col()] = 1; delete seen;", "bad-index", "0 to 0"),
    ("int seen[4] = {}; seen[loc.col()] = 1;", "bad-index", r"seen\[4\].*0 to 3"),
    ("static bool seen[40][4]; seen[loc.row()][loc.col()] = true;", "bad-index", r"\[4\].*0 to 3"),
    ("int n = board.numRows(); int seen[n]; seen[loc.col() + 1] = 1;", "bad-index", "seen"),
    ("std::vector<bool> seen(3); seen[loc.col() - 1] = true;", "bad-index", r"seen\[-1\].*0 to 2"),
    ("std::vector<int> seen; seen.reserve(40); seen[loc.col()] = 1;", "bad-index", "empty"),
    ("std::array<int, 2> seen{}; seen[loc.col()] = 1;", "bad-index", "0 to 1"),
    ("std::string seen = \"ab\"; seen[loc.col()] = 'Q';", "bad-index", r"seen\[3\]"),
    ("int* seen = new int[2](); seen[loc.col()] = 1; delete[] seen;", "bad-index", "0 to 1"),
    ("int* n = new int(0); delete n; if (*n != 0) return false;", "freed-memory", "freed"),
    ("std::vector<int> v{0}; int& n = v[0]; v.resize(99); if (n != 0) return false;", "freed-memory", "freed"),
]
HARMLESS = [
    "int unused; int n; n = loc.row(); if (n < 0) return false;",
    "int seen[32]; for (int& each : seen) each = 0; if (seen[loc.col()]) return false;",
    "int seen[4] = {}; for (int* p = &seen[0]; p != &seen[4] && p != &(seen[4]); p++) *p = 1;",
    "int row = loc.row(), col = loc.col() + row; if (col < row) return false;",
    "std::map<int, int> seen; seen[-loc.col()]++;",
    'std::string name = "ab"; if (name[2] != 0) return false;',
    "int table[9] = {}; int* middle = table + 4; middle[-1] = 1;",
    "struct Pair { int a, b; } pair; pair.a = 0; Pair copy = pair; if (copy.a) return false;",
    "const auto& all = board.allObjects(); for (const auto& each : all) if (each.location() == loc) return false;",
]


class Faults(Case):
    def test_each_is_named_on_its_line_and_costs_ten(self):
        for statement, mistake, words in FAULTS:
            with self.subTest(statement):
                text = plain_with(statement, HEADERS, IN_CHECK)
                report = self.grade_text(text)
                self.assertEqual(
                    (report["mark"], report["mistake"], report.get("line")), (90, mistake, line_of(text, statement))
                )
                self.assertRegex(report["finding"]["happened"], words)

    def test_harmless_code_keeps_its_marks(self):
        for statement in HARMLESS:
            with self.subTest(statement):
                self.assert_full_marks(self.grade_text(plain_with(statement, HEADERS, IN_CHECK)))

    def test_several_are_charged_once(self):
        statements = " ".join(f"{{ {statement} }}" for statement, _, _ in FAULTS[::4])
        self.assertEqual(self.grade_text(plain_with(statements, HEADERS, IN_CHECK))["mark"], 90)

    def test_the_replay_and_the_hints_are_about_it(self):
        for case in [name for name in EXPECTED if name.startswith("wrong-ub-")]:
            with self.subTest(case):
                work = self.folder({"nqueens.cpp": (COHORT / case / "nqueens.cpp").read_text()})
                finding = self.grade(work)["finding"]
                self.nqlab("run", work, "--test", "failing", "--html", work / "replay.html")
                problem = run_in(work / "replay.html")["problem"]
                self.assertEqual(problem["paragraphs"][0]["text"], finding["happened"])
                self.assertEqual(problem["place"]["line"], finding["line"])
                self.assertIn("Hint 1 of 3", self.nqlab("hint", work).stdout)


class Valgrind(Case):
    """A plain build under valgrind is the judge. It cannot see an index outside a fixed array, so the
    compiler's own checks of indexes are on too."""

    FLAGS = ["-std=c++20", "-g", "-w", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=bounds", f"-I{ROOT / 'student'}"]
    COMPLAINT = r"uninitialised|Invalid (read|write)|out of bounds|Assertion '__n < "

    def complains(self, case, size):
        """None if a plain build of it fails."""
        program = self.tmp / case
        program.with_suffix(".cpp").write_text(
            f'#include "nqueens.cpp"\n#undef main\n#include "{ROOT}/student/main.cpp"\n'
        )
        sources = [program.with_suffix(".cpp"), self.tmp / "grid.o", self.tmp / "terminal_display.o"]
        if run("g++", f"-I{COHORT / case}", *self.FLAGS, "-Dmain=unused", *sources, "-o", program).returncode != 0:
            return None
        valgrind = ["valgrind", "-q", "--exit-on-first-error=yes", "--error-exitcode=9"]
        done = run(*valgrind, program, size, errors="replace", cwd=self.tmp)
        return re.search(self.COMPLAINT, done.stderr) is not None

    def verdicts(self, case):
        """Whether nqlab accuses it, and whether valgrind does on the board that nqlab names."""
        report = report_of(case)
        self.assertEqual(report["status"], "graded", case)
        findings = [test["finding"] for test in scored_tests(report).values() if test["finding"]]
        if any(finding["mistake"] in ["endless-loop", "endless-recursion", "out-of-memory"] for finding in findings):
            return False, None
        found = [finding for finding in findings if finding["mistake"] in UNDEFINED]
        size = re.search(r"board of (\d+)", found[0]["tried"])[1] if found else 6
        crashes = any(finding["mistake"] in ["crash", "missing-return"] for finding in findings)
        return bool(found), None if crashes and not found else self.complains(case, size)

    def test_it_agrees_over_the_cohort(self):
        given = [ROOT / "student/grid/grid.cpp", ROOT / "student/display/terminal_display.cpp"]
        self.succeed("g++", *self.FLAGS, "-c", *given, cwd=self.tmp)
        cases = [name for name, case in EXPECTED.items() if "status" not in case]
        with ThreadPoolExecutor(2) as pool:
            verdicts = {case: pair for case, pair in zip(cases, pool.map(self.verdicts, cases)) if pair[1] is not None}
        self.assertEqual({case: pair for case, pair in verdicts.items() if pair[0] != pair[1]}, {})
        self.assertGreater(len(verdicts), 0.7 * len(cases))
        self.assertGreaterEqual(sum(accused for accused, _ in verdicts.values()), 5)
