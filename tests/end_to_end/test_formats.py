"""The report's formats, and the exit statuses."""

import hashlib
import json

from harness import COHORT, PLAIN, ROOT, Case, plain_with, scored_tests, source

HOSTILE = plain_with(r'throw std::runtime_error("\x1b[2J <b>50%</b>\n::error::x ##[error]y");')


class Json(Case):
    def test_the_contract(self):
        report = self.grade(COHORT / "wrong-one-diagonal")
        self.assertEqual(
            [report[key] for key in ["schema", "status", "score", "max_score", "mistake"]],
            ["nqlab/score/1", "graded", 84, 100, "missed-diagonal"],
        )
        self.assertEqual(report["source_sha256"], hashlib.sha256(source("wrong-one-diagonal").encode()).hexdigest())
        self.assertEqual(
            [(e["id"], e["max_score"]) for e in report["exercises"]],
            [
                ("0-setup", 0),
                ("1-add-remove", 15),
                ("2-recursion", 15),
                ("3-backtracking", 25),
                ("4-columns", 15),
                ("5-diagonals", 30),
            ],
        )
        test = scored_tests(report)["RefusesUpRightDiagonal"]
        self.assertEqual((test["file"], test["line"], test["score"], test["max_score"]), ("nqueens.cpp", 31, 0, 8))
        self.assertRegex(
            test["message"], r"(?s)\(1, 0\).*\(0, 1\).*\[\?\].*Expected.*--test .Refuses up right diagonal"
        )
        self.assertEqual(report["finding"], test["finding"])
        self.assertEqual(
            [report["finding"]["board"][key] for key in ["size", "pieces", "marked", "attacker"]],
            [4, [[0, 1]], [1, 0], [0, 1]],
        )

    def test_a_graders_fault_is_no_zero(self):
        broken = {"TMPDIR": str(self.tmp / "missing")}
        report = self.grade(ROOT / "student", env=broken, status=3)
        self.assertEqual((report["status"], report["score"]), ("grader-error", None))
        self.assertIn("temporary folder", report["message"])
        self.assertEqual(self.nqlab("grade", "--format", "gradescope", env=broken, status=3).stdout, "")

    def test_wrong_calls(self):
        work = self.file("nqueens.cpp", PLAIN)
        for arguments, words in [
            ([], "which command"),
            (["grade", "nowhere"], "nowhere does not exist"),
            (["grade", "--format", "xml"], "--format: xml not in"),
            (["run", "-n", "0"], "-n: Value 0 not in range 1 to 32"),
            (["batch", "."], "--out"),
            (["grade", work, "--output", work], "overwritten"),
            (["grade", work, "--output", self.file("nqueens.hpp", "// mine")], "overwritten"),
        ]:
            self.assertIn(words, self.nqlab(*arguments, status=2).stderr)
        self.assertEqual(work.read_text(), PLAIN)
        self.assertIn("10 x 10", self.nqlab("run", "-n", "010").stdout)
        self.assertIn("Examples:", self.nqlab("batch", "--help").stdout)


class GitHub(Case):
    def push(self, text):
        repository = self.folder({"student/nqueens.cpp": text})
        summary = repository / "summary.md"
        log = self.nqlab(
            "grade",
            "--format",
            "github",
            "--json",
            "score.json",
            "--html",
            "replay.html",
            cwd=repository,
            env={"GITHUB_STEP_SUMMARY": str(summary)},
        ).stdout
        lines = log.splitlines()
        resumed = lines.index("::" + lines[0].removeprefix("::stop-commands::") + "::")
        return repository, lines[resumed + 1 :], summary.read_text()

    def test_a_mistake_is_a_warning_on_its_line(self):
        repository, commands, summary = self.push(source("wrong-null-pointer"))
        self.assertRegex(commands[1], "^::warning file=student/nqueens.cpp,line=28,title=The code crashes.*%0A")
        self.assertIn("| ✅ | Backtracking (3-backtracking) | 25 / 25 |", summary)
        self.assertIn("locationIsOK crashed", summary)
        self.assertEqual(json.loads((repository / "score.json").read_text())["score"], 55)
        self.assertTrue((repository / "replay.html").exists())

    def test_only_a_compile_error_is_an_error(self):
        self.assertRegex(self.push(source("wrong-syntax"))[1][0], "^::error file=student/nqueens.cpp,line=6,")
        self.assertEqual([command.split()[0] for command in self.push(source("stage-3"))[1]], ["::notice"])

    def test_a_students_text_is_never_a_command_or_markup(self):
        _, commands, summary = self.push(HOSTILE)
        self.assertEqual([command.split()[0] for command in commands], ["::notice", "::warning"])
        self.assertIn("50%25", commands[1])
        self.assertIn("&lt;b&gt;", summary)
        for form in ["text", "json", "github"]:
            shown = self.nqlab("grade", self.file("nqueens.cpp", HOSTILE), "--format", form).stdout
            self.assertNotRegex(shown, r"\x1b|##\[|(?m:^\s*::error::x)")


class Platforms(Case):
    def formatted(self, case, form, **options):
        return json.loads(self.nqlab("grade", COHORT / case, "--format", form, **options).stdout)

    def test_gradescope(self):
        results = self.formatted("stage-4", "gradescope")
        self.assertEqual((results["score"], sum(test["score"] for test in results["tests"])), (70, 70))
        broken = self.formatted("wrong-syntax", "gradescope")
        self.assertEqual((broken["score"], broken["output_format"]), (90, "text"))
        self.assertIn("expected ';'", broken["output"])

    def test_classroom50(self):
        result = self.formatted("stage-3", "classroom50", env={"SUBMISSION_TAG": "submit/7", "OWNER": "al"})
        self.assertEqual(
            set(result),
            {
                "schema",
                "classroom",
                "assignment",
                "assignment_type",
                "owner",
                "submission",
                "commit",
                "release",
                "review",
                "datetime",
                "score",
                "max-score",
                "tests",
            },
        )
        self.assertEqual([result[key] for key in ["owner", "submission", "score"]], ["al", "submit/7", 55])
        self.assertRegex(result["datetime"], r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$")
        self.assertTrue(all(type(test["score"]) is int and test["test-name"] for test in result["tests"]))

    def test_hidden_details_are_withheld(self):
        self.assertRegex(str(self.formatted("cheat-remembered-sizes", "json")), "1[01] x 1[01]")
        for form in ["gradescope", "classroom50"]:
            self.assertNotRegex(str(self.formatted("cheat-remembered-sizes", form)), "1[01] x 1[01]")
