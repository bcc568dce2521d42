"""What the end-to-end tests share."""

import csv
import json
import os
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NQLAB_BUILD", ROOT / "build-selftest"))
NQLAB = BUILD / "nqlab"
COHORT = ROOT / "reference/cohort"
EXPECTED = {
    name: case for name, case in json.loads((COHORT / "expected.json").read_text()).items() if "needs" not in case
}
SKELETON = (ROOT / "student/nqueens.cpp").read_text()
HEADER = (ROOT / "student/nqueens.hpp").read_text()
LAB_PARTS = """cmake docs exercises grader student .gitattributes .gitignore CMakeLists.txt CMakePresets.json LICENSE
    nqlab""".split()
ALL_CASES = bool(os.environ.get("NQLAB_ALL_CASES"))
# Otherwise the first test would make a seed for this checkout, as a course does.
os.environ["NQLAB_HIDDEN_SEED"] = "20021848"
os.environ["XDG_CACHE_HOME"] = str(BUILD / "cache")
RELEASED_SEED = '{"schema": "nqlab/hidden/1", "seed": 20021848}\n'
WHOLE_PUZZLES = {"SolvesSmallBoards", "SolvesLargeBoards"}
UNDEFINED = {"unset-value", "bad-index", "freed-memory"}


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def source(case):
    return (COHORT / case / "nqueens.cpp").read_text()


PLAIN = source("right-plain")


def plain_with(statement, top="", where="bool NQueens::solve() {"):
    """The usual solution, with one more statement at the start of a function."""
    assert where in PLAIN
    return PLAIN.replace("\nint NQueens", f"{top}\nint NQueens", 1).replace(where, f"{where} {statement}")


def run(*command, env=None, **options):
    """Runs with no terminal, in UTF-8, and apart from any job that runs these tests."""
    base = {k: v for k, v in os.environ.items() if not k.startswith("GITHUB_") and k != "NO_COLOR"}
    return subprocess.run(
        [str(word) for word in command],
        capture_output=True,
        encoding="utf-8",
        env={**base, "LC_ALL": "C.UTF-8", **(env or {})},
        stdin=subprocess.DEVNULL,
        **options,
    )


def read_csv(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def become_ordinary():
    if os.geteuid() == 0:
        os.setgroups([])
        os.setgid(65534)
        os.setuid(65534)


def scored_tests(report):
    return {test["name"]: test for exercise in report["exercises"] for test in exercise["tests"]}


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.tmp = Path(tempfile.mkdtemp(prefix="lab-test-"))
        self.addCleanup(shutil.rmtree, self.tmp)
        self.made = 0

    def new_path(self, name="work"):
        self.made += 1
        return self.tmp / f"{self.made}-{name}"

    def folder(self, files, path=None):
        path = path or self.new_path()
        path.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def file(self, name, content):
        return self.folder({name: content}) / name

    def zip(self, files, name="work.zip"):
        path = self.folder({}) / name
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for entry, content in files.items():
                archive.writestr(entry, content)
        return path

    def copy_of_lab(self, *more):
        lab = self.folder({})
        for part in LAB_PARTS + list(more):
            if (ROOT / part).is_dir():
                shutil.copytree(ROOT / part, lab / part, ignore=shutil.ignore_patterns("node_modules"))
            else:
                shutil.copy(ROOT / part, lab / part)
        if "reference" in more:  # whatever seed this checkout has made since
            (lab / "reference/hidden.json").write_text(RELEASED_SEED)
        return lab

    def lab_with(self, **choices):
        """An environment in which nqlab reads a lab.json with these keys."""
        lab = self.copy_of_lab("reference")
        data = json.loads((ROOT / "exercises/lab.json").read_text())
        self.folder({"exercises/lab.json": json.dumps({**data, **choices})}, lab)
        return {"NQLAB_LAB": str(lab)}

    def starter(self, name="starter", program=NQLAB, **options):
        path = self.new_path(name)
        self.succeed(program, "handout", path, **options)
        return path

    def commit_all(self, folder):
        for command in [["init"], ["add", "--all"], ["commit", "--message", "Change"]]:
            self.succeed("git", "-c", "user.name=S", "-c", "user.email=s@example.org", "-C", folder, *command)

    def cached(self):
        """An environment in which a build reuses the objects of the selftest's, and of other tests'."""
        return {
            "NQLAB_WERROR": "ON",
            "CMAKE_CXX_COMPILER_LAUNCHER": "ccache",
            "CCACHE_DIR": str(ROOT / ".cache/ccache"),
            "CCACHE_BASEDIR": str(self.tmp),
            "CCACHE_NOHASHDIR": "1",
            "CCACHE_SLOPPINESS": "locale",
        }

    def succeed(self, *command, status=0, **options):
        done = run(*command, **options)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def nqlab(self, *arguments, **options):
        return self.succeed(NQLAB, *arguments, **options)

    def grade(self, path, *flags, program=NQLAB, **options):
        return json.loads(self.succeed(program, "grade", path, "--format", "json", *flags, **options).stdout)

    def grade_once(self, work, folder, *runs):
        """Fills the folder as grade_once.cpp says."""
        self.succeed(BUILD / "grade-once", work, self.folder({}, folder), *runs)

    def grade_text(self, text, **options):
        return self.grade(self.folder({"nqueens.cpp": text}), **options)

    def assert_full_marks(self, report):
        failures = [test["message"] for test in scored_tests(report).values() if not test["passed"]]
        self.assertEqual(report["score"], 100, report.get("message") or failures[:1])
