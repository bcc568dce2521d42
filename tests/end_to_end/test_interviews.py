"""`batch --interviews`, and its pages in a browser."""

import base64
import json
import re
import zipfile

from harness import PLAIN, source
from selenium.webdriver.support.select import Select
from test_pages import MARKUP, PageCase

ROSTER = f'id,name,section\n1,"{MARKUP}",A\n2,Bo,B\n3,Cy,B\n4,Di,B\n'


class Interviews(PageCase):
    def setUp(self):
        super().setUp()
        self.out = self.tmp / "out"
        texts = [f"{PLAIN}// {MARKUP}", PLAIN, source("wrong-syntax-semicolon-ok")]
        names = [MARKUP.replace("/", ""), "Bo", "Cy"]
        self.work = self.zip({f"{names[i]}_{i + 1}_assignsubmission_file/nqueens.cpp": texts[i] for i in range(3)})
        self.nqlab("batch", self.work, "--out", self.out, "--roster", self.file("r.csv", ROSTER), "--interviews")

    def open(self, page):
        self.browser.get(self.out.as_uri() + "/" + page)

    def test_the_questions_are_the_students_own_and_reach_no_student(self):
        self.open("interviews/1.html")
        quiz = json.loads(self.texts("#run")[0])
        kinds = [question["kind"] for question in quiz["questions"]]
        self.assertEqual((len(set(kinds)), kinds[3:]), (4, ["what-if"]))
        self.assertEqual(self.texts(".answer"), [question["answer"] for question in quiz["questions"]])
        self.assertIn(quiz["task"]["text"], self.texts("#task")[0])
        self.assertEqual(self.texts(".rubric dt"), ["Full points", "Half", "None"])
        self.assertEqual([answer.is_displayed() for answer in self.all(".answer")], [False] * 4)
        self.assertIn(MARKUP, self.texts(".listing li")[-1])

        self.open("interviews/2.html")
        self.assertNotEqual(json.loads(self.texts("#run")[0])["seed"], quiz["seed"])
        self.open("interviews/3.html")
        self.assertIn("about a copy with these edits", self.texts("#questions")[0])
        self.assertEqual(len(self.all(".answer")), 4)

        with zipfile.ZipFile(self.out / "return.zip") as archive:
            returned = [archive.read(name).decode() for name in archive.namelist()]
        returned += [path.read_text() for path in (self.out / "feedback").iterdir()]
        self.assertGreater(len(returned), 8)
        self.assertEqual([text for text in returned if re.search("part-way through|Change it now", text)], [])

    def test_the_replay_goes_to_the_answer(self):
        self.open("interviews/2.html#question-1")
        self.wait_for(lambda: self.texts("#caption") == [f"A queen is added at {self.texts('.answer')[0]}."])
        self.all("#question-1 .asked")[0].click()
        self.assertEqual(len(self.all(".player.posing")), 1)

    def test_a_section_prints_a_sheet_for_each_student(self):
        self.open("interviews.html")
        Select(self.all("#section")[0]).select_by_visible_text("B")
        printed = self.file("b.pdf", base64.b64decode(self.browser.print_page()))
        sheets = self.succeed("pdftotext", printed, "-").stdout.split("\f")[:-1]
        self.assertEqual([sheet.split()[0] for sheet in sheets], ["Bo", "Cy"])
        self.assertRegex(sheets[0], "(?s)Suppose.*Change it now.*placeQueen.*Fold this part under.*Half")
