"""`batch --timeline`: every version of a clone, or of a history from the site."""

import json
import re

from harness import PLAIN, SKELETON, plain_with, read_csv, source
from test_history import BROKEN, SEVENTY, HistoryCase

NO_UNDO = source("wrong-no-undo")
HISTORY = "nqlab-history.json"
FEBRUARY_23 = 1_771_840_800_000


def history(*texts):
    versions = [
        {"time": FEBRUARY_23 + 60_000 * i, "score": 100, "label": "All done", "files": {"nqueens.cpp": text}}
        for i, text in enumerate(texts)
    ]
    return json.dumps({"schema": "nqlab/history/1", "versions": versions})


class Timeline(HistoryCase):
    def timeline(self, *keys):
        return [tuple(row[key] for key in keys) for row in read_csv(self.out / "timeline.csv")]

    def test_a_clones_versions_show_who_needs_help(self):
        self.commit("al", SKELETON, "2026-02-20T10:00:00Z")
        self.commit("al", SEVENTY, "2026-02-23T10:00:00Z")
        self.commit("al", "Notes", "2026-02-23T11:00:00Z", "README.md")
        self.commit("al", PLAIN + "// <img src=x>\n", "2026-02-24T23:30:00Z")
        stuck = NO_UNDO.replace("solve() {", 'solve() { std::cout << "Bo Bell"; int bosOwnName = 0;')
        for hour, text in enumerate([NO_UNDO, NO_UNDO + "// again", BROKEN, NO_UNDO + "// and again", stuck]):
            self.commit("bo", text, f"2026-02-23T1{hour}:00:00Z")
        self.commit("cy", SKELETON, "2026-02-20T10:00:00Z")
        roster = self.file("r.csv", "id,name\nal,Al\nbo,Bo Bell\ncy,Cy\ndi,Di\n")
        self.batch(self.work, "--roster", roster)
        self.assertFalse((self.out / "timeline.csv").exists())
        marks = (self.out / "scores.csv").read_text()

        shown = self.batch(self.work, "--timeline", env={"TZ": "Europe/Paris"}).stdout
        self.assertEqual((self.out / "scores.csv").read_text(), marks)
        self.assertEqual(
            self.timeline("id", "time", "score", "mistake")[:4],
            [
                ("al", "2026-02-20T11:00:00+01:00", "0", "not-started"),
                ("al", "2026-02-23T11:00:00+01:00", "70", "not-started"),
                ("al", "2026-02-25T00:30:00+01:00", "100", ""),
                ("bo", "2026-02-23T11:00:00+01:00", "73", "no-undo"),
            ],
        )
        self.assertRegex(shown, r"times running: 1\n  Bo Bell \(bo\): .*no-undo.* in 4 versions since 2026-02-23")
        self.assertIn("having started: 2\n  Cy (cy)\n  Di (di): sent nothing", shown)

        page = (self.out / "index.html").read_text()
        days = [re.findall(r">([\d-]+)<", row) for row in re.findall(r'<th scope="row">2026.*', page)]
        self.assertEqual(
            [" ".join(day) for day in days], ["2026-02-23 2 2 0 0 0 1 0 1 0", "2026-02-25 1 2 0 0 0 1 0 0 1"]
        )
        for words in ["Students control these times", 'href="mistakes/no-undo.html"', 'href="timelines/al.html"']:
            self.assertIn(words, page)
        self.assertNotRegex((self.out / "mistakes/no-undo.html").read_text(), "Bo Bell|bosOwnName|numRows")
        self.assertRegex((self.out / "mistakes/no-undo.html").read_text(), '"title":"A queen is not taken back. solve')
        self.assertLess(shown.index("times running"), shown.index("Sent nothing"))
        self.assertIn("<ins>// &lt;img src=x&gt;</ins>", (self.out / "timelines/al.html").read_text())

        def stored():
            return {path: path.stat().st_mtime_ns for path in (self.out / ".nqlab/graded").glob("*/*")}

        before = stored()
        self.batch(self.work, env={"TZ": "Europe/Paris"})
        self.assertEqual((stored(), (self.out / "index.html").read_text()), (before, page))
        self.commit("bo", PLAIN, "2026-02-26T10:00:00Z")
        self.assertNotIn("times running", self.batch(self.work).stdout)
        self.assertEqual(self.timeline("id", "score")[-2], ("bo", "100"))
        self.batch(self.work, "--no-timeline")
        self.assertNotIn("timelines/", (self.out / "index.html").read_text())

    def test_a_replay_for_the_class_has_no_words_of_the_students(self):
        self.folder(
            {"al.cpp": plain_with('throw std::runtime_error("Al was here");', "#include <stdexcept>")}, self.work
        )
        self.batch(self.work, "--timeline")
        self.assertIn("Al was here", (self.out / "feedback/al.html").read_text())
        self.assertNotIn("Al was here", (self.out / "mistakes/crash.html").read_text())

    def test_only_the_sources_of_a_history_are_trusted_and_a_bad_one_costs_no_mark(self):
        def download(text):
            return self.zip({"nqueens.cpp": PLAIN, HISTORY: text}).read_bytes()

        cut = download(history(*[f"{SEVENTY}// {i**9}" for i in range(50)]))
        files = {
            "a_1_1_nqueens.zip": download(history(SEVENTY, BROKEN, PLAIN)),
            "b_2_2_nqueens.cpp": PLAIN,
            "b_2_3_nqlab-history-1.json": history(NO_UNDO).encode("utf-16"),
            "c_3_4_nqueens.zip": download(history(SEVENTY)[:-20]),
            "d_4_5_nqueens.zip": download(" " * 70_000_000),
            "e_5_6_nqueens.zip": download("[" * 1_000_000),
            "f_6_7_nqueens.zip": download(history(*[f"{SEVENTY}// {i}" for i in range(1000)])),
            "g_7_8_nqueens.zip": cut[:-400] + bytes(100) + cut[-300:],
        }
        shown = self.batch(self.zip(files), "--timeline").stdout
        self.assertEqual(self.rows("mark"), [("100",)] * 7)
        rows = self.timeline("id", "score", "status")
        self.assertEqual(
            rows[:4],
            [("1", "70", "graded"), ("1", "0", "compile-error"), ("1", "100", "graded"), ("2", "73", "graded")],
        )
        self.assertEqual(rows[4:], [("6", "70", "graded")] * 200)
        self.assertRegex(
            shown, r"no mark\): 5\n.*damaged.*\n.*larger than 16 MiB\n.*damaged.*\n.*newest 200 of its 1000.*\n  g "
        )

    def test_work_that_is_in_no_history_is_still_a_start(self):
        self.commit("al", SKELETON, "2026-02-20T10:00:00Z")
        self.folder({"al/student/nqueens.cpp": SEVENTY}, self.work)
        self.folder({"bo/nqueens.cpp": SEVENTY, f"bo/{HISTORY}": history(SKELETON)}, self.work)
        self.assertNotIn("having started", self.batch(self.work, "--timeline", "--commit", "last").stdout)
        self.assertIn("came with no history: 2 students", (self.out / "index.html").read_text())
        for name in ["al", "bo"]:
            self.assertIn("They score <b>70</b>", (self.out / f"timelines/{name}.html").read_text())

    def test_a_damaged_clone_is_listed(self):
        first = self.commit("al", SEVENTY, "2026-02-23T10:00:00Z")
        self.commit("al", PLAIN, "2026-02-24T10:00:00Z")
        blob = self.git("al", "rev-parse", f"{first}:student/nqueens.cpp")
        (self.work / "al/.git/objects" / blob[:2] / blob[2:]).unlink()
        self.assertIn("al: its history is damaged", self.batch(self.work, "--timeline").stdout)
        self.assertEqual((self.rows("mark"), self.timeline("score")), ([("100",)], [("100",)]))
