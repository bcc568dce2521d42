"""The replay agrees with `check`, over the whole cohort."""

from harness import COHORT, EXPECTED, PLAIN, plain_with, source
from selenium.webdriver import Keys
from test_graded import GRADED, report_of
from test_pages import PageCase

# What the page shows as it opens, and at its end; and each step at which a call is said to be in
# one row while the code tries another, or a square is shown as wrongly accepted.
SEEN = """
const text = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
const lineOf = (mark) => [...document.querySelectorAll("#source li")].findIndex((li) => li.matches(mark)) + 1;
const seen = { mistake: text("#mistake")[0], blamed: lineOf(".blamed"), running: lineOf(".current"),
               stack: text("#stack [aria-pressed=true] .line").filter(Boolean), outcome: text("#outcome")[0],
               notice: text("#notice")[0],
               wrongRows: 0, wrongSquares: 0 };
for (let move = 0; move <= 60; move++) {
  if (move === 60) replay.jump(Infinity);
  else if (move === 0) replay.jump(0);
  else replay.stride("move", 1);
  const asked = /^Is \\((\\d+),/.exec(text("#caption")[0]);
  const called = /^placeQueen\\((\\d+)\\)/.exec(text("#stack .label").at(-1));
  if (asked && called && asked[1] !== called[1]) seen.wrongRows++;
  if (document.querySelector(".marker.wrong")) seen.wrongSquares++;
}
return { ...seen, attacks: document.querySelectorAll(".attack").length };
"""


class Replays(PageCase):
    def page(self, path, *flags):
        page = self.tmp / f"{path.name}.html"
        self.nqlab("run", path, "--html", page, *flags, *([] if "--no-source" in flags else ["--source"]))
        return page

    def seen(self, page):
        self.browser.get(page.as_uri())
        return self.browser.execute_script(SEEN)

    def test_the_whole_cohort(self):
        cases = [name for name, case in EXPECTED.items() if "status" not in case and "set-of" not in name]
        for case in cases:
            with self.subTest(case):
                report, seen = report_of(case), self.seen(GRADED / case / "8.html")
                if report["mistake"] in [None, "not-started"]:
                    self.assertEqual(seen["mistake"], "")
                else:
                    # With two bugs, this board may show the other. Where unsure, it names the function.
                    places = [report, *(report["slip"] or {}).get("places", [])]
                    start = "".join(source(case).splitlines()[seen["blamed"] - 2 : seen["blamed"]])
                    if "NQueens::" not in start:
                        self.assertIn(seen["blamed"], [0, *(place.get("line") for place in places)])
                    self.assertTrue(seen["blamed"] or "Check has found" in seen["notice"] or seen["mistake"])
                self.assertFalse(seen["mistake"] and "That is right" in seen["outcome"])
                if seen["stack"]:
                    self.assertEqual(f"line {seen['running']}", seen["stack"][0])
                if "attack each other" in seen["outcome"]:
                    self.assertGreater(seen["attacks"], 0)
                if case.startswith("right-"):
                    self.assertEqual(
                        (seen["wrongRows"], seen["wrongSquares"], "no solution" in seen["outcome"]), (0, 0, False)
                    )

    def test_every_ending_is_said(self):
        one_way = self.folder({"nqueens.cpp": PLAIN.replace("std::abs(rows) == std::abs(cols)", "rows == -cols")})
        seen = self.seen(self.page(one_way))
        self.assertEqual(seen["mistake"], "A diagonal is missed")
        self.assertIn("This is no solution: the queens at (0, 0) and (1, 1) attack", seen["outcome"])
        right = COHORT / "right-plain"
        self.assertIn("That is right", self.seen(self.page(right, "-n", "3"))["outcome"])
        self.assertIn("This test passes", self.seen(self.page(right, "--test", "RefusesATakenColumn"))["outcome"])

    def test_it_opens_at_the_fault_and_blames_the_slip(self):
        self.browser.get(self.page(COHORT / "wrong-base-greater").as_uri())
        self.assertEqual(self.texts("#caption"), ["Is (8, 0) OK?"])
        self.assertEqual(self.texts("#stack .label")[-2:], ["placeQueen(7)", "placeQueen(8)"])
        self.assertEqual(self.texts("#source .blamed"), ["if (row > numQueens()) {"])

    def test_a_replay_for_the_class_names_the_mistake_and_what_the_test_replaced(self):
        work = self.folder({"al.cpp": source("wrong-step-2-no-base-case")})
        self.nqlab("batch", work, "--out", self.tmp / "out", "--timeline", "--no-slips")
        self.browser.get((self.tmp / "out/mistakes/base-case.html").as_uri())
        self.assertRegex(self.all("#about")[0].text, "^The base case is wrong. .* with locationIsOK replaced")

    def test_long_output_keeps_its_end(self):
        noisy = plain_with('for (int i = 0; i < 50000; i++) std::cout << "line " << i << "\\n";')
        self.browser.get(self.page(self.folder({"nqueens.cpp": noisy})).as_uri())
        self.press(Keys.END)
        self.assertRegex(self.texts("#output")[0], r"(?s)output cut here.*line 49999$")
        self.assertIn("too long", self.texts("#notice")[0])

    def test_a_compile_error_replaces_the_old_replay(self):
        work = self.folder({"nqueens.cpp": PLAIN})
        page = self.page(work)
        self.nqlab("run", self.folder({"nqueens.cpp": source("wrong-syntax")}, work), "--html", page, status=1)
        seen = self.seen(page)
        self.assertEqual((seen["mistake"], seen["blamed"], seen["outcome"]), ("Compile error", 6, ""))
