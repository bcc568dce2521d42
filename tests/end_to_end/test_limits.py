"""Budgets stop what is endless, cost honest code nothing, and give the same result every time."""

import subprocess
import sys

from harness import COHORT, PLAIN, Case, plain_with, source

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
            ("static std::vector<int> big(1'000'000);", "vector"),
        ]:
            with self.subTest(statement):
                self.assert_full_marks(self.grade_text(plain_with(statement, f"#include <{header}>", IN_ADD)))

    def test_what_was_never_set_reads_as_zero(self):
        self.assert_full_marks(self.grade_text(plain_with(
            "int unset; int* heap = new int[9]; if (unset || heap[3]) return false; heap[3] = 1; delete[] heap;",
            where=IN_CHECK)))


class Stopped(Case):
    def test_each_ending_is_named_and_costs_only_its_tests(self):
        for statement, mistake in [
            ("while (true) {}", "endless-loop"),
            ('for (;;) puts("again");', "endless-loop"),
            ('for (;;) write(1, "x", 1);', "endless-loop"),
            ("for (;;) display.showGrid();", "endless-loop"),
            ("for (;;) std::cin.get();", "endless-loop"),
            ("locationIsOK(loc);", "endless-recursion"),
            ("for (;;) memset(malloc(1 << 20), 1, 1 << 20);", "out-of-memory"),
            ("std::vector<char> huge(1ul << 40);", "out-of-memory"),
            ("abort();", "crash"),
            ("assert(loc.row() < 0);", "crash"),
            ("throw 7;", "crash"),
            ("strlen(getenv(\"UNSET\")) > 0 ? abort() : exit(1);", "crash"),
            ("exit(0);", "early-exit"),
        ]:
            with self.subTest(statement):
                text = plain_with(statement, "#include <cassert>\n#include <cstring>\n#include <unistd.h>", IN_CHECK)
                report = self.grade_text(text)
                line = text[:text.index(statement)].count("\n") + 1
                self.assertEqual((report["score"], report["mistake"], report.get("line")), (55, mistake, line))

    def test_an_exit_that_skips_all_handlers_is_still_no_pass(self):
        report = self.grade_text(plain_with("_Exit(0);", where=IN_CHECK))
        self.assertEqual((report["score"], report["mistake"]), (55, "early-exit"))

    def test_a_crash_before_any_function_runs(self):
        report = self.grade_text(PLAIN + "int* nowhere = nullptr;\nint early = *nowhere;\n")
        self.assertEqual((report["score"], report["mistake"], report["line"]), (0, "crash", 47))

    def test_the_compiler_is_bounded(self):
        macros = "#define M0 1,1,1,1,1,1,1,1\n" + "".join(
            f"#define M{i} " + ",".join([f"M{i - 1}"] * 8) + "\n" for i in range(1, 12))
        for text in [macros + "int all[] = {M11};\n", "char huge[1 << 29] = {1};\n" + PLAIN]:
            report = self.grade_text(text)
            self.assertEqual(report["status"], "rejected", report["message"])
            self.assertIn("past the limit", report["message"])


class Repeatable(Case):
    def test_the_json_is_the_same_in_any_folder_under_any_load(self):
        cases = ["wrong-endless-loop", "wrong-endless-recursion", "wrong-missing-return",
                 "wrong-result-ignored", "wrong-syntax", "stage-1-random-column"]
        calm = [self.nqlab("grade", COHORT / case, "--format", "json").stdout for case in cases]
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as load:
            try:
                elsewhere = {"TMPDIR": str(self.folder({}, self.tmp / "a much longer näme")), "LC_ALL": "C"}
                busy = [self.nqlab("grade", self.folder({"x/nqueens.cpp": source(case)}), "--format",
                                   "json", env=elsewhere, cwd=self.tmp).stdout for case in cases]
            finally:
                load.kill()
        self.assertEqual(busy, calm)
