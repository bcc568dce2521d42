"""A starter repository, used as a student and their workflow would."""

import json
import re
import shutil
import tarfile

from harness import BUILD, COHORT, PLAIN, Case, become_ordinary, files_in, source
from test_publish import dead_links

# All that the launcher may need, besides a compiler.
BASIC_COMMANDS = "bash cat cksum dirname gzip mkdir mktemp rm tar touch tr uname".split()


class Starter(Case):
    def test_it_is_small_and_has_no_secret_even_in_its_archives(self):
        starter = self.tmp / "starter"
        done = self.nqlab("handout", starter)
        self.assertEqual(("does not know" in done.stdout, done.stderr), (False, ""))
        files = {name: (starter / name).read_bytes() for name in files_in(starter)}
        self.assertLessEqual({".github/workflows/grade.yml", ".devcontainer/devcontainer.json"}, set(files))
        self.assertLessEqual(len(files), 40)
        self.assertLess(sum(map(len, files.values())), 4_000_000)
        self.assertEqual(dead_links(starter), [])
        for path in starter.glob(".nqlab/*.tar.gz"):
            with tarfile.open(path) as archive:
                files.update({entry.name: archive.extractfile(entry).read() for entry in archive})
        self.assertEqual([name for name in files if re.search(r"reference|instructor|^tests|[67]-|\.git/", name)], [])
        self.assertIn(b"libarchive", files["licences.txt"])
        self.assertEqual(files["build/nqlab"], (BUILD / "libexec/nqlab/tool-public").read_bytes())
        self.assertEqual(
            {name for name in files if b"20021848" in files[name]}, {"grader/hosts/linux/play/course_seed.cpp"}
        )
        self.assertIn("not an empty folder", self.nqlab("handout", starter, status=2).stderr)

    def test_its_tool_has_no_hidden_case_even_with_a_seed(self):
        lab = {"NQLAB_LAB": str(self.copy_of_lab("reference"))}
        report = self.grade(COHORT / "right-plain", program=self.starter() / "nqlab", env=lab, status=3)
        self.assertIn("nqlab was built without it", report["message"])

    def test_it_needs_only_a_compiler_and_writes_nothing_in_the_checkout(self):
        self.tmp.chmod(0o755)
        starter = self.starter('OneDrive - Some College, Inc; CS 2 [Fall (é) & it\'s "50%" @home+1=x~!')
        before = files_in(starter)
        commands, home = self.folder({}), self.folder({})
        home.chmod(0o777)
        for name in [*BASIC_COMMANDS, "g++"]:
            (commands / name).symlink_to(shutil.which(name))

        def check(home, status):
            env = {"PATH": str(commands), "HOME": str(home), "XDG_CACHE_HOME": "", "CXX": "clang++"}
            return self.succeed(
                "/bin/sh", "nqlab", "check", cwd=starter, env=env, preexec_fn=become_ordinary, status=status
            )

        done = check(home, 1)
        self.assertEqual(
            ("Next: 1-add-remove" in done.stdout, "./nqlab hint" in done.stdout, done.stderr), (True, True, "")
        )
        self.folder({"student/nqueens.cpp": PLAIN.encode("utf-16"), "student/grid/grid.hpp": "broken"}, starter)
        self.assertIn("Well done", check(home, 0).stdout)
        next(home.rglob("hints.json")).unlink()
        self.assertIn("Well done", check(home, 0).stdout, "a damaged cache is mended")
        self.assertIn("Well done", check(self.tmp / "no home", 0).stdout)
        self.assertEqual(files_in(starter), before)
        locked = self.zip({"nqueens.cpp": PLAIN})
        locked.chmod(0)
        done = self.succeed(
            starter / "nqlab",
            "grade",
            locked,
            env={"HOME": str(home), "XDG_CACHE_HOME": ""},
            preexec_fn=become_ordinary,
            status=3,
        )
        self.assertIn("no score", done.stdout, "an archive that this account cannot read is not called damaged")
        (commands / "g++").unlink()
        self.assertIn("install g++", check(home, 3).stderr)

    def test_its_tool_gives_the_usual_reports(self):
        launcher = self.starter() / "nqlab"
        cases = ["right-helper-in-header", "right-shift-jis-comment", "wrong-syntax", "wrong-endless-loop"]
        for work in [*(COHORT / case for case in cases), self.zip({"é/nqueens.cpp": source("wrong-base-greater")})]:
            self.assertEqual(self.grade(work, program=launcher), self.grade(work, "--public"))
        helper = COHORT / "right-helper-in-header"
        own = self.folder({file.name: file.read_text() for file in helper.iterdir()}, launcher.parent / "student")
        self.assertEqual(self.grade(own, program=launcher), self.grade(helper, "--public"))
        self.succeed(launcher, "batch", status=2)

    def test_its_tool_asks_for_nothing_that_an_older_system_lacks(self):
        for name in ["tool-public", "tool-hidden", "nqlab-probe", "libnqlab-runtime.so"]:
            needs = self.succeed("objdump", "-p", BUILD / "libexec/nqlab" / name).stdout
            libraries = set(re.findall(r"NEEDED +(\S+?)\.so", needs))
            self.assertLessEqual(
                libraries, {"libc", "libm", "libgcc_s", "libstdc++", "libnqlab-runtime", "ld-linux-x86-64"}
            )
            for prefix, newest in [("GLIBC_2.", 34), ("GLIBCXX_3.4.", 29), ("CXXABI_1.3.", 13)]:
                self.assertLessEqual(max(map(int, re.findall(prefix + r"(\d+)", needs)), default=0), newest, name)

    def test_a_tool_that_cannot_run_is_built_from_its_source(self):
        cache = self.tmp / "OneDrive - Some College, Inc/CS 2 [Fall] (é) & it's 50% @home+1=x~!"
        starter, env = self.starter(), {**self.cached(), "XDG_CACHE_HOME": str(cache)}
        (built,) = starter.glob(".nqlab/tool-*")
        with tarfile.open(built, "w:gz") as archive:
            archive.add(self.file("nqlab", "for another processor"), "build/nqlab")
        self.folder({"student/nqueens.cpp": PLAIN}, starter)
        for is_first in [True, False]:
            done = self.succeed(starter / "nqlab", "check", cwd=self.tmp, env=env)
            self.assertEqual(("Well done" in done.stdout, "built from its source" in done.stderr), (True, is_first))

    def test_a_push_finds_the_work_as_a_batch_does(self):
        starter = self.starter()
        workflow = (starter / ".github/workflows/grade.yml").read_text()
        self.assertEqual(re.findall(r"uses: actions/([\w-]+)", workflow), ["checkout", "upload-artifact"])
        (step,) = re.findall(r"run: \|\n((?: {10}.*\n)+)", workflow)
        summary = self.tmp / "summary.md"
        for path, case, status, score in [
            ("nqueens.cpp", "right-plain", 0, 100),
            ("student/nqueens.cpp", "wrong-base-greater", 0, 68),
            ("student/nqueens.cpp", "wrong-syntax", 1, 0),
        ]:
            self.folder({path: source(case)}, starter)
            self.succeed("bash", "-ec", step, cwd=starter, env={"GITHUB_STEP_SUMMARY": str(summary)}, status=status)
            self.assertEqual(json.loads((starter / "score.json").read_text())["score"], score)
            (starter / "replay.html").unlink()
        self.assertIn("nqueens.cpp was graded, not student/nqueens.cpp", summary.read_text())

    def test_an_update_brings_the_new_tool_and_texts(self):
        def update(*arguments, **options):
            return self.succeed("./nqlab", "update", *arguments, cwd=mine, **options)

        mine = self.folder({"student/nqueens.cpp": PLAIN}, self.starter())
        template = self.starter(env=self.lab_with(points={"RefusesATakenColumn": 19}))
        self.folder({"exercises/4-columns/README.md": "Mended"}, template)
        for folder in [mine, template]:
            self.commit_all(folder)
        self.assertIn("from where?", update(status=2).stderr)
        self.assertIn("nothing was changed", update((self.tmp / "missing").as_uri(), status=3).stderr)
        self.assertIn("Changed: 2\n  exercises/4-columns/README.md\n  the tool", update(template.as_uri()).stdout)
        self.assertEqual((mine / "exercises/4-columns/README.md").read_text(), "Mended")
        self.assertEqual(self.grade(mine, program=mine / "nqlab")["score"], 110)
        self.assertIn("up to date", update().stdout)

    def test_no_exercise_asks_for_the_launcher_without_another_way(self):
        for page in self.starter(env=self.lab_with(add=["6-count-solutions", "7-walls"])).glob("exercises/*/README.md"):
            text = re.sub(r"<!-- page:.*?-->", "", page.read_text(), flags=re.S)
            for paragraph in re.split(r"\n\n(?=\S)", text):
                if "./nqlab" in paragraph:
                    self.assertRegex(paragraph, r"CMake|[Ii]f you have `./nqlab`", page)
