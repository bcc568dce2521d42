"""Stepping through a replay's lines and values, and presenting it, in a browser."""

from browser import emulate
from harness import COHORT, PLAIN, ROOT, plain_with
from selenium.webdriver import ActionChains, Keys
from test_pages import IS_IN_SIGHT, PlayerCase


def line_of(text):
    return [line.strip() for line in PLAIN.splitlines()].index(text)


class DebuggerCase(PlayerCase):
    def caption(self):
        return self.texts("#caption")[0]

    def press_until(self, key, words):
        for _ in range(200):
            self.press(key)
            if words in self.caption():
                return
        self.fail(f"no caption had {words}")

    def lit(self):
        """The call that is chosen, and its line."""
        return (*self.texts("#stack [aria-pressed=true] .label"), *self.texts("#source .current"))

    def click_line(self, text):
        self.all("#source li")[line_of(text)].click()


class Debugger(DebuggerCase):
    def setUp(self):
        super().setUp()
        self.replay(COHORT / "right-plain", "-n", "4")

    def test_a_queen_goes_after_the_call_that_failed(self):
        self.press_until(Keys.RIGHT, "placeQueen(2) returns false")
        self.assertEqual(
            (self.lit(), self.texts("#stack .result")[-1]), (("placeQueen(2)", "return false;"), "returns false")
        )
        self.press(Keys.RIGHT)
        self.assertEqual(self.lit(), ("placeQueen(1)", "if (placeQueen(row + 1)) return true;"))
        self.press(Keys.RIGHT)
        self.assertEqual(self.lit(), ("placeQueen(1)", "removeQueen(loc);"))
        self.assertRegex(
            self.caption(), r"placeQueen\(2\) gave up on row 2 and returned false, so the queen at \(1, 2\)"
        )
        self.assertEqual(self.texts("#stack .returned :is(.label, .result)"), ["placeQueen(2)", "returned false"])
        self.assertEqual(self.texts("#source .returned"), ["return false;"])

    def test_lines_over_and_out_go_both_ways(self):
        recursion = "if (placeQueen(row + 1)) return true;"
        self.click_line(recursion)
        start = self.position()
        self.assertEqual(self.lit(), ("placeQueen(0)", recursion))
        self.press("n")
        self.assertEqual(self.lit(), ("placeQueen(0)", "removeQueen(loc);"))
        self.press("N")
        self.assertEqual(self.position(), start)
        self.press(Keys.DOWN)
        self.assertEqual((self.caption(), self.texts("#stack mark")), ("placeQueen(1) is called.", ["row = 1"]))
        self.press("o")
        self.assertEqual(self.caption(), "placeQueen(1) has returned false. placeQueen(0) goes on.")
        self.press(Keys.UP)
        self.assertEqual(self.lit(), ("placeQueen(1)", "return false;"))
        self.press("O")
        self.assertEqual(self.position(), start)

    def test_a_line_is_visited_in_turn_and_only_what_changed_is_marked(self):
        marked = []
        for _ in range(4):
            self.click_line("Location loc(row, col);")
            self.press(Keys.UP)
            marked.append(self.texts("#stack mark"))
            self.press(Keys.DOWN)
        self.assertEqual(marked, [["col = 0"], ["col = 0"], ["col = 1"], ["col = 2"]])
        self.click_line('#include "nqueens.hpp"')
        self.assertIn("no step that starts on line 1", self.caption())

    def test_a_waiting_call_a_queen_and_a_node_can_be_clicked(self):
        self.press_until(Keys.RIGHT, "placeQueen(3) is called")
        self.all("#stack button")[2].click()
        self.assertEqual(self.lit(), ("placeQueen(1)", "if (placeQueen(row + 1)) return true;"))
        self.assertEqual(self.texts("#stack [aria-pressed=true] .variable"), ["row = 1", "col = 3", "loc = (1, 3)"])
        self.assertEqual([ring.get_attribute("x") for ring in self.all(".ringed")], ["307"])

        ActionChains(self.browser).click(self.all("#pieces use")[1]).perform()
        self.assertEqual(self.caption(), "A queen is added at (1, 3).")
        tree = self.all("#tree")[0]
        first_row = tree.rect["height"] * (1 / 4.6 - 0.5)
        ActionChains(self.browser).move_to_element_with_offset(tree, 0, int(first_row)).click().perform()
        self.assertEqual(self.caption(), "A queen is added at (0, 0).")

    def test_a_wrong_answer_can_be_stepped_through(self):
        one_way = (ROOT / "reference/nqueens.cpp").read_text().replace("loc.col() + reach", "loc.col() - reach")
        self.replay(self.file("nqueens.cpp", one_way), "--test", "failing")
        self.all("#into-answer")[0].click()
        self.assertEqual(self.caption(), "locationIsOK((1, 0)) is called.")
        lit = []
        for _ in range(3):
            self.press_until(Keys.DOWN, "reads the square")
            lit.append((self.caption()[-8:].strip(), len(self.all(".reading"))))
        self.assertEqual(lit, [("(0, 0).", 1), ("(0, -1).", 0), ("(0, -1).", 0)])
        self.press_until(Keys.DOWN, "returns true")
        self.assertEqual(self.lit()[1], "return true;")

    def test_a_small_screen_shows_all_at_once_and_keeps_its_settings(self):
        emulate(self.browser, 1366, 650)
        talks = plain_with('std::cout << "row " << row << "\\n";', where="bool NQueens::placeQueen(int row) {")
        self.replay(self.file("nqueens.cpp", talks))
        self.press_until(Keys.RIGHT, "Is (4, 0) OK?")
        wanted = "[...document.querySelectorAll('#play, #line, #board, #source .current, #stack li, #output')]"
        self.assertEqual(self.value(f"{wanted}.map({IS_IN_SIGHT})"), [True] * 11)
        self.assertTrue(self.texts("#output")[0].endswith("row 4"))

        self.press("+")
        self.all("#tree-panel summary")[0].click()
        self.browser.refresh()
        self.assertEqual((self.all("#speed")[0].get_property("value"), self.all("#tree-panel[open]")), ("2", []))

    def test_an_endless_search_opens_with_its_values(self):
        self.replay(COHORT / "wrong-while-never-advances", "-n", "4")
        self.assertIn("c = 0", self.texts("#stack .variable"))

    def test_a_long_run_ends_on_its_real_outcome(self):
        for size in [14, 16]:
            self.replay(COHORT / "right-plain", "-n", str(size))
            self.assertRegex(self.texts("#notice")[0], r"too long to keep whole.*leaves out the \d+")
            self.press(Keys.END)
            self.assertRegex(
                self.caption(), f"^solve.. returned true, with {size} queens on the board.\\sIt asked about"
            )
            self.assertEqual((len(self.all("#pieces use")), self.all("#stack li")), (size, []))
        self.assertIn("(0, 0), (1, 2), (2, 4), (3, 1), (4, 12)", self.all("#board")[0].accessible_name)


class Panels(DebuggerCase):
    def test_a_struct_shows_its_members_a_global_shows_once_and_output_wraps(self):
        text = plain_with(
            "int n = numQueens(); int grid[n][n]; grid[0][0] = tries++; Step step{row, 7};"
            "std::cout << std::string(500, 'x');",
            top="struct Step { int row, col; }; int tries = 0;",
            where="bool NQueens::placeQueen(int row) {",
        )
        self.replay(self.folder({"nqueens.cpp": text}), "-n", "4")
        self.press_until(Keys.RIGHT, "Is (2, 0) OK?")
        values = self.texts("#stack .variable")
        self.assertEqual([value for value in values if "tries" in value], ["tries (global) = 3"])
        self.assertIn("step = {row: 2, col: 7}", values)
        output = self.all("#output")[0]
        self.assertEqual(output.get_property("scrollWidth"), output.get_property("clientWidth"))

    def test_the_arrows_work_after_a_click_on_a_line(self):
        self.replay(COHORT / "right-plain", "-n", "4")
        self.click_line("removeQueen(loc);")
        self.press(Keys.RIGHT)
        self.assertIn("is taken back", self.caption())


class Presenting(DebuggerCase):
    def test_a_clicker_drives_it_and_it_stops_to_ask(self):
        emulate(self.browser, 1366, 768)
        self.replay(COHORT / "right-plain", "-n", "4", "--present")
        self.assertGreater(self.all("#board")[0].rect["height"], 600)
        self.all("#ask-room")[0].click()
        self.press(".")
        self.wait_for(lambda: self.texts("#question") == ["Yes or no?"])
        self.assertEqual((self.caption(), self.texts("#play")), ("Is (0, 0) OK?", ["Play"]))
        self.assertGreaterEqual(float(self.all("#stack button")[0].value_of_css_property("font-size")[:-2]), 24)
        self.press(".")
        self.wait_for(lambda: self.texts("#play") == ["Play"] and self.texts("#question") == [""])
        self.assertIn("says true", self.caption())

        self.press_until(Keys.PAGE_DOWN, "placeQueen(2) returns false")
        self.press(Keys.PAGE_UP)
        self.assertEqual(self.texts("#question"), ["What does placeQueen(2) do now?"])
        self.assertFalse(any(each.is_displayed() for each in self.all(".attacked, #outcome")))

    def test_a_file_with_no_source_gives_nothing_away(self):
        text = (ROOT / "reference/nqueens.cpp").read_text().replace("column", "secretColumn")
        text = text.replace("addQueen(square);", 'addQueen(square); std::cout << "secretWords";')
        for work in [text, text.replace("row >= numQueens()", "row > numQueens()"), text + "secretError"]:
            page = self.file("replay.html", "")
            self.nqlab(
                "run",
                self.file("nqueens.cpp", work),
                "-n",
                "4",
                "--html",
                page,
                "--no-source",
                status=int(work.endswith("Error")),
            )
            for secret in ["secret", "objectAt", "placeQueen(row", "nqueens.cpp"]:
                self.assertNotIn(secret, page.read_text())
        self.replay(ROOT / "reference/nqueens.cpp", "-n", "4", "--no-source")
        self.press_until(Keys.PAGE_DOWN, "placeQueen(2) is called")
        self.assertEqual(
            self.texts("#stack :is(.label, .queen)")[:4], ["placeQueen(0)", "♛ (0, 0)", "placeQueen(1)", "♛ (1, 2)"]
        )
