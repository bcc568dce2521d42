"""What nqlab says is true of the run and the line that it shows."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor

from harness import ALL_CASES, EXPECTED, PLAIN, Case, line_of, source
from replay_log import run_in, walk

IN_CHECK = "bool NQueens::locationIsOK(Location loc) const {"


def definition(text, function):
    found = re.search(rf"(?ms)^\w+ NQueens::{function}\(.*?^\}}", text)
    return found[0] if found else ""


def cohort_bugs(function):
    """The cohort's definitions of the function that have one labelled bug, and need no helper."""
    for name, case in EXPECTED.items():
        if name.startswith("wrong") and "lines" in case and "status" not in case and "bugs" not in case:
            text = source(name)
            code = definition(text, function)
            first = line_of(text, code)
            stands_alone = len(re.findall(r"(?m)^(?!using)\w", text)) == 6 and "using namespace" not in text
            if stands_alone and all(0 <= line - first <= code.count("\n") for line in case["lines"]):
                yield name, code


def grafted(**definitions):
    text = PLAIN
    for function, code in definitions.items():
        text = text.replace(definition(PLAIN, function), code)
    return text


def events(run):
    return [entry["event"] for entry, _ in walk(run) if "event" in entry]


class AdviceCase(Case):
    def replay(self, work, *flags):
        """The replay's data, and what the terminal shows of the same run."""
        page = work / "replay.html"
        shown = self.nqlab("run", work, "--html", page, *flags).stdout
        return run_in(page), " ".join(shown.split())

    def replay_text(self, text, *flags):
        return self.replay(self.folder({"nqueens.cpp": text}), *flags)


class PairsOfBugs(AdviceCase):
    """One bug in placeQueen and one in locationIsOK. The words of one must never get the other's line."""

    def statements(self, work):
        """What Check and Run say, each as a title, a function and the text of a line, or None."""
        lines = (work / "nqueens.cpp").read_text().splitlines()
        out = work.with_name(f"{work.name}-out")
        self.grade_once(work, out, "failing.html", "4.html", "8.html")
        finding = json.loads((out / "report.json").read_text())["finding"]
        runs = {
            page.stem: (run_in(page), " ".join(page.with_suffix(".txt").read_text().split()))
            for page in out.glob("*.html")
        }
        runs["no slips"] = self.replay(work, "--no-slips")
        self.assertEqual(len(runs), 4)
        said = []
        for name, (run, shown) in runs.items():
            if problem := run["problem"]:
                place, words = problem["place"], problem["paragraphs"][0]["text"]
                self.assertIn(" ".join(words.split()), shown)
                self.assertRegex(shown, rf"Where: .*nqueens.cpp:{place['line']}\b")
                if name == "failing":
                    self.assertEqual((place["line"], place["function"]), (finding["line"], finding["function"]))
                text = lines[place["line"] - 1]
                said.append((problem["title"], place["function"], None if "NQueens::" in text else text))
        return said

    def test_words_line_and_replay_agree(self):
        searches, checks = (dict(cohort_bugs(function)) for function in ["placeQueen", "locationIsOK"])
        pairs = [(search, check) for search in searches for check in checks]
        pairs = random.Random(1).sample(pairs, 150 if ALL_CASES else 24)
        works = {pair: grafted(placeQueen=searches[pair[0]], locationIsOK=checks[pair[1]]) for pair in pairs}
        works |= {search: grafted(placeQueen=searches[search]) for search, _ in pairs}
        works |= {check: grafted(locationIsOK=checks[check]) for _, check in pairs}
        folders = [self.folder({"nqueens.cpp": text}) for text in works.values()]
        with ThreadPoolExecutor(2) as pool:
            said = dict(zip(works, pool.map(self.statements, folders)))
        for search, check in pairs:
            with self.subTest(search=search, check=check):
                self.assertTrue(said[search, check])
                for title, function, line in said[search, check]:
                    own, other = (check, search) if function == "locationIsOK" else (search, check)
                    titles = {name: {each[0] for each in said[name]} for name in [own, other]}
                    self.assertNotIn(title, titles[other] - titles[own], line)
                    lines = {each[2] for each in said[own] if each[0] == title}
                    labelled = {source(own).splitlines()[number - 1] for number in EXPECTED[own]["lines"]}
                    if lines and line is not None:
                        self.assertIn(line, lines | labelled, title)

    def test_two_of_a_kind_keep_their_own_lines(self):
        loop = "while (numQueens() > 0) {}"
        for search, check in [
            (("row == numQueens()", "row > numQueens()"), "if (board.objectAt(loc)->location() == loc) return false;"),
            (("removeQueen(loc);", loop), loop),
            (
                ("    return false;\n}", "}"),
                "if (loc.row() < 0) return true;\n} bool spare(Location loc, BoundedGrid& board) {",
            ),
        ]:
            with self.subTest(check):
                text = PLAIN.replace(*search, 1).replace(IN_CHECK, f"{IN_CHECK}\n{check}")
                run, _ = self.replay_text(text, "-n", "4")
                self.assertEqual(run["problem"]["place"]["function"], "locationIsOK")
                finding = self.grade_text(text)["finding"]
                named = re.findall("placeQueen|locationIsOK", finding["happened"])
                self.assertEqual(named[0], finding["function"], finding["happened"])


class Statements(AdviceCase):
    def test_the_replay_of_a_passing_test_shows_what_it_tests(self):
        run, _ = self.replay_text(PLAIN, "--test", "Backs out of a dead end")
        self.assertIn("remove", {event["kind"] for event in events(run)})

    def test_a_missed_diagonal_beside_a_missing_undo_has_a_place(self):
        text = PLAIN.replace("removeQueen(loc);", "").replace("std::abs(rows) == std::abs(cols)", "rows == cols")
        problem = self.replay_text(text, "-n", "4")[0]["problem"]
        self.assertEqual((problem["title"], problem["place"]["function"]), ("A diagonal is missed", "locationIsOK"))

    def test_a_run_blames_the_bug_that_it_meets_and_not_another(self):
        lazy_remove = ("board.remove(loc);", "")
        no_column = ("if (cols == 0) return false;", "")
        for size, function, *bugs in [
            (2, "locationIsOK", ("removeQueen(loc);", ""), (IN_CHECK, IN_CHECK + "\nif (loc.row() < 2) return true;")),
            (2, "locationIsOK", ("return placeQueen(0);", "placeQueen(0);\nreturn placeQueen(0);"), no_column),
            (3, "removeQueen", lazy_remove, ("numQueens()) return true", "numQueens()) return false")),
            (1, "placeQueen", lazy_remove, ("int col = 0", "int col = 1")),
            (1, "solve", lazy_remove, ("return placeQueen(0);", "placeQueen(0); return false;")),
        ]:
            with self.subTest(bugs):
                run, _ = self.replay_text(PLAIN.replace(*bugs[0]).replace(*bugs[1]), "-n", size)
                self.assertEqual(run["problem"]["place"]["function"], function)

    def test_a_board_that_is_shown_twice_has_its_caption_once(self):
        work = self.folder({"nqueens.cpp": PLAIN.replace("display.showGrid();", "display.showGrid();" * 2)})
        self.assertEqual(self.nqlab("run", work, "-n", 1).stdout.count("A queen is added"), 1)

    def test_a_later_call_is_not_said_to_begin_the_search(self):
        for solve, began in [("placeQueen(1)", True), ("placeQueen(0) || placeQueen(1)", False)]:
            text = PLAIN.replace("return placeQueen(0)", f"return {solve}")
            self.assertEqual("began with placeQueen(1)" in self.replay_text(text, "-n", "2")[1], began)

    def test_a_column_check_that_sets_a_flag_is_not_blamed_for_a_diagonal(self):
        helper = "void look(Location a, Location b, bool hit) { hit = a.row() - b.row() == a.col() - b.col(); }"
        loop = "for (auto q : board.allObjects()) {\nif (q.location().col() == loc.col()) hit = true;\n"
        body = f"bool hit = false;\n{loop}look(q.location(), loc, hit);\n}}\nreturn !hit;\n}}"
        text = grafted(locationIsOK=f"{helper}\n{IN_CHECK}\n{body}")
        self.assertEqual(self.grade_text(text)["finding"]["line"], line_of(text, "return !hit"))

    def test_code_that_refuses_a_square_is_not_said_to_accept_all(self):
        for size in ["4", "8"]:
            run, shown = self.replay_text(source("wrong-skips-row-zero"), "-n", size)
            self.assertIn(0, [event["value"] for event in events(run) if event["kind"] == "answer"])
            self.assertNotIn("accepts every square", shown)

    def test_one_line_is_not_enough_for_a_slip_on_two(self):
        looks = "for (int n = 1; n <= loc.row(); n++) {\n"
        for step in ["", "- n", "+ n"]:
            looks += f"if (!board.isEmpty(Location(loc.row() - n, loc.col() {step}))) return false;\n"
        text = grafted(locationIsOK=f"{IN_CHECK}\n{looks}}}\nreturn true;\n}}")
        finding = self.grade_text(text)["finding"]
        self.assertEqual(finding["line"], line_of(text, "loc.col() - n"))
        self.assertIn(f"line {line_of(text, 'loc.col() + n')}", finding["about_line"])
