"""The lab in a browser. NQLAB_ALL_CASES=1 checks every known submission, with the optional exercises."""

import gzip
import json
import os
import shutil
import unittest

from harness import ALL_CASES, BUILD, COHORT, ROOT, Case, scored_tests
from webkit import scores_in_webkit

WEB = ROOT / "grader/web"
SITE = BUILD / "site"
# Where browsers' engines could differ: calls through the table, traps and the stack.
SHORT_SAMPLE = ["right-qualified-calls", "wrong-divides-by-zero", "wrong-endless-recursion"]
SAMPLE = SHORT_SAMPLE + ["right-helper-in-header", "right-shift-jis-comment", "stage-2", "wrong-endless-loop",
                         "wrong-function-deleted"]
MB = 1_000_000


def mark(report):
    return {"status": report["status"], "score": report.get("score"),
            "mistake": report.get("mistake"),
            "tests": {name: test.get("mistake") for name, test in scored_tests({"exercises": [], **report}).items()}}


class Site(Case):
    def built(self):
        """The site of this lab, written once for all the tests."""
        if not hasattr(Site, "written"):
            Site.written = self.nqlab("site", SITE)
            if not (WEB / "node_modules").exists():
                (WEB / "node_modules").symlink_to(BUILD / "cache/site/web/node_modules")
        return SITE

    def node(self, *arguments, site, browser):
        return self.succeed("node", *arguments, cwd=WEB / "tests",
                            env={"NQLAB_SITE": str(site), "NQLAB_BROWSER": browser, "NQLAB": str(BUILD / "nqlab")})

    def assert_same_marks(self, site, names, browsers, env=None):
        works = [COHORT / name for name in names]
        marks = [mark(self.grade(work, "--public", env=env)) for work in works]
        for browser in browsers:
            reports = self.node("marks.mjs", *works, site=site, browser=browser).stdout.splitlines()
            for name, report, expected in zip(names, reports, marks, strict=True):
                with self.subTest(name, browser=browser):
                    self.assertEqual(mark(json.loads(report)), expected)

    def test_a_sample_gets_the_marks_of_nqlab_grade(self):
        self.assert_same_marks(self.built(), SAMPLE, ["chromium"])
        self.assert_same_marks(self.built(), SHORT_SAMPLE, ["firefox"])

    @unittest.skipUnless(shutil.which("WebKitWebDriver") and os.environ.get("DISPLAY"), "needs webkit2gtk-driver and a display")
    def test_webkit_gives_the_same_marks(self):
        for name, shown in zip(SHORT_SAMPLE, scores_in_webkit(self.built(), [COHORT / name for name in SHORT_SAMPLE]), strict=True):
            report = self.grade(COHORT / name, "--public", "--no-slips")
            self.assertRegex(shown, f"Score {report['score']} / 100 .*{report['mistake'] or 'Well done'}")

    @unittest.skipUnless(ALL_CASES, "on request")
    def test_the_whole_cohort_gets_the_marks_of_nqlab_grade(self):
        self.built()
        lab = self.copy_of_lab("reference")
        data = json.loads((lab / "exercises/lab.json").read_text())
        self.folder({"exercises/lab.json": json.dumps({**data, "add": ["6-count-solutions", "7-walls"]})}, lab)
        env = {"NQLAB_LAB": str(lab)}
        self.nqlab("site", self.tmp / "site", env=env)
        names = sorted(each.name for each in COHORT.iterdir() if each.is_dir())
        self.assert_same_marks(self.tmp / "site", names, ["chromium", "firefox"], env)

    def test_the_page(self):
        self.node("--test", "page.test.mjs", site=self.built(), browser="chromium")

    def test_it_is_small_licensed_and_holds_no_secret(self):
        files = {path.name: path.read_bytes() for path in self.built().rglob("*") if path.is_file()}
        self.assertLess(sum(map(len, files.values())), 45 * MB)
        self.assertLess(max(map(len, files.values())), 25 * MB)
        for work in ["LLVM", "@codemirror/view", "GoogleTest", "Emscripten"]:
            self.assertIn(work.lower(), files["licences.txt"].decode().lower())

        seed = json.loads((ROOT / "reference/hidden.json").read_text())["seed"]
        given = (ROOT / "student/nqueens.cpp").read_text()
        solution = [line.strip() for line in (ROOT / "reference/nqueens.cpp").read_text().splitlines()
                    if line.strip() not in given and len(line.strip()) > 40]
        self.assertTrue(solution)
        for name, content in files.items():
            if name.startswith(("llvm", "prelude")):
                continue
            text = gzip.decompress(content) if name.endswith(".bin") else content
            for secret in [*solution, f'"seed": {seed}']:
                self.assertNotIn(secret.encode(), text, name)

    def test_a_folder_in_use_is_left_alone(self):
        folder = self.folder({"notes.txt": "mine"})
        self.assertIn("not an empty folder", self.nqlab("site", folder, status=2).stderr)
        self.assertEqual([path.name for path in folder.iterdir()], ["notes.txt"])
