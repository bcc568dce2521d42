"""What a student sees from check, hint and run."""

import os
import pty
import re
import select
import signal
import subprocess
import time

from harness import COHORT, EXPECTED, NQLAB, PLAIN, ROOT, Case, plain_with, run, scored_tests, source
from test_graded import GRADED, report_of


class Terminal:
    """nqlab on a pseudo-terminal."""

    def __init__(self, test, *arguments, **env):
        self.ours, theirs = pty.openpty()
        environment = {**os.environ, "TERM": "xterm", "LC_ALL": "C.UTF-8", "NO_COLOR": "", **env}
        self.process = subprocess.Popen([NQLAB, *arguments], stdout=theirs, stderr=theirs, env=environment)
        os.close(theirs)
        test.addCleanup(self.close)
        self.seen = b""

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.ours)

    def read_until(self, words=None):
        """All that was shown up to the words, or to the end."""
        while words is None or words.encode() not in self.seen:
            assert select.select([self.ours], [], [], 120)[0], f"never saw {words}"
            try:
                self.seen += os.read(self.ours, 65536)
            except OSError:
                assert words is None, self.seen
                break
        shown, self.seen = self.seen, b""
        return shown.decode(errors="replace")


class Check(Case):
    def check(self, case, status=1, **options):
        return self.nqlab(
            "check", cwd=self.folder({"student/nqueens.cpp": source(case)}), status=status, **options
        ).stdout

    def test_a_finished_step_leads_to_the_next(self):
        shown = self.check("stage-2")
        self.assertIn("Exercise 2-recursion is done. Next: 3-backtracking.", shown)
        self.assertNotIn("✗", shown)
        self.assertIn("Well done", self.check("right-plain", status=0))

    def test_a_search_that_shows_nothing_is_told_so(self):
        shown = self.check("right-never-shows", status=0)
        self.assertEqual(("display.showGrid()" in shown, "Well done" in shown), (True, False))

    def test_finished_code_is_not_held_to_the_first_exercise(self):
        endless = plain_with("while (row >= 0) {}", where="bool NQueens::placeQueen(int row) {")
        for command in ["check", "run", "hint"]:
            shown = run(NQLAB, command, self.folder({"nqueens.cpp": endless})).stdout
            self.assertEqual(("runs too long" in shown, "disappears" in shown), (True, False))

    def test_one_cause_fits_one_plain_screen(self):
        for case, words in [
            ("wrong-no-undo", "The queen at (2, 1) was never taken back"),
            ("wrong-adjacent-diagonals", "[?]"),
            ("wrong-endless-loop", "28 | while (r >= 0) {"),
            ("wrong-endless-recursion", "placeQueen(0) -> placeQueen(0) -> "),
        ]:
            shown = self.check(case, env={"LC_ALL": "C"})
            self.assertIn(words, shown)
            self.assertEqual(shown.count("Fix this first"), 1)
            self.assertTrue(shown.isascii() and "\x1b" not in shown)
            self.assertLessEqual(max(map(len, shown.splitlines())), 80)
            self.assertLessEqual(len(shown.splitlines()), 24, shown)

    def test_colour_needs_a_terminal_and_consent(self):
        self.assertIn("\x1b[", Terminal(self, "check", ROOT / "student").read_until())
        self.assertNotIn("\x1b[", Terminal(self, "check", ROOT / "student", NO_COLOR="1").read_until())

    def test_watch_follows_both_ways_of_saving(self):
        work = self.folder({"nqueens.cpp": source("stage-1")})
        terminal = Terminal(self, "check", work, "--watch")
        terminal.read_until("15 / 100")
        (work / "nqueens.cpp").write_text(source("stage-2"))
        terminal.read_until("30 / 100")
        self.file("saved", source("stage-3")).rename(work / "nqueens.cpp")
        terminal.read_until("55 / 100")

    def test_watch_drops_a_grade_when_the_file_is_saved(self):
        scratch = self.folder({})
        slow = plain_with(
            "for (volatile int i = 0; i < 900'000; i = i + 1) {}",
            where="bool NQueens::locationIsOK(Location loc) const {",
        )
        work = self.folder({"nqueens.cpp": slow})
        terminal = Terminal(self, "check", work, "--watch", TMPDIR=str(scratch))
        while terminal.process.poll() is None and not list(scratch.glob("*/submission.so")):
            time.sleep(0.01)
        (work / "nqueens.cpp").write_text(source("stage-2"))
        self.assertEqual(terminal.read_until("30 / 100").count("N Queens"), 1)


class Hint(Case):
    def test_one_more_each_time_and_anew_for_a_new_failure(self):
        work = self.folder({"nqueens.cpp": source("wrong-no-undo")})
        self.assertEqual([self.nqlab("hint", work).stdout.count("Hint ") for _ in range(4)], [1, 2, 3, 3])
        for case, words in [("wrong-syntax", "first error"), ("stage-4", "5-diagonals")]:
            shown = self.nqlab("hint", self.folder({"nqueens.cpp": source(case)}, work)).stdout
            self.assertEqual((shown.count("Hint "), words in shown), (1, True))

    def test_they_fit_the_function_at_fault(self):
        for case, words in [("wrong-solve-always-true", "solve has to"), ("wrong-result-ignored", "Find each call")]:
            self.assertIn(words, self.nqlab("hint", self.folder({"nqueens.cpp": source(case)})).stdout)


class Run(Case):
    def test_a_run_with_no_fault_is_not_blamed_for_one_that_check_finds(self):
        no_undo = source("stage-3").replace("    removeQueen(", "    (void)(")
        for text, size in [
            (no_undo, "4"),
            (PLAIN.replace("numQueens()) return true", "numQueens()) return false"), "3"),
        ]:
            shown = self.nqlab("run", self.folder({"nqueens.cpp": text}), "-n", size).stdout
            self.assertRegex(shown, r"(?s)Check has found something.*on the board\.\nIt asked about [^\n]*\n$")

    def test_on_a_small_board_the_cohort_reads_titles_and_only_lines_that_check_confirms(self):
        """test_replays has the usual board."""
        cases = [
            name for name, case in EXPECTED.items() if name.startswith(("wrong", "stage")) and "status" not in case
        ]
        for case in cases:
            with self.subTest(case):
                report = report_of(case)
                ran, graded = ((GRADED / case / name).read_text() for name in ["4.txt", "grade.txt"])
                lines = {int(line) for line in re.findall(r"Where: nqueens.cpp:(\d+)", ran)}
                places = [report, *(report["slip"] or {}).get("places", []), *scored_tests(report).values()]
                # A step's fixed column can be off this small board, which is a crash of this run alone.
                if report["mistake"] != "not-started" or "The code crashes" not in ran:
                    self.assertLessEqual(lines, {place.get("line") for place in places})
                tests = scored_tests(report)
                ids = {*tests, *(test["mistake"] for test in tests.values() if "-" in (test["mistake"] or ""))}
                text = (ran + graded).replace(case, "")
                self.assertEqual([each for each in ids if each in text], [])

    def test_prints_come_between_the_frames_as_text(self):
        text = plain_with(
            'std::cout << "\\x1b[2J" << loc << "\\n"; printf("::error::x\\n");',
            where="void NQueens::addQueen(Location loc) {",
        )
        shown = self.nqlab("run", self.file("nqueens.cpp", text), "-n", "4").stdout
        self.assertIn("?[2J(0, 0)\n: :error::x\n    0  1  2  3 \n 0  Q ", shown)
        self.assertIn("solve() returned true, with 4 queens on the board.", shown)

    def test_a_stuck_or_crashed_run_ends_with_the_explanation(self):
        for case, words in [
            ("wrong-endless-printing", "stuck in a loop"),
            ("wrong-null-pointer", "nqueens.cpp:28"),
            ("wrong-one-diagonal", "attacks it"),
        ]:
            self.assertIn(words, self.nqlab("run", COHORT / case).stdout)

    def test_an_unfinished_step_is_accused_of_nothing(self):
        for case in ["stage-0", "stage-1", "stage-2", "stage-3", "stage-4"]:
            self.assertRegex(self.nqlab("run", COHORT / case).stdout, r"on the board\.\nIt asked about .*\n$")

    def test_a_run_ends_with_its_cost_even_if_it_is_too_long_to_record(self):
        for size, asked, placed in [(4, 26, 8), (8, 876, 113), (16, 160712, 10052)]:
            shown = self.nqlab("run", COHORT / "right-plain", "-n", size, "--html", self.tmp / "r.html").stdout
            self.assertIn(f"asked about {asked} squares, placed {placed} queens and took back {placed - size}.", shown)

    def test_a_long_run_is_cut_not_blamed(self):
        shown = self.nqlab("run", COHORT / "right-plain", "-n", "20").stdout
        self.assertRegex(shown, r"(?s)too long to keep whole.*stopped this search before it had finished[^\n]*\n$")

    def test_the_offered_command_plays_the_failure(self):
        work = self.folder({"student/nqueens.cpp": source("wrong-greedy")})
        offer = self.nqlab("check", cwd=work, status=1).stdout.split("Watch it: ./nqlab ")[1].splitlines()[0]
        shown = self.nqlab(*offer.split(), cwd=work).stdout
        self.assertRegex(shown, r"(?s)placeQueen\(0\) is called.*never taken back")
        self.assertIn("Solves large boards", self.nqlab("run", "--test", "Nope", cwd=work, status=2).stderr)

    def test_ctrl_c_leaves_nothing_behind(self):
        scratch = self.folder({})
        terminal = Terminal(self, "run", COHORT / "right-plain", "--delay", "50", TMPDIR=str(scratch))
        shown = terminal.read_until("is added")
        terminal.process.send_signal(signal.SIGINT)
        shown += terminal.read_until()
        self.assertEqual(terminal.process.wait(), 130)
        self.assertIn("\x1b[10A", shown)
        self.assertTrue(shown.endswith("\x1b[J\r\n") and "\x1b[?" not in shown)
        self.assertEqual(list(scratch.iterdir()), [])
