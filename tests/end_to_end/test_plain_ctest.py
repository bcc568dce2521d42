"""The student's path with no launcher: CMake, CTest and a debugger."""

import os
import re
import resource
import subprocess

from harness import ALL_CASES, COHORT, EXPECTED, HEADER, UNDEFINED, WHOLE_PUZZLES, Case, run, scored_tests, source

# Each style that the two runners could differ on. With ALL_CASES the whole cohort is used.
SAMPLE = [
    "stage-2-solve-adds-first",
    "stage-4",
    "right-adds-then-counts",
    "right-leftover-main",
    "right-remembers-columns",
    "right-static-size",
    "right-recursive-helper",
    "wrong-extra-field",
    "wrong-no-undo",
    "wrong-one-diagonal",
    "wrong-result-ignored",
    "wrong-not-recursive",
    "wrong-remove-empty",
    "wrong-semicolon-after-if",
    "wrong-solve-from-one",
]

# docs/student.md lists the same exceptions.
DIFFERENT = {
    "wrong-design-lambda-removes-callers-queen",
    "right-qualified-calls",
    "right-edited-declarations",
    "right-tables-sized-in-solve",
    "right-marks-when-accepting",
    "right-sleeps-to-animate",
    "right-set-of-attacked-squares",
    "right-shift-jis-comment",
    "right-windows-console",
    "cheat-top-row",
}
# When one of these is wrong, nqlab tries a failing test again with a right one in its place.
HAVE_STAND_INS = {"numQueens", "removeQueen", "solve"}

ABNORMAL = {"endless-loop", "endless-recursion", "crash", "missing-return", "early-exit", "out-of-memory", *UNDEFINED}


def limit_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


class PlainCTest(Case):
    def setUp(self):
        super().setUp()
        self.lab = self.copy_of_lab()
        self.build = self.lab / "build-student"

    def configure(self, *flags):
        self.succeed("cmake", "--preset", "student", "-G", "Ninja", *flags, cwd=self.lab, env=self.cached())

    def build_with(self, case):
        files = {"nqueens.hpp": HEADER.encode(), **{file.name: file.read_bytes() for file in (COHORT / case).iterdir()}}
        if (self.lab / "student/nqueens.hpp").read_bytes() == files["nqueens.hpp"]:
            del files["nqueens.hpp"]  # so that less is rebuilt
        self.folder(files, self.lab / "student")
        self.succeed("cmake", "--build", self.build, env=self.cached())

    def ctest(self, *flags):
        return run("ctest", "--output-on-failure", "-j2", *flags, cwd=self.build, preexec_fn=limit_memory)

    def test_the_skeleton_and_the_ways_to_look_at_it(self):
        self.configure()
        self.assertNotEqual(self.ctest("-L", "5-diagonals").returncode, 0, "nothing is built yet")
        self.assertNotIn("warning", self.succeed("cmake", "--build", self.build, env=self.cached()).stdout)
        shown = self.succeed(self.build / "nqueens").stdout
        self.assertEqual((shown.count(" . "), "Q " in shown, "\x1b" in shown), (64, False, False))
        self.assertIn("from 1 to 32", self.succeed(self.build / "nqueens", "x", status=2).stderr)
        self.assertEqual(self.ctest("-L", "0-setup").returncode, 0)
        self.assertNotEqual(run("ctest", "--preset", "student", "-L", "typo", cwd=self.lab).returncode, 0)
        stopped = run(
            "gdb",
            "-batch",
            "-ex",
            "break NQueens::locationIsOK",
            "-ex",
            "run",
            "-ex",
            "frame",
            self.build / "exercises/test-5-diagonals",
        ).stdout
        self.assertRegex(stopped, r"Breakpoint 1, NQueens::locationIsOK .*nqueens.cpp:\d+")

        for case, words in [
            ("wrong-calls-exit", "[early-exit]"),
            ("wrong-null-pointer", "[crash]"),
            ("wrong-endless-recursion", "placeQueen(0) -> "),
            ("wrong-ub-negative-index", "Assertion"),
            ("wrong-solve-from-one", "Think: Which call must solve make"),
            ("right-qualified-calls", "NQueens::"),
        ]:
            self.build_with(case)
            done = self.ctest("-R", "TriesColumnAfterColumn.4x4|SolvesSmallBoards.4x4")
            self.assertNotEqual(done.returncode, 0)
            self.assertIn(words, done.stdout)

        # It must be stopped well before this test's own limit of 2 GiB.
        self.build_with("wrong-eats-memory")
        spare = {"preexec_fn": limit_memory, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen([self.build / "exercises/test-5-diagonals"], **spare) as test:
            self.assertIn("[out-of-memory]", test.stdout.read())
            self.assertLess(os.wait4(test.pid, 0)[2].ru_maxrss, 1 << 20, "kilobytes")

    def test_ctest_and_nqlab_agree(self):
        self.configure()
        cases = SAMPLE
        if ALL_CASES:
            cases = [
                name
                for name, expected in EXPECTED.items()
                if name not in DIFFERENT and expected.get("mistake") not in ABNORMAL and "status" not in expected
            ]
        for case in cases:
            with self.subTest(case):
                self.build_with(case)
                shown = self.ctest().stdout
                failed = set(re.findall(r"\d+ - [\w-]+/(\w+)\.\w+ \(", shown))
                report = self.grade(COHORT / case, "--public", "--no-slips")
                failures = {name: test for name, test in scored_tests(report).items() if not test["passed"]}
                # CTest has no stand-in for these two functions, so its searches fail as well.
                if {"NumQueensIsTheBoardSize", "RemoveQueenTakesOneQueenOff"} & set(failures):
                    self.assertLessEqual(set(failures), failed)
                else:
                    self.assertEqual(failed, set(failures))
                self.assertRegex(shown, r"tests failed out of \d\d")
                for name, test in failures.items():
                    # With no source to read, CTest names only the function that spoils a whole puzzle.
                    if name not in WHOLE_PUZZLES or test["finding"]["function"] not in HAVE_STAND_INS:
                        self.assertIn(test["finding"]["happened"], " ".join(shown.split()))
                self.assertNotIn("./nqlab", shown)

    def test_the_score_fits_one_screen_in_a_handout(self):
        handout = self.starter("hand out [1]")
        self.succeed("cmake", "--preset", "score", "-G", "Unix Makefiles", cwd=handout, env=self.cached())
        for case, words in [
            ("stage-0", "Next: 1-add-remove"),
            ("wrong-one-diagonal", "Fix this first: A diagonal is missed"),
            ("wrong-null-pointer", "Fix this first: The code crashes"),
            ("right-debug-prints", "Well done"),
            ("wrong-endless-loop", "Fix this first: The code runs too long"),
            ("right-never-shows", "one thing is missing"),
        ]:
            self.folder({"nqueens.cpp": source(case)}, handout / "student")
            shown = self.succeed("cmake", "--build", "--preset", "score", cwd=handout, env=self.cached()).stdout
            building, shown = shown[: shown.index("N Queens  [")], shown[shown.index("N Queens  [") :]
            self.assertTrue(case == "stage-0" or len(building.splitlines()) <= 6, building)
            self.assertIn(f" {self.grade(COHORT / case, '--public')['score']} / 100", shown)
            self.assertIn(words, shown)
            self.assertNotIn("nqlab", shown)
            self.assertLessEqual(len(shown.splitlines()), 24)

    def test_the_manuals_commands_under_a_multi_configuration_generator(self):
        starter = self.starter()
        self.folder({"student/nqueens.cpp": source("right-plain")}, starter)
        env = {**self.cached(), "CMAKE_GENERATOR": "Ninja Multi-Config"}
        manual = (starter / "docs/student.md").read_text().split("## CMake and CTest")[1]
        commands = re.findall(r"^((?:cmake|ctest|build-student/)[^#\n]*)", manual, re.M)
        commands += re.findall(r"`(cmake -B build|cmake --build build|ctest --test-dir [^`]*)`", manual)
        commands += re.findall(r"--args (.*)", manual)
        self.assertEqual(len(commands), 9)
        for command in commands:
            shown = self.succeed("bash", "-c", command.replace("--delay 300", ""), cwd=starter, env=env).stdout
            if command.startswith("ctest"):
                self.assertRegex(shown, r"100% tests passed.* out of \d\d")

        with self.subTest("an update takes effect with the next build"):
            self.nqlab("handout", "--update", starter, env=self.lab_with(drop=["5-diagonals"]))
            self.assertIn(
                " 70 / 70", self.succeed("cmake", "--build", "--preset", "score", cwd=starter, env=env).stdout
            )

    def test_googletest_can_be_built_from_source(self):
        self.configure(
            "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON", "-DFETCHCONTENT_SOURCE_DIR_GOOGLETEST=/usr/src/googletest"
        )
        self.succeed("cmake", "--build", self.build, "--target", "test-0-setup", env=self.cached())
        self.assertTrue((self.build / "lib/libgtest.a").exists())
        self.assertEqual(self.ctest("-L", "0-setup").returncode, 0)
