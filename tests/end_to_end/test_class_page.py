"""The class page and a student's own, in a browser."""

import base64
import shutil

from browser import emulate
from harness import PLAIN, source
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select
from test_pages import MARKUP, PageCase

ROSTER = f"""Student,ID,SIS User ID,SIS Login ID,Section,N Queens (6)
    Points Possible,,,,,20
"{MARKUP}",1,,,A,
"Östberg, Bo",2,,,B,
"Nye, Cy",3,,,B,
"Pak, Di",4,,,A,
"Ro’y, Łed",5,,edr7,A,
"Cused, Ex",6,,,A,EX
"Student, Test",7,,,A and B,
""" + "".join(
    f'"Zed, No {i}",{100 + i},,,C,\n' for i in range(60)
)
MARKS = "#students tbody tr:not([hidden]) td:nth-child(5)"


class ClassPage(PageCase):
    def setUp(self):
        super().setUp()
        work = self.folder(
            {
                "1.cpp": PLAIN,
                "2.cpp": source("wrong-no-undo"),
                "3.cpp": source("stage-1"),
                "4.cpp": f"#error {MARKUP}",
                "6.cpp": "oops",
                "7.cpp": PLAIN,
                "b#é.cpp": PLAIN + "//",
            }
        )
        self.out = self.tmp / "out"
        self.nqlab(
            "batch",
            work,
            "--out",
            self.out,
            "--roster",
            self.file("roster.csv", ROSTER),
            "--overrides",
            self.file("o.csv", f'id,exercise,points,reason\n2,3,20,"{MARKUP}"\n3,total,+0.25,\n'),
        )
        emulate(self.browser, 1366, 650)
        self.browser.get((self.out / "index.html").as_uri())

    def script(self, text):
        return self.browser.execute_script(f"return {text}")

    def test_figures_leave_out_those_who_do_not_count(self):
        self.assertRegex(
            " ".join(self.texts("header p")),
            "Mean 49.6 and median 49.125, out of 100, of the 4 with a mark.*"
            "1 excused, 1 not on the roster, 1 test student, 61 with no mark.*scaled for Canvas.*out of 20",
        )
        self.assertEqual(self.texts("#distribution td:last-child"), list("10100000011"))
        self.assertEqual(self.texts("#mistakes summary"), ["no-undo 1"])
        self.assertIn("Diagonalsof 30", self.texts("#students th"))
        self.assertIn(f"3-backtracking: 20 of 25; the tests gave 10. {MARKUP}", self.texts("#students .notes"))

        self.assertEqual(self.texts("h2")[0], "Needs a look")
        self.assertEqual(self.all("#attention details:not([open])"), [])
        self.assertTrue(self.script("attention.scrollHeight <= attention.clientHeight"))
        self.browser.find_element("link text", "Pak, Di (4)").click()
        self.assertIn(MARKUP, self.texts("#next pre")[0])
        self.browser.back()
        self.browser.find_element("link text", "b#é").click()
        self.assertEqual(self.texts("h1"), ["N Queens: 100 / 100"])

    def test_the_view_survives_back_and_reload(self):
        self.assertEqual(
            self.texts("#students td:first-child")[:6],
            [MARKUP, "b#é", "Cused, Ex", "Nye, Cy", "Östberg, Bo", "Pak, Di"],
        )
        for _ in range(2):
            self.all("#students th button")[4].click()
        marks = ["100", "100", "100", "83", "15.25", "0", "0"] + [""] * 61
        self.script("document.querySelector('#students tr:nth-child(30)').scrollIntoView()")
        place = self.script("scrollY")
        self.assertEqual(self.script("students.rows[0].cells[0].getBoundingClientRect().top"), 0)
        self.all("#students tr:nth-child(35) a")[0].click()
        self.assertEqual(self.texts("h1"), ["N Queens: no work was received"])
        for go in [self.browser.back, self.browser.refresh]:
            go()
            self.assertEqual((self.texts(MARKS), self.script("scrollY")), (marks, place))

        Select(self.all("#section")[0]).select_by_visible_text("B")
        self.assertEqual(self.texts(MARKS), ["100", "83", "15.25"])
        self.all("#search")[0].send_keys("bo ostb")
        self.browser.refresh()
        self.assertEqual((self.texts(MARKS), self.texts("#shown")), (["83"], ["1 of 68 are shown"]))

    def test_a_section_narrows_needs_a_look(self):
        Select(self.all("#section")[0]).select_by_visible_text("A")
        shown = "#attention details:not([hidden]) :is(summary, li:not([hidden]))"
        self.assertEqual(self.texts(shown)[:2], ["Sent nothing (no mark) 1", "Ro’y, Łed (5)"])
        self.assertEqual(self.texts("#section option"), ["All sections", "A", "B", "C"])

    def test_search_finds_logins_and_names_in_plain_letters(self):
        for words in ["edr7", "ro'y", "led roy", "Łed"]:
            self.all("#search")[0].clear()
            self.all("#search")[0].send_keys(words)
            self.assertEqual(self.texts("#students tbody tr:not([hidden]) td:nth-child(2)"), ["5"], words)

    def test_notes_are_wide_and_the_page_never_scrolls_sideways(self):
        for width in [1366, 1280, 800]:
            emulate(self.browser, width, 650)
            self.browser.refresh()
            self.assertGreater(self.script("document.querySelector('.notes').offsetWidth"), 220)
            self.assertLessEqual(self.script("document.documentElement.scrollWidth"), width)

    def test_a_large_class_is_searched_whole_before_it_is_drawn_whole(self):
        roster = self.file("large.csv", "id\n" + "".join(f"s{i}\n" for i in range(600)))
        self.nqlab("batch", self.folder({"s0.pdf": ""}), "--out", self.tmp / "large", "--roster", roster)
        self.browser.get((self.tmp / "large/index.html").as_uri())
        drawn = "[...students.tBodies[0].rows].filter((row) => row.offsetHeight > 0).length"
        self.assertEqual((self.script(drawn), self.texts("#shown")), (500, ["500 of 600 are shown"]))
        self.all("#search")[0].send_keys("s599")
        self.assertEqual(self.script(drawn), 1)
        self.all("#search")[0].send_keys(Keys.BACKSPACE * 4)
        self.all("#rest")[0].click()
        self.browser.refresh()
        self.assertEqual(self.script(drawn), 600)

    def test_a4_has_every_column(self):
        pdf = self.browser.execute_cdp_cmd("Page.printToPDF", {"paperWidth": 8.27, "paperHeight": 11.69})
        text = self.succeed("pdftotext", self.file("class.pdf", base64.b64decode(pdf["data"])), "-").stdout
        for words in ["Diagonals", "Mistake", "corrections", "the tests gave", "Zed, No 59 (159)", "Pak, Di (4)"]:
            self.assertIn(words, " ".join(text.split()))
        self.assertRegex(text, r"no-undo 1\s+.*\(\d+\)", "a folded list is printed")
        sheets = [sheet for sheet in text.split("\f") if "no-submission" in sheet and "Zed" in sheet]
        self.assertIn("Diagonals", sheets[-1], "the header is repeated")
        self.assertGreater(len(sheets), 1)

    def test_a_students_page_stands_alone_and_fits_a_phone(self):
        page = shutil.copy(self.out / "feedback/2.html", self.tmp / "alone.html")
        shutil.rmtree(self.out)
        emulate(self.browser, 390, 844)
        self.browser.get(page.as_uri())
        self.assertEqual(
            self.texts("h2")[:3], ["From your instructor", "Fix this first: A queen is not taken back", "Replay"]
        )
        self.assertIn(MARKUP, self.texts("#corrections li")[0])
        self.assertEqual(self.texts(".listing code"), [line.strip() for line in source("wrong-no-undo").splitlines()])
        self.all("#next a")[0].click()
        self.assertRegex(self.texts(".fault:target details[open] summary")[0], "A queen is not taken back")
        self.all("#last")[0].click()
        self.assertRegex(self.texts("#position")[0], r"^(\d+) / \1$")
        self.script("document.querySelectorAll('details').forEach((each) => each.open = true)")
        self.assertEqual(
            self.script(
                "[...document.querySelectorAll('html, main > section, main p, pre:not(.drawing)')]"
                ".filter((each) => each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 1).length"
            ),
            0,
        )
