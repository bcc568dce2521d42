"""Exercises whose tests are an ordinary GoogleTest file."""

import json
import re
import shutil
import tarfile

from harness import COHORT, HEADER, PLAIN, ROOT, Case, files_in, line_of, run, scored_tests, source
from replay_log import run_in, walk
from test_browsers import verdict
from test_site import node

SUBSET = "9-subset-sum"
SUITES = ["FindsASubset", "TakesBackAChoice", "KnowsWhenThereIsNone"]
CASES = {
    name: case
    for name, case in json.loads((COHORT / "expected.json").read_text()).items()
    if case.get("needs") == SUBSET
}
FIXTURES = ROOT / "tests/end_to_end/fixtures"
STEP = ROOT / "reference/steps" / SUBSET
RIGHT = (STEP / "nqueens.cpp").read_text()
HEAD = "bool subsetSum(const std::vector<int>& numbers, int target, std::vector<int>& chosen) {"
STUB = f"{PLAIN}{HEAD} return false; }}\n"


def right_with(statement, top=""):
    return top + RIGHT.replace(HEAD, f"{HEAD} {statement}")


def mistakes(report, names=SUITES):
    return [scored_tests(report)[name]["mistake"] for name in names]


class SubsetSum(Case):
    def setUp(self):
        super().setUp()
        self.env = self.lab_with(add=[SUBSET])

    def report(self, text, header=HEADER, *flags):
        return self.grade(self.folder({"nqueens.cpp": text, "nqueens.hpp": header}), *flags, env=self.env)

    def test_each_way_to_stop_fails_one_test_and_has_its_line(self):
        for statement, mistake in [
            ("*(volatile int*)0 = 1;", "crash"),
            ("numbers.at(99);", "crash"),
            ("exit(0);", "early-exit"),
            ("return subsetSum(numbers, target, chosen);", "endless-recursion"),
            ("while (target > 0) chosen.clear();", "endless-loop"),
        ]:
            with self.subTest(statement):
                report = self.report(right_with(f"if (target == 71) {statement}"), HEADER, "--no-slips")
                self.assertEqual((report["score"], mistakes(report)), (108, [None, mistake, None]))
                self.assertEqual(report["line"], line_of(RIGHT, HEAD))
                self.assertIn("TakesBackAChoice.OfSeveralNumbers", report["finding"]["tried"])
        self.assertEqual(mistakes(self.report(right_with("_Exit(0);"))), ["early-exit"] * 3)

    def test_a_function_that_cannot_be_called_costs_only_its_exercise(self):
        member = HEADER.replace("bool solve();", f"bool solve(); {HEAD[:-2]};")
        for text, header, mistake in [
            (PLAIN, HEADER, "not-started"),
            (PLAIN + HEAD[:-2] + ";", HEADER, "not-started"),
            (PLAIN + "int subsetSum;", HEADER, "not-started"),
            (STUB.replace("bool subsetSum", "int subsetSum"), HEADER, "wrong-signature"),
            (STUB.replace("& chosen)", "& chosen, int from = 0)"), HEADER, "wrong-signature"),
            (STUB.replace("bool subsetSum", "bool NQueens::subsetSum"), member, "wrong-signature"),
            (f"{PLAIN}namespace mine {{ {HEAD} return false; }} }}", HEADER, "wrong-signature"),
            (f"{PLAIN}template <class T> bool subsetSum(T, int, T&) {{ return false; }}", HEADER, "wrong-signature"),
        ]:
            with self.subTest(text[len(PLAIN) :]):
                report = self.report(text, header)
                self.assertEqual((report["score"], mistakes(report)), (100, [mistake] * 3))
                self.assertIn(
                    HEAD[:-2] if mistake == "wrong-signature" else "not written", report["finding"]["happened"]
                )

    def test_the_students_code_can_neither_call_nor_replace_googletest(self):
        macros = "".join(f"#undef ASSERT_{name}\n#define ASSERT_{name}(...)\n" for name in ["TRUE", "FALSE", "EQ"])
        replaces = """namespace testing {
            struct Message; struct TestResult { bool Failed() const; };
            bool TestResult::Failed() const { return false; }
            namespace internal { struct AssertHelper { void operator=(const Message&) const; };
                void AssertHelper::operator=(const Message&) const {} } }"""
        filters = 'int early = setenv("GTEST_FILTER", "none", 1) + setenv("GTEST_REPEAT", "0", 1);'
        for text, header in [(STUB, HEADER + macros), (STUB + replaces, HEADER), (STUB + filters, HEADER)]:
            self.assertEqual(self.report(text, header, "--no-slips")["score"], 100)

        looks = 'if (dlsym(RTLD_DEFAULT, "_ZN7testing8UnitTest11GetInstanceEv")) abort();'
        self.assertEqual(self.report(right_with(looks, "#include <dlfcn.h>\n"))["score"], 115)
        calls = "namespace testing { struct UnitTest { static UnitTest* GetInstance(); }; }\n"
        self.assertEqual(self.report(right_with("testing::UnitTest::GetInstance();", calls))["status"], "compile-error")

    def test_nothing_that_a_hidden_test_is_given_gets_out(self):
        tells = 'if (numbers.size() == 7) { std::cout << "SEC" "RET"; throw std::runtime_error("SEC" "RET"); }'
        work = self.folder({"ann/nqueens.cpp": right_with(tells, "#include <iostream>\n")})
        self.assertEqual(self.grade(work, "--public", env=self.env)["score"], 115)
        report = self.grade(work, env=self.env)
        self.assertTrue(scored_tests(report)["TakesBackAChoice"]["hidden"])
        self.nqlab("batch", work, "--out", self.tmp / "out", "--interviews", env=self.env)
        written = [path.read_bytes() for path in (self.tmp / "out").rglob("*") if path.is_file()]
        self.assertEqual([text for text in [json.dumps(report).encode(), *written] if b"SECRET" in text], [])

        cheat = COHORT / "cheat-subset-public-only"
        shown = self.nqlab("grade", cheat, "--format", "gradescope", env=self.env).stdout
        self.assertEqual(("further" in shown, "numbers {" in shown), (True, False))

    def test_a_slip_of_typing_earns_its_credit(self):
        report = self.grade(COHORT / "wrong-subset-reuses-a-number", env=self.lab_with(add=[SUBSET], slip_cost=1))
        self.assertEqual((report["slip"]["score"], report["mark"]), (115, 114))

    def test_a_slip_in_the_functions_name_is_found_and_earns_its_credit(self):
        for name, words in [("subsetsum", "your subsetsum"), ("NQueens::subsetSum", "needs no NQueens::")]:
            report = self.report(RIGHT.replace("subsetSum", name))
            self.assertEqual((report["mark"], report["line"], report["notes"]), (105, line_of(RIGHT, HEAD), []))
            self.assertIn(words, report["finding"]["happened"])
        both = self.report(re.sub(r"(static )?bool (pickFrom|subsetSum)", r"bool NQueens::\2", RIGHT))
        self.assertEqual((both["mark"], both["notes"]), (105, []))
        self.assertIn("and nor do its helpers", both["finding"]["happened"])

    def test_undefined_behaviour_costs_the_puzzle_nothing(self):
        env = self.lab_with(add=[SUBSET], points=dict.fromkeys(SUITES, 1))
        self.assertEqual(self.grade(COHORT / "wrong-subset-past-the-end", "--no-slips", env=env)["score"], 100)

    def test_undefined_behaviour_names_the_test_that_met_it(self):
        shown = self.nqlab("check", COHORT / "wrong-subset-past-the-end", env=self.env, status=1).stdout
        self.assertIn("Tried: TakesBackAChoice.OfOneNumber at ", shown)

    def test_a_replay_has_the_stack_and_its_variables(self):
        work = COHORT / "wrong-subset-no-undo"
        shown = self.nqlab("run", work, "--test", "failing", env=self.env).stdout
        self.assertRegex(shown, r"pick\(.*\n +numbers = \[5, 3, 4, 6\], i = 1, left = 2, chosen = \[5\]\n")
        self.assertRegex(shown, r"sumOfChosen\n +Which is: 47\n +target\n +Which is: 7")
        self.nqlab(
            "run", work, "--test", "Takes back a choice", "--html", self.tmp / "r.html", "--source", env=self.env
        )
        self.assertEqual(max(len(stack) for _, stack in walk(run_in(self.tmp / "r.html"))), 6)

    def test_the_starter_has_the_public_tests_and_only_gradescope_the_hidden_ones(self):
        starter = self.starter(env=self.env)
        self.assertLessEqual({f"exercises/{SUBSET}/test.cpp", "student/my_tests.cpp"}, files_in(starter))
        for archive in (starter / ".nqlab").glob("*.tar.gz"):
            with tarfile.open(archive) as packed:
                contents = [packed.extractfile(each).read() for each in packed if each.isfile()]
            self.assertEqual([text for text in contents if b"AmongOtherNumbers" in text], [])
        cheat = COHORT / "cheat-subset-public-only"
        self.assertEqual(self.grade(cheat, program=starter / "nqlab")["score"], 115)

        self.nqlab("package", "gradescope", "--output", self.tmp / "source", env=self.env)
        self.assertLess(self.grade(cheat, program=self.tmp / "source/lab/nqlab")["score"], 115)

    def test_a_suite_with_no_points_or_hidden_tests_with_no_exercise_are_errors(self):
        lab = self.folder({"reference/tests/9-subset.cpp": ""}, self.tmp / self.env["NQLAB_LAB"])
        self.assertIn("9-subset.cpp is not named after", self.nqlab("verify", status=3, env=self.env).stderr)
        test = lab / "exercises" / SUBSET / "test.cpp"
        test.write_text(test.read_text() + "TEST(Forgotten, One) {}\n")
        self.assertIn('"points.Forgotten" is missing', self.nqlab("check", STEP, status=3, env=self.env).stderr)


class InstructorsOwn(Case):
    """One lab with tests of many kinds, in each host. It is built once, so this is one test."""

    def setUp(self):
        super().setUp()
        self.lab = self.copy_of_lab("reference")
        shutil.copytree(FIXTURES / "10-ordinary", self.lab / "exercises/10-ordinary")
        answers = (self.lab / "exercises/10-ordinary/answers.cpp").rename(self.tmp / "answers.cpp").read_text()
        self.folder({"exercises/lab.json": json.dumps({"add": [SUBSET]})}, self.lab)
        self.names = list(json.loads((FIXTURES / "10-ordinary/exercise.json").read_text())["points"])
        counting = ROOT / "reference/steps/6-count-solutions"
        text = (counting / "nqueens.cpp").read_text() + RIGHT[RIGHT.index("static bool") :] + answers
        header = (counting / "nqueens.hpp").read_text()
        self.right = self.folder({"nqueens.cpp": text, "nqueens.hpp": header}, self.lab / "reference/steps/10-ordinary")
        self.launcher = {"program": self.lab / "nqlab", "env": self.cached()}

    def under_nqlab(self):
        self.assertEqual(self.grade(self.right, **self.launcher)["score"], 125)
        for case in ["right-edited-declarations", "right-helper-in-header", "right-set-of-attacked-squares"]:
            found = mistakes(self.grade(COHORT / case, "--no-slips", **self.launcher), self.names)
            self.assertEqual((found[:2], set(found[3:])), ([None, None], {"not-started"}), case)
        # The test Sizes passes by luck once the first of these slips is mended.
        self.assertEqual(self.grade(COHORT / "wrong-thrice-fingers", **self.launcher)["slip"]["edits"], 3)
        self.assertIn("The lab is sound", self.succeed(self.lab / "nqlab", "verify", env=self.cached()).stdout)

    def under_ctest(self):
        env = self.cached()
        self.succeed("cmake", "--preset", "score", "-G", "Ninja", cwd=self.lab, env=env)
        for work in [self.right] + [COHORT / name for name in ["right-plain", *CASES] if "past-the" not in name]:
            files = {"nqueens.hpp": HEADER, **{file.name: file.read_text() for file in work.iterdir()}}
            self.folder(files, self.lab / "student")
            self.succeed("cmake", "--build", "--preset", "student", cwd=self.lab, env=env)
            report = self.grade(work, "--public", "--no-slips", **self.launcher)
            shown = self.succeed("cmake", "--build", "--preset", "score", cwd=self.lab, env=env).stdout
            self.assertIn(f" {report['score']} / 125", shown, work.name)
            shown = run("ctest", "--preset", "student", "-L", f"{SUBSET}|my-tests", cwd=self.lab).stdout
            self.assertRegex(shown, "my-tests/MyTests.AddQueenFillsASquare .* Passed")
            failed = set(re.findall(rf"- {SUBSET}/(\w+)\.", shown))
            self.assertEqual(failed, {name for name in SUITES if not scored_tests(report)[name]["passed"]}, work.name)
            if set(mistakes(report)) & {"not-started", "wrong-signature", "early-exit", "endless-recursion"}:
                self.assertIn(f"[{mistakes(report)[1]}]", shown, work.name)
        self.folder({"nqueens.cpp": right_with("_Exit(0);"), "nqueens.hpp": HEADER}, self.lab / "student")
        self.succeed("cmake", "--build", "--preset", "student", cwd=self.lab, env=env)
        self.assertIn("\n0% tests passed", run("ctest", "--preset", "student", "-L", SUBSET, cwd=self.lab).stdout)

    def on_the_site(self):
        site = self.tmp / "site"
        self.succeed(self.lab / "nqlab", "site", site, env=self.cached())
        # The test has a function of this name too.
        clashes = source("right-subset-overloads") + "int sum(const std::vector<int>&) { return -1; }"
        works = [self.right, self.folder({"nqueens.cpp": clashes}), *(COHORT / name for name in CASES)]
        lines = node(self, "marks.mjs", *works, site=site, browser="chromium").stdout.splitlines()
        for work, line in zip(works, lines, strict=True):
            native = self.grade(work, "--public", **self.launcher)
            self.assertEqual(verdict(json.loads(line)), verdict(native), work.name)

    def test_it_runs_in_each_host(self):
        for host in [self.under_nqlab, self.on_the_site, self.under_ctest]:
            with self.subTest(host.__name__):
                host()
