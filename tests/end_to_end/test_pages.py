"""The replay and the class page, in a browser."""

from browser import open_browser
from harness import COHORT, PLAIN, Case, plain_with, source
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

MARKUP = "</script><img src=x id=injected><!-- {{script}}"


class PageCase(Case):
    @classmethod
    def setUpClass(cls):
        cls.browser = open_browser()
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertEqual(self.all("#injected"), [])

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def texts(self, selector):
        return [element.get_attribute("textContent").strip() for element in self.all(selector)]

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()


class Replay(PageCase):
    def replay(self, path, *flags):
        page = self.new_path("replay.html")
        self.nqlab("run", path, "--html", page, *flags)
        self.browser.get(page.as_uri())

    def test_keys_step_through_the_search(self):
        self.replay(COHORT / "right-plain", "-n", "4")
        self.assertEqual((self.all("#pieces use"), self.all("#problem")[0].is_displayed()), ([], False))
        self.press(*[Keys.RIGHT] * 7)
        self.assertEqual(self.texts("#caption"), ["Is (1, 0) OK?"])
        self.assertEqual(self.texts("#stack span:first-child"), ["locationIsOK", "placeQueen(1)", "placeQueen(0)", "solve"])
        self.assertEqual(sum(dot.is_displayed() for dot in self.all(".attacked")), 9)
        self.press(*[Keys.LEFT] * 2)
        self.assertEqual(self.texts("#source .current"), ["display.showGrid();"])
        self.press("+", "+", "+", " ")
        WebDriverWait(self.browser, 60).until(lambda _: "solve() returned true" in self.texts("#caption")[0])
        self.assertEqual((len(self.all("#pieces .gold")), self.texts("#play")), (4, ["Play"]))

    def test_opens_on_the_mistake(self):
        self.replay(COHORT / "wrong-one-diagonal")
        self.assertEqual((self.texts("#mistake"), len(self.all(".attack"))), (["missed-diagonal"], 1))
        self.replay(COHORT / "wrong-null-pointer", "--test", "RefusesATakenColumn")
        self.assertIn("->location()", self.texts("#source .current")[0])
        self.press(Keys.HOME, "m")
        self.assertEqual(self.texts("#caption"), ["The run stops here."])

    def test_twelve_queens_are_whole_and_more_are_cut(self):
        self.replay(COHORT / "right-last-column-first", "-n", "12")
        self.press(Keys.END)
        self.assertEqual((len(self.all("#pieces .silver")), self.texts("#notice")), (12, [""]))
        self.replay(COHORT / "right-plain", "-n", "16")
        self.assertIn("This run is cut", self.all("#notice")[0].text)

    def test_both_themes(self):
        self.replay(COHORT / "stage-0")
        first = self.all("body")[0].value_of_css_property("background-color")
        self.press("t")
        self.assertNotEqual(self.all("body")[0].value_of_css_property("background-color"), first)

    def test_source_and_output_stay_text(self):
        self.replay(self.file("nqueens.cpp", plain_with(f'std::cout << "{MARKUP}";')), "-n", "4")
        self.press(Keys.END)
        self.assertEqual(self.texts("#output"), [MARKUP])
        self.assertIn(MARKUP, self.texts("#source")[0])


class ClassPage(PageCase):
    def test_from_the_class_to_one_students_replay(self):
        work = self.folder({"al/nqueens.cpp": PLAIN, "b#é/nqueens.cpp": source("wrong-no-undo"),
                            "cy/nqueens.cpp": source("stage-1"), "di/nqueens.cpp": f"#error {MARKUP}"})
        roster = self.file("roster.csv", f"id,name\nal,{MARKUP}\nb#é,Bo\ncy,Cy\ndi,Di\ned,Ed\n")
        self.nqlab("batch", work, "--out", self.tmp / "out", "--roster", roster)
        self.browser.get((self.tmp / "out/index.html").as_uri())
        self.assertEqual(self.texts("#distribution td:last-child"), list("10010000011"))
        self.assertIn("2-recursion2", self.texts("#stalls tr"))
        self.assertEqual(self.texts("#mistakes summary"), ["no-undo 1", "not-started 1"])
        for expected in [["0", "15", "73", "100", ""], ["100", "73", "15", "0", ""]]:
            self.all("#students th button")[3].click()
            self.assertEqual(self.texts("#students td:nth-child(4)"), expected)
        self.assertEqual(self.texts("#students td:nth-child(2)")[0], MARKUP)

        self.browser.find_element("link text", "di").click()
        self.assertIn(MARKUP, self.texts("pre")[0])
        self.browser.back()
        self.browser.find_element("link text", "b#é").click()
        self.assertEqual(self.texts("h1"), ["N Queens: 73 / 100"])
        self.browser.find_element("link text", "Watch the replay").click()
        self.assertEqual(self.texts("#mistake"), ["no-undo"])
