"""Other compilers, Windows and earlier releases. .ci/all-cases installs what these need."""

import json
import os
import re
import shutil
import unittest

from harness import ALL_CASES, COHORT, EXPECTED, PLAIN, ROOT, Case, source

CONDA = ROOT / "build-tools/gcc-15/bin"
# Debian builds its GoogleTest for its own C++ library.
OWN_GOOGLETEST = """set(CMAKE_DISABLE_FIND_PACKAGE_GTest ON)
set(FETCHCONTENT_SOURCE_DIR_GOOGLETEST /usr/src/googletest CACHE PATH "")
"""


@unittest.skipUnless(ALL_CASES, "only in .ci/all-cases")
class SystemCase(Case):
    def setUp(self):
        super().setUp()
        self.lab = self.lab_with(add=["9-subset-sum"])  # so that a test.cpp is tried too

    def assert_grades_the_cohort(self, starter, env, cases):
        for case in [*cases, "right-subset-overloads", "wrong-subset-by-value", "wrong-subset-never-moves-on"]:
            with self.subTest(case):
                reports = [
                    self.grade(COHORT / case, program=starter / "nqlab", env=env),
                    self.grade(COHORT / case, "--public", env=self.lab),
                ]
                theirs, ours = [
                    {key: report.get(key) for key in ["score", "mark", "mistake", "line"]} for report in reports
                ]
                self.assertEqual(theirs, ours)


class Gcc(SystemCase):
    def try_compiler(self, compiler, cmake, *options):
        """It builds a sound lab, and each compiler works with the tool that the other has built."""
        self.succeed(
            cmake, "-S", ROOT, "-B", self.tmp / "build", "-DNQLAB_GRADER=ON", *options, env={"CXX": str(compiler)}
        )
        self.succeed(cmake, "--build", self.tmp / "build", "--target", "grader")
        self.assertIn("The lab is sound", self.succeed(self.tmp / "build/nqlab", "verify").stdout)
        self.assertEqual(
            self.succeed(self.tmp / "build/nqlab", "handout", self.tmp / "theirs", env=self.lab).stderr, ""
        )
        self.assert_grades_the_cohort(self.tmp / "theirs", {}, list(EXPECTED)[::8])
        self.assert_grades_the_cohort(self.starter(env=self.lab), {"CXX": str(compiler)}, list(EXPECTED)[::3])

    def test_11(self):
        self.try_compiler("g++-11", "cmake")

    def test_15_with_cmake_4(self):
        # It is made to use the system's C library, which the system's other libraries need.
        system = "/usr/lib/x86_64-linux-gnu"
        flags = f"--sysroot=/ -isystem /usr/include/x86_64-linux-gnu -B{system} -L{system} -Wl,-rpath-link,{system}"
        script = self.file("g++", f'#!/bin/sh\nexec "{CONDA}/g++" {flags} "$@"\n')
        script.chmod(0o755)
        self.try_compiler(script, CONDA / "cmake", "-DCMAKE_LIBRARY_ARCHITECTURE=x86_64-linux-gnu")
        self.assert_grades_the_cohort(
            self.starter(env=self.lab), {"PATH": f"{CONDA}:{os.environ['PATH']}"}, list(EXPECTED)[1::8]
        )


class Clang(SystemCase):
    def test_with_libcxx_and_no_confinement_as_on_macos(self):
        starter = self.starter(env=self.lab)
        next(starter.glob(".nqlab/tool-*")).unlink()
        env = {
            "CXX": "clang++-19",
            "CXXFLAGS": "-stdlib=libc++",
            "CMAKE_TOOLCHAIN_FILE": str(
                self.file("mac.cmake", OWN_GOOGLETEST + 'set(NQLAB_CONFINE OFF CACHE BOOL "")')
            ),
            "XDG_CACHE_HOME": str(self.tmp / "cache"),
        }
        said = self.succeed(starter / "nqlab", "check", env=env, status=1).stderr
        self.assertRegex(said, "(?s)built from its source.*running without Landlock")
        # libc++'s headers declare y1, so the first does not compile. For the second, clang's line is more exact.
        different = {"right-globals-named-like-libc", "cheat-top-row"}
        self.assert_grades_the_cohort(starter, env, sorted(set(EXPECTED) - different))


class Windows(SystemCase):
    def header_library(self, folder, target, definition=""):
        """Stands in for a download: Debian's copy of the headers, without the rest of /usr/include."""
        text = f"""add_library({folder} INTERFACE)
            add_library({target} ALIAS {folder})
            target_include_directories({folder} SYSTEM INTERFACE .)
            target_compile_definitions({folder} INTERFACE {definition})"""
        path = self.folder({"CMakeLists.txt": text})
        shutil.copytree(f"/usr/include/{folder}", path / folder)
        return path

    def test_mingw_under_wine(self):
        json_library = self.header_library("nlohmann", "nlohmann_json::nlohmann_json")
        fmt_library = self.header_library("fmt", "fmt::fmt-header-only", "FMT_HEADER_ONLY")
        toolchain = f"""{OWN_GOOGLETEST}
            set(CMAKE_SYSTEM_NAME Windows)
            set(CMAKE_SYSTEM_PROCESSOR AMD64)
            set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
            set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
            set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
            set(CMAKE_CROSSCOMPILING_EMULATOR wine)
            set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
            set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
            set(FETCHCONTENT_SOURCE_DIR_JSON {json_library} CACHE PATH "")
            set(FETCHCONTENT_SOURCE_DIR_FMT {fmt_library} CACHE PATH "")"""
        env = {
            "CMAKE_TOOLCHAIN_FILE": str(self.file("mingw.cmake", toolchain)),
            "WINEPREFIX": str(self.tmp / "wine"),
            "WINEDEBUG": "-all",
        }
        starter = self.starter("hand out", env=self.lab)
        self.folder({}, self.tmp / "wine")
        self.succeed("bash", "-c", "{ wineserver --persistent && wineboot --init; } >/dev/null 2>&1", env=env)
        self.addCleanup(self.succeed, "bash", "-c", "wineserver --kill; wineserver --wait", env=env)

        def use(*command, **options):
            return self.succeed(*command, cwd=starter, env=env, **options).stdout

        use("cmake", "--preset", "score")
        for case, words in [
            ("stage-0", "Next: 1-add-remove"),
            ("wrong-one-diagonal", "A diagonal is missed"),
            ("wrong-null-pointer", "The code crashes"),
            ("wrong-endless-loop", "The code runs too long"),
            ("wrong-subset-exits", "The program ends too soon"),
            ("wrong-subset-greedy", "target 7"),
            ("right-subset-overloads", "Well done"),
        ]:
            self.folder({"student/nqueens.cpp": source(case)}, starter)
            shown = use("cmake", "--build", "--preset", "score")
            self.assertIn(f" {self.grade(COHORT / case, '--public', env=self.lab)['score']} / 115", shown)
            self.assertIn(words, shown)
            self.assertTrue(case == "stage-0" or len(shown.splitlines()) <= 30, shown)
        use("cmake", "--build", "--preset", "student")
        self.assertIn("Q", use("wine", "build-student/nqueens.exe", "4"))
        self.assertRegex(use("ctest", "--preset", "student"), r"100% tests passed.* out of \d\d")


class Releases(SystemCase):
    def checkout(self, commit):
        path = self.new_path(commit)
        self.succeed("git", "clone", ROOT.as_uri(), path)
        self.succeed("git", "checkout", commit, cwd=path)
        return path

    def test_the_starters_of_each_release_update(self):
        template = self.starter()
        self.commit_all(template)
        for commit in ["a2ed6bf", "1b730cd", "e0d9b3f"]:
            with self.subTest(commit):
                mine = self.starter(program=self.checkout(commit) / "nqlab")
                theirs = {"student/nqueens.cpp": PLAIN, "student/notes.md": "Mine"}
                self.folder(theirs, mine)
                if commit == "a2ed6bf":  # as the changelog says
                    self.succeed(template / "nqlab", "update", template, env={"NQLAB_LAB": str(mine)})
                else:
                    self.succeed("./nqlab", "update", template.as_uri(), cwd=mine)
                self.assertEqual({name: (mine / name).read_text() for name in theirs}, theirs)
                self.assertEqual(sorted(os.listdir(mine / ".nqlab")), sorted(os.listdir(template / ".nqlab")))
                self.assertIn("Well done", self.succeed("./nqlab", "check", cwd=mine).stdout)
                self.assertIn("up to date", self.succeed("./nqlab", "update", template, cwd=mine).stdout)

    def test_a_course_of_the_last_release_merges_this_one_as_the_changelog_says(self):
        course = self.checkout("e0d9b3f")
        settings = course / "exercises/lab.json"
        settings.write_text(settings.read_text().replace('"version"', '"add": ["7-walls"],\n  "version"'))
        self.commit_all(course)
        who = ["-c", "user.name=S", "-c", "user.email=s@example.org"]
        self.succeed("git", *who, "pull", "--no-rebase", ROOT, "HEAD", cwd=course, status=1)
        self.assertEqual(
            self.succeed("git", "diff", "--name-only", "--diff-filter=U", cwd=course).stdout, "exercises/lab.json\n"
        )
        (command,) = re.findall(r"`(git checkout --ours .*?)`", (ROOT / "CHANGELOG.md").read_text())
        self.succeed("bash", "-c", command, cwd=course)
        self.assertEqual(json.loads(settings.read_text())["add"], ["7-walls"])
        merged, fresh = {"NQLAB_LAB": str(course)}, self.lab_with(add=["7-walls"])
        self.assertEqual(self.grade(COHORT / "right-plain", env=merged), self.grade(COHORT / "right-plain", env=fresh))

    def test_installed_from_a_git_url_it_needs_no_checkout(self):
        lab, nqlab = self.checkout("HEAD"), self.tmp / "prefix/bin/nqlab"
        self.succeed(lab / "nqlab", "grade")
        self.succeed("cmake", "--build", lab / "build")
        self.succeed("cmake", "--install", lab / "build", "--prefix", self.tmp / "prefix")
        shutil.rmtree(lab)
        self.assert_full_marks(self.grade_text(PLAIN, program=nqlab))
        self.assert_full_marks(self.grade_text(PLAIN, program=self.starter(program=nqlab) / "nqlab"))
