"""The marking page, in a browser, and what a batch makes of the file that it gives."""

import hashlib
import json
import shutil

from browser import emulate
from harness import HEADER, PLAIN, read_csv, source
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from test_pages import IS_IN_SIGHT, MARKUP, PageCase

ROSTER = f'id,name,section\n1,"={MARKUP}",A\n2,Bo,A\n3,Cy,A\n4,Di,B\n5,Ed,B\n6,Flo,B\n'
COMMENT = f'-1, "for" this; {MARKUP}'


class Marking(PageCase):
    def setUp(self):
        super().setUp()
        self.env = self.lab_with(manual={"oral": 10})
        self.work = self.folder({"1.cpp": f"{source('wrong-no-undo')}// {MARKUP}", "3.cpp": "oops"})
        self.folder({f"{i}.cpp": PLAIN for i in [4, 5, 6]}, self.work)
        self.out = self.tmp / "out"
        emulate(self.browser, 1366, 768)
        self.batch("--roster", self.file("r.csv", ROSTER))
        self.addCleanup(self.browser.execute_script, "localStorage.clear()")

    def batch(self, *flags):
        """Opens the new page away from its folder, as an assistant who was sent it would."""
        shown = self.nqlab("batch", self.work, "--out", self.out, "--no-slips", *flags, env=self.env).stdout
        self.browser.get(shutil.copyfile(self.out / "marking.html", self.tmp / "marking.html").as_uri())
        return shown

    def element(self, selector):
        """Waits for it, since a student's work is unpacked after the page has loaded."""
        return self.wait_for(lambda: self.all(selector))[0]

    def download(self):
        folder = self.folder({})
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)})
        self.all("#download")[0].click()
        return self.wait_for(lambda: [file for file in folder.glob("marks-*.csv") if file.stat().st_size])[0]

    def marks(self):
        return {row["id"]: row["mark"] for row in read_csv(self.out / "scores.csv") if row["oral"]}

    def test_two_assistants_mark_their_sections(self):
        Select(self.all("#section")[0]).select_by_visible_text("A")
        self.assertEqual(self.texts("#students li"), [f"={MARKUP}", "Cy"])
        self.element("#board")
        for selector in ["#finding summary", "#manual .points", "#board", "#work li:nth-child(4) code"]:
            self.assertTrue(self.browser.execute_script(f"return {IS_IN_SIGHT}(arguments[0])", self.all(selector)[0]))
        self.all("#work li:nth-child(4) code")[0].click()
        self.press(COMMENT, Keys.ENTER, "7,5")
        self.browser.refresh()
        self.assertEqual(self.element("#work li:nth-child(4) .comment").get_attribute("textContent"), COMMENT)
        self.all("#exercises summary")[0].click()
        self.all("#exercises .points")[2].send_keys("20", Keys.TAB, "Nearly", Keys.ENTER, Keys.ENTER)
        self.assertEqual(self.texts("#student, #left"), ["1 of 2 left", "Cy (3)"])
        self.all("#reuse button")[1].click()
        self.press("11", Keys.ENTER)
        self.assertEqual(
            self.texts("#left, #manual small"), ["1 of 2 left", "Give 0 to 10, with at most two decimals."]
        )
        self.press(Keys.BACKSPACE, Keys.ENTER)
        self.assertEqual(self.texts("#left"), ["All 2 are marked"])
        first, again = self.download(), self.download()
        self.assertEqual(read_csv(first)[0]["name"], f"'={MARKUP}")

        self.browser.execute_script("localStorage.clear()")
        self.browser.refresh()
        Select(self.all("#section")[0]).select_by_visible_text("B")
        self.all("#manual .points")[0].click()
        self.press("10", Keys.ENTER, "9", Keys.ENTER)
        ActionChains(self.browser).key_down(Keys.ALT).send_keys(Keys.UP).key_up(Keys.ALT).send_keys("8").perform()
        self.assertEqual(self.texts("#students .done"), ["Di", "Ed"])
        second = self.download()
        self.assertNotEqual(first.name, second.name)

        shown = self.batch(*[word for file in [first, again, second] for word in ["--add-overrides", file]])
        self.assertEqual(self.marks(), {"1": "90.5", "3": "1", "4": "110", "5": "108"})
        self.assertNotIn("Not used", shown)
        self.assertEqual(self.texts("#left, #student"), ["1 of 3 left", "Ed (5)"])
        self.browser.get((self.out / "feedback/1.html").as_uri())
        self.assertEqual(self.texts(".listing li:nth-child(4) .comment"), [f"From your instructor: {COMMENT}"])
        self.assertEqual(len(self.all(".comment")), 1)

    def test_shares_and_marks_outlast_new_work(self):
        def share(number):
            for selector, value in [("#shares", "2"), ("#share", number)]:
                self.all(selector)[0].send_keys(Keys.CONTROL, "a", Keys.NULL, value)
            return self.texts("#students li")

        self.assertEqual((share("1")[1:], share("2")), (["Cy", "Ed"], ["Di", "Flo"]))
        self.all("#manual .points")[0].send_keys("6", Keys.ENTER, "7")
        self.folder({"2.cpp": PLAIN, "6.cpp": PLAIN + "// newer"}, self.work)
        self.batch()
        self.assertEqual(self.texts("#students li"), ["Bo", "Di", "Flo"])
        self.assertEqual(self.texts("#students .done"), ["Di"])
        self.assertRegex(self.batch("--overrides", self.download()), r"for other work.*\n  Flo \(6\): 7 for oral")
        self.assertEqual(self.marks(), {"4": "106"})
        self.all("#offers button")[0].click()
        self.batch("--overrides", self.download())
        self.assertEqual(self.marks(), {"4": "106", "6": "107"})

    def test_new_points_leave_earlier_comments_until_they_are_taken_over_or_dropped(self):
        for name in ["1", "3"]:
            self.all("#comments .text")[0].send_keys(f"For {name}", Keys.ENTER)
            self.press("5", Keys.ENTER)
        self.folder({"1.cpp": PLAIN, "3.cpp": PLAIN}, self.work)
        self.batch()

        def rows():
            return [(row["\ufeffid"], row["points"], row["reason"]) for row in read_csv(self.download())]

        for student in self.all("#students button")[:2]:
            student.click()
            self.press("8")
        self.assertEqual(rows(), [("1", "8", ""), ("1", "", "For 1"), ("3", "8", ""), ("3", "", "For 3")])
        self.all("#offers button")[1].click()
        self.all("#students button")[0].click()
        self.all("#offers button")[0].click()
        self.assertEqual(
            (rows(), self.all("#offers button")), ([("1", "8", ""), ("1", "", "For 1"), ("3", "8", "")], [])
        )
        self.assertNotIn("other work", self.batch("--overrides", self.download()))

    def test_marks_outlast_a_change_of_id(self):
        self.press("5", Keys.ENTER, "6")
        (self.work / "1.cpp").rename(self.work / "al.cpp")
        (self.work / "3.cpp").rename(self.work / "33.cpp")
        self.batch("--roster", self.file("r.csv", f'id,name,github\n1,"={MARKUP}",al\n33,Cy,\n'))
        self.assertEqual(self.texts("#left, #student"), ["1 of 2 left", "Cy (33)"])
        self.assertIn("under the id 3,", self.texts("#offers")[0])
        self.all("#offers button")[0].click()
        self.batch("--overrides", self.download())
        self.assertEqual(self.marks(), {"al": "78", "33": "6"})

    def test_it_shows_credit_for_a_slip_and_the_mark_that_will_result(self):
        self.folder({"1.cpp": source("wrong-syntax")}, self.work)
        self.batch()
        self.assertIn("credit for slips: +90", (self.out / "index.html").read_text())
        self.all("#exercises summary")[0].click()
        fields = self.all("#exercises .points")
        self.assertEqual([field.get_attribute("placeholder") for field in fields], ["15", "15", "25", "15", "30"])
        fields[4].send_keys("20")
        self.assertEqual(self.texts("#outcome-of-marks"), ["With your marks: 80 / 110, which is 10 less"])
        self.all("#manual .points")[0].send_keys("7,5")
        self.assertIn("87.5 / 110", self.texts("#outcome-of-marks")[0])
        self.batch("--overrides", self.download())
        self.assertEqual(self.marks(), {"1": "87.5"})
        self.assertIn("with the credit for slips, the tests gave 30", (self.out / "feedback/1.html").read_text())

    def test_marks_that_an_earlier_release_stored_under_another_hash_open(self):
        header = "// Mine\n" + HEADER
        (self.work / "1.cpp").unlink()
        self.folder({"1/nqueens.cpp": PLAIN, "1/nqueens.hpp": header}, self.work)
        hash = hashlib.sha256((PLAIN + header).encode()).hexdigest()
        items = {"oral": {"points": "4", "reason": "", "outOf": 10}}
        sheet = {"id": "1", "name": "", "hash": hash, "isSeen": True, "items": items, "comments": []}
        key = f'nqlab/marking/1:["1","{hash}"]'
        self.browser.execute_script("localStorage.setItem(...arguments)", key, json.dumps(sheet))
        self.batch()
        self.assertEqual((self.texts("#students .done"), self.all("#offers button")), ([f"={MARKUP}"], []))
        self.batch("--overrides", self.download())
        self.assertEqual(self.marks(), {"1": "104"})

    def test_a_browser_that_stores_nothing_says_so_and_still_downloads(self):
        self.browser.execute_script("window.keep = Storage.prototype.setItem; Storage.prototype.setItem = () => null.x")
        self.press("5")
        self.assertIn("refuses to save", self.texts("#warning")[0])
        self.assertEqual(read_csv(self.download())[0]["points"], "5")
        self.browser.execute_script("Storage.prototype.setItem = keep")
        self.all("#manual .points")[0].send_keys(Keys.ENTER)
        self.assertEqual(self.texts("#warning"), [""])
