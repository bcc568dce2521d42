"""The lines and values in a replay are those that gdb sees in a plain build."""

import copy
import json
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

from harness import COHORT, EXPECTED, PLAIN, ROOT, Case, plain_with
from harness import run as run_command
from replay_log import run_in, walk
from test_graded import GRADED

HERE = Path(__file__).parent
EVERY_CONSTRUCT = (HERE / "fixtures/values/every_construct.txt").read_text()
MOST_STEPS = 250
# What nqlab gives every submission: variables that start at zero, and the usual headers.
GIVEN = ["-std=c++20", "-g", "-w", "-ftrivial-auto-var-init=zero", f"-I{ROOT / 'student'}"]
USUAL_HEADERS = "".join(f"#include <{name}>\n" for name in ["algorithm", "cmath", "iostream", "string", "vector"])


def line_steps(run):
    """The stack at each step that a breakpoint can stop at. A loop's line has several such places."""
    files = [file["text"].splitlines() for file in run["files"]]
    for entry, stack in walk(run):
        if entry["kind"] == "gap":
            return
        if entry["kind"] == "line":
            text = files[entry["number"] % 2][entry["number"] // 2 - 1]
            if not re.search(r"\b(for|while|rep|try|static)\b|^\s*}|\[&?\]", text):
                yield copy.deepcopy(stack)


class Values(Case):
    def replay(self, work, *flags):
        page = self.tmp / f"{work.name}.html"
        self.nqlab("run", work, "--no-slips", "--html", page, "--source", *(flags or ["-n", "4"]))
        return run_in(page)

    def prepare_gdb(self):
        self.folder({"usual.hpp": USUAL_HEADERS}, self.tmp)
        self.succeed("g++", *GIVEN, "-Dmain=unused", "usual.hpp", cwd=self.tmp)
        self.succeed("g++", *GIVEN, "-c", ROOT / "student/grid/grid.cpp", cwd=self.tmp)

    def in_gdb(self, work, run):
        """How many values agree, or what does not."""
        steps = list(islice(line_steps(run), MOST_STEPS))
        files = {file["name"]: file["text"] for file in run["files"] if file["text"]}
        folder = self.folder({**files, "steps.json": json.dumps(steps), "newlines": "\n" * 999}, self.tmp / work.name)
        (folder / "unit.cpp").write_text(
            f'#include "nqueens.cpp"\n#undef main\n#include "{HERE}/fixtures/values/main.cpp"\n'
        )
        others = [path for path in work.glob("*.cpp") if path.stem != "nqueens" and path.with_suffix(".hpp").exists()]
        found = [f"-I{each}" for each in [folder, work, ROOT / "grader/hosts/linux/compile/toolkit"]]
        flags = [*found, *GIVEN, "-Dmain=unused", "unit.cpp", *others, self.tmp / "grid.o"]
        if run_command("g++", "-include", self.tmp / "usual.hpp", *flags, cwd=folder).returncode != 0:
            self.succeed("g++", *flags, cwd=folder)
        self.succeed("gdb", "-batch", "-nx", "-x", HERE / "in_gdb.py", "./a.out", cwd=folder)
        return json.loads((folder / "result.json").read_text())

    def assert_results_match_events(self, run):
        result = None
        for entry, _ in walk(run):
            event = entry.get("event", {})
            if entry["kind"] == "returns":
                result = entry["text"]
            elif entry["kind"] == "gap":
                return
            elif event.get("kind") in ["leave", "answer"] and not event["scripted"]:
                self.assertEqual(result not in ["false", "0"], event["value"] == 1)

    def test_the_whole_cohort_agrees_with_gdb(self):
        def compare(case):
            run = run_in(GRADED / case / "4.html")
            return run, self.in_gdb(COHORT / case, run)

        self.prepare_gdb()
        # Outside nqlab, a column that is chosen by chance is another one, and undefined behaviour has other effects.
        cases = [name for name, case in EXPECTED.items() if "status" not in case and not re.search("random|-ub-", name)]
        total = 0
        with ThreadPoolExecutor(2) as pool:
            for case, future in [(case, pool.submit(compare, case)) for case in cases]:
                with self.subTest(case):
                    run, agreed = future.result()
                    self.assertTrue(run["hasValues"], run["notice"])
                    self.assertIsInstance(agreed, int)
                    self.assert_results_match_events(run)
                    total += agreed
        print(f"{total} values of {len(cases)} submissions agree with gdb")
        self.assertGreater(total, 1000 * len(cases))

    def test_every_construct_agrees_with_gdb(self):
        self.prepare_gdb()
        work = self.folder({"nqueens.cpp": EVERY_CONSTRUCT})
        run = self.replay(work)
        self.assertGreater(self.in_gdb(work, run), 1000)
        texts = {entry["text"] for entry in run["log"]["entries"]}
        shown = ["[9, 8, 7, 6]", "[[7, 7], [4, 7]]", "[false, true, false]", "[(1, 2), (2, 2)]", "'q'", "0.5"]
        self.assertLessEqual({*shown, "4294967295", "bump(0, [1, 2], 0.5)", "start(0)"}, texts)
        stack = next(stack for _, stack in walk(run) if len(stack) == 4 and stack[-1]["label"] == "placeQueen(1)")
        self.assertEqual(
            EVERY_CONSTRUCT.splitlines()[stack[2]["line"] // 2 - 1].strip(), "placeQueen(row + 1)) return true;"
        )
        self.assertIn(["visits (global)", "1"], stack[2]["variables"])
        self.assertIn(["names", "..."], stack[0]["variables"])
        cols = [
            dict(stack[2]["variables"]).get("col")
            for entry, stack in walk(run)
            if entry["kind"] == "line" and stack[-1]["label"] == "placeQueen(0)"
        ]
        self.assertEqual(cols[:5], [None, None, "not set", "not set", "0"])

        # The comparison can fail.
        next(entry for entry in run["log"]["entries"] if entry["text"] == "'q'")["text"] = "'r'"
        self.assertIn("letter is shown as 'r'", self.in_gdb(work, run)["differences"][0][0])

    def test_code_that_cannot_be_followed_plays_without_values_and_keeps_its_mark(self):
        jumps = plain_with("goto end; int skipped; end:;")
        starts_later = PLAIN.replace("int col = 0", "int col = FIRST")
        differs = starts_later.replace(
            "#include <iostream>", "#ifdef NQLAB_STEP_HOOKS_HPP\n#define FIRST 1\n#else\n#define FIRST 0\n#endif"
        )
        for text, why in [(jumps, "could not follow"), (differs, "did something else")]:
            work = self.folder({"nqueens.cpp": text})
            run = self.replay(work)
            self.assertRegex(run["notice"], f"Values cannot be shown.*{why}")
            self.assertFalse(run["hasValues"])
            deepest = max(([call["label"] for call in stack] for _, stack in walk(run)), key=len)
            self.assertEqual(deepest[:3], ["solve", "placeQueen(0)", "placeQueen(1)"])
            self.assertEqual(self.grade(work)["score"], 100)

    def test_an_endless_loop_ends_with_its_values(self):
        run = self.replay(self.folder({"nqueens.cpp": plain_with("int stuck = 7;\nwhile (stuck > 0) stuck *= 1;")}))
        *_, (_, stack) = walk(run)
        self.assertEqual(stack[-1]["variables"], [["stuck", "7"]])
        self.assertLess(len(run["log"]["order"]), 50_000)

    def test_a_late_mistake_in_a_long_run_has_values(self):
        late = PLAIN.replace(
            "addQueen(loc);", "static int added = 0;\nif (++added == 1000) throw 1;\naddQueen(loc);", 1
        )
        run = self.replay(self.folder({"nqueens.cpp": late}), "-n", "14")
        *_, (_, stack) = walk(run)
        self.assertIn(["added", "999"], stack[-1]["variables"])
        self.assertIn("only a part", run["notice"])
