"""`nqlab site`, and the page that it writes. test_browsers.py compares that page's marks with nqlab's."""

import gzip
import json
import os
import shutil
import socket
import subprocess
from http.client import HTTPConnection

from harness import ALL_CASES, BUILD, NQLAB, ROOT, Case

WEB = ROOT / "grader/site"
SITE = BUILD / "site"
# With ALL_CASES: a copy of the lab that has the optional exercises, and its site.
FULL_LAB, FULL_SITE = BUILD / "full-lab", BUILD / "full-site"
MB = 1_000_000


def node(case, *arguments, site, browser):
    env = {"NQLAB_SITE": str(site), "NQLAB_BROWSER": browser, "NQLAB": str(BUILD / "nqlab")}
    return case.succeed("node", *arguments, cwd=WEB / "tests", env=env)


class Writing(Case):
    """Leaves the sites for the other tests."""

    def test_the_site_is_written(self):
        if ALL_CASES:
            shutil.rmtree(FULL_LAB, ignore_errors=True)
            shutil.move(self.copy_of_lab("reference"), FULL_LAB)
            data = json.loads((FULL_LAB / "exercises/lab.json").read_text())
            self.folder(
                {"exercises/lab.json": json.dumps({**data, "add": ["6-count-solutions", "7-walls", "9-subset-sum"]})},
                FULL_LAB,
            )
            self.nqlab("site", FULL_SITE, env={"NQLAB_LAB": str(FULL_LAB)})
        self.assertIn("found no solution in it", self.nqlab("site", SITE).stdout)
        if not (WEB / "node_modules").exists():
            (WEB / "node_modules").symlink_to(BUILD / "cache/nqlab/site/web/node_modules")


class Page(Case):
    def test_the_page(self):
        node(self, "--test", "page.test.mjs", site=SITE, browser="chromium")

    def test_it_keeps_each_students_work(self):
        node(self, "--test", "keeping.test.mjs", site=SITE, browser="chromium")

    def test_the_history_that_is_handed_in(self):
        node(self, "--test", "handing_in.test.mjs", site=SITE, browser="chromium")

    def test_bad_networks_and_updates(self):
        node(self, "--test", "updates.test.mjs", site=SITE, browser="chromium")

    def test_the_debugger_and_predictions(self):
        node(self, "--test", "debugger.test.mjs", site=SITE, browser="chromium")

    def test_it_is_small_licensed_and_holds_no_secret(self):
        files = {path.name: path.read_bytes() for path in SITE.rglob("*") if path.is_file()}
        self.assertLess(sum(map(len, files.values())), 45 * MB)
        self.assertLess(max(map(len, files.values())), 25 * MB)
        for work in ["LLVM", "@codemirror/view", "GoogleTest", "Emscripten"]:
            self.assertIn(work.lower(), files["licences.txt"].decode().lower())

        seed = json.loads((ROOT / "reference/hidden.json").read_text())["seed"]
        given = (ROOT / "student/nqueens.cpp").read_text()
        solution = [
            line.strip()
            for line in (ROOT / "reference/nqueens.cpp").read_text().splitlines()
            if line.strip() not in given and len(line.strip()) > 40
        ]
        self.assertTrue(solution)
        for name, content in files.items():
            if name.startswith(("llvm", "prelude")):
                continue
            text = gzip.decompress(content) if name.endswith(".bin") else content
            for secret in [*solution, f'"seed": {seed}']:
                self.assertNotIn(secret.encode(), text, name)

    def test_one_command_writes_and_serves_it(self):
        with socket.create_server(("127.0.0.1", 0)) as unused:
            port = unused.getsockname()[1]
        command = [NQLAB, "site", self.tmp / "my site", "--serve", "--port", str(port)]
        env = {**os.environ, "PYTHONUNBUFFERED": "1"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=env) as server:
            try:
                self.assertTrue(any(line.startswith("Serving HTTP on 127.0.0.1") for line in server.stdout))
                browser = HTTPConnection("127.0.0.1", port)
                browser.request("GET", "/")
                self.assertEqual(browser.getresponse().read(), (SITE / "index.html").read_bytes())
            finally:
                server.terminate()

    def test_a_folder_in_use_is_left_alone(self):
        folder = self.folder({"notes.txt": "mine"})
        self.assertIn("not an empty folder", self.nqlab("site", folder, status=2).stderr)
        self.assertEqual([path.name for path in folder.iterdir()], ["notes.txt"])
