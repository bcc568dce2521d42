"""Budgets stop what is endless, cost honest code nothing, and give the same result every time."""

import json
import os
import subprocess
import sys

from harness import BUILD, COHORT, NQLAB, PLAIN, Case, plain_with, run, source

IN_CHECK = "bool NQueens::locationIsOK(Location loc) const {"
IN_ADD = "void NQueens::addQueen(Location loc) {"


class Harmless(Case):
    def test_habits_that_cost_nothing(self):
        for statement, header in [
            ("std::cin.get(); getchar(); int n; std::cin >> n;", "cstdio"),
            ("while (std::cin.get() != '\\n') {}", "cstdio"),
            ("while (getchar() != '\\n') {}", "cstdio"),
            ('system("cls"); system("pause");', "cstdlib"),
            ("sleep(60); usleep(900000);", "unistd.h"),
            ("Sleep(500);", "windows.h"),
            ("for (clock_t end = clock() + CLOCKS_PER_SEC; clock() < end;) {}", "ctime"),
            ('FILE* log = fopen("log.txt", "a"); fprintf(log, "x"); fclose(log);', "cstdio"),
            ('static std::ofstream log("log.txt"); if (!(log << loc << std::endl)) exit(1);', "fstream"),
            ('for (int i = 0; i < 200; i++) { printf("%80d\\n", i); std::cerr << loc; }', "cstdio"),
            ('freopen("o.txt", "w", stdout); freopen("i.txt", "r", stdin); puts("x"); fclose(stdout);', "cstdio"),
            ('std::cout.imbue(std::locale("en_US.UTF-8")); if (!setlocale(LC_ALL, "ja_JP")) exit(1);', "locale"),
            ('std::wcout << L"\\u265B"; wprintf(L"Q"); putwchar(L\'Q\');', "cwchar"),
            (
                "HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); CONSOLE_SCREEN_BUFFER_INFO info; DWORD n;"
                "GetConsoleScreenBufferInfo(out, &info); SetConsoleCursorPosition(out, {0, (SHORT)loc.row()});"
                "FillConsoleOutputCharacter(out, ' ', info.dwSize.X, COORD{0, 0}, &n); SetConsoleOutputCP(CP_UTF8);",
                "Windows.h",
            ),
            ("static int table[1000][1000]; memset(table, 0, sizeof table);", "cstring"),
            ("static std::vector<int> big(1'000'000);", "vector"),
        ]:
            with self.subTest(statement):
                self.assert_full_marks(self.grade_text(plain_with(statement, f"#include <{header}>", IN_ADD)))


class Stopped(Case):
    def test_each_ending_is_named_and_costs_only_its_tests(self):
        for statement, mistake in [
            ("while (true) {}", "endless-loop"),
            ('for (;;) puts("again");', "endless-loop"),
            ('for (;;) write(1, "x", 1);', "endless-loop"),
            ("for (;;) display.showGrid();", "endless-loop"),
            ("for (;;) std::cin.get();", "endless-loop"),
            ("static char table[4 << 20]; for (;;) memset(table, 0, sizeof table);", "endless-loop"),
            (
                "static char table[4 << 20]; for (;;) memset(table, 0, sizeof table), display.showGrid();",
                "endless-loop",
            ),
            ("for (;;) getpid();", "endless-loop"),
            ("for (;;) fork();", "endless-loop"),
            ("for (;;) try { throw 1; } catch (int) {}", "endless-loop"),
            ("int zero = 0; if (zero / zero == 7) return false;", "crash"),  # the compiler would fold this
            ("locationIsOK(loc);", "endless-recursion"),
            ("for (;;) memset(malloc(1 << 20), 1, 1 << 20);", "out-of-memory"),
            ("std::vector<char> huge(1ul << 40);", "out-of-memory"),
            ("abort();", "crash"),
            ("assert(loc.row() < 0);", "crash"),
            ("throw 7;", "crash"),
            ('strlen(getenv("UNSET")) > 0 ? abort() : exit(1);', "crash"),
            ("exit(0);", "early-exit"),
        ]:
            with self.subTest(statement):
                text = plain_with(statement, "#include <cassert>\n#include <cstring>\n#include <unistd.h>", IN_CHECK)
                report = self.grade(self.folder({"nqueens.cpp": text}), "--no-slips")
                line = text[: text.index(statement)].count("\n") + 1
                self.assertEqual((report["score"], report["mistake"], report.get("line")), (55, mistake, line))

    def test_an_exit_that_skips_all_handlers_is_still_no_pass(self):
        report = self.grade_text(plain_with("_Exit(0);", where=IN_CHECK))
        self.assertEqual((report["score"], report["mistake"]), (55, "early-exit"))

    def test_a_crash_before_any_function_runs(self):
        report = self.grade_text(PLAIN + "int* nowhere = nullptr;\nint early = *nowhere;\n")
        self.assertEqual((report["score"], report["mistake"], report["line"]), (0, "crash", 47))

    def test_the_compiler_is_bounded(self):
        macros = "#define M0 1,1,1,1,1,1,1,1\n" + "".join(
            f"#define M{i} " + ",".join([f"M{i - 1}"] * 8) + "\n" for i in range(1, 12)
        )
        for text in [macros + "int all[] = {M11};\n", "char huge[1 << 29] = {1};\n" + PLAIN]:
            report = self.grade_text(text)
            self.assertEqual(report["status"], "rejected", report["message"])
            self.assertIn("past the limit", report["message"])

    def test_a_huge_statement_is_not_edited(self):
        report = self.grade_text(PLAIN + "void f() { a" + ".b[1]" * 150_000 + "; }")
        self.assertEqual((report["mark"], report["slip"]), (0, None))


class Repeatable(Case):
    def test_the_json_is_the_same_in_any_folder_under_any_load(self):
        cases = [
            "wrong-endless-loop",
            "wrong-endless-recursion",
            "wrong-missing-return",
            "wrong-result-ignored",
            "wrong-syntax",
            "stage-1-random-column",
        ]
        calm = [self.nqlab("grade", COHORT / case, "--format", "json").stdout for case in cases]
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as load:
            try:
                elsewhere = {"TMPDIR": str(self.folder({}, self.tmp / "a much longer näme")), "LC_ALL": "C"}
                busy = [
                    self.nqlab(
                        "grade",
                        self.folder({"x/nqueens.cpp": source(case)}),
                        "--format",
                        "json",
                        env=elsewhere,
                        cwd=self.tmp,
                    ).stdout
                    for case in cases
                ]
            finally:
                load.kill()
        self.assertEqual(busy, calm)


class TheMachinesFault(Case):
    NO_IOSTREAM = plain_with('std::cout << "x";').replace("#include <iostream>\n", "")

    def test_a_damaged_cache_is_mended(self):
        self.succeed("cmake", "--install", BUILD, "--prefix", self.tmp / "prefix")
        installed = {"program": self.tmp / "prefix/bin/nqlab", "env": {"XDG_CACHE_HOME": str(self.tmp)}}
        self.grade_text(PLAIN, **installed)
        (precompiled,) = self.tmp.glob("nqlab/toolkit-*/*.gch")
        whole = precompiled.stat().st_size
        for size in [whole // 3, 100]:
            os.truncate(precompiled, size)
            for _ in range(2):
                self.assert_full_marks(self.grade_text(self.NO_IOSTREAM, **installed))
            self.assertGreater(precompiled.stat().st_size, whole // 2)

    def test_a_cap_on_memory_is_no_zero(self):
        self.succeed("cmake", "--install", BUILD, "--prefix", self.tmp / "prefix")
        work = self.file("nqueens.cpp", "#include <bits/stdc++.h>\n" + PLAIN)
        grade = [self.tmp / "prefix/bin/nqlab", "grade", work, "--format", "json"]
        for kibibytes, status, score in [(262144, "grader-error", None), ("unlimited", "graded", 100)]:
            done = run(
                "sh", "-c", 'ulimit -v "$0" && exec "$@"', kibibytes, *grade, env={"XDG_CACHE_HOME": str(self.tmp)}
            )
            report = json.loads(done.stdout)
            self.assertEqual((report["status"], report["score"]), (status, score))

    def test_a_nearly_full_temporary_folder_is_no_zero(self):
        scratch, work = self.folder({}), self.file("nqueens.cpp", PLAIN)
        script = 'mount -t tmpfs -o size="$1"k none "$TMPDIR" && exec "$2" grade "$3" --format json'
        if run("unshare", "--map-root-user", "--mount", "true").returncode != 0:
            self.skipTest("needs a mount namespace")
        seen = set()
        for kibibytes in [8, 16, 32, 48, 64, 96, 128, 160, 256, 4096]:
            done = run(
                "unshare",
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                script,
                "sh",
                kibibytes,
                NQLAB,
                work,
                env={"TMPDIR": str(scratch)},
            )
            report = json.loads(done.stdout)
            seen.add((report["status"], report["score"]))
        self.assertEqual(seen, {("grader-error", None), ("graded", 100)})

    def test_a_standard_header_that_the_compiler_lacks_is_no_zero(self):
        report = self.grade_text("#include <text_encoding>\n#include <inplace_vector>\n" + PLAIN, status=3)
        self.assertEqual((report["status"], report["score"]), ("grader-error", None))
        self.assertIn("a standard header that", " ".join(report["message"].split()))
        self.assertEqual(self.grade_text("#include <iostrem>\n" + PLAIN)["status"], "compile-error")
