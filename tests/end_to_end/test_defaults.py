"""What an instructor gets without asking is safe."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

from harness import PLAIN, ROOT, Case, source

SOLUTION = "reach"  # a variable of the reference's


class Defaults(Case):
    def test_a_course_makes_its_own_seed_once_and_a_chosen_one_stays(self):
        def seed_after_use(lab):
            env = {"NQLAB_LAB": str(lab), "NQLAB_HIDDEN_SEED": ""}
            with ThreadPoolExecutor() as pool:
                runs = list(pool.map(lambda _: self.nqlab("grade", self.tmp / "empty", env=env), range(3)))
            made = sum("made this course's own seed" in done.stderr for done in runs)
            return made, json.loads((lab / "reference/hidden.json").read_text())["seed"]

        self.folder({}, self.tmp / "empty")
        one, other = self.copy_of_lab("reference"), self.copy_of_lab("reference")
        (made, seed), (_, other_seed) = seed_after_use(one), seed_after_use(other)
        self.assertEqual((made, len({seed, other_seed, 20021848})), (1, 3))
        self.assertEqual(seed_after_use(one), (0, seed))
        self.folder({"reference/hidden.json": '{"seed": 7}'}, one)
        self.assertEqual(seed_after_use(one), (0, 7))

    def test_a_replay_of_the_reference_has_its_code_only_if_that_is_asked_for(self):
        page, link = self.tmp / "replay.html", self.tmp / "link.cpp"
        link.symlink_to(ROOT / "reference/nqueens.cpp")
        for command, has_code in [
            (["run", "reference/nqueens.cpp", "-n", "4"], False),
            (["run", link, "-n", "4", "--present"], False),
            (["grade", "reference/steps/6-count-solutions"], False),
            (["run", "reference/nqueens.cpp", "-n", "4", "--source"], True),
        ]:
            self.nqlab(*command, "--html", page, cwd=ROOT)
            data = re.search(r'<script id="run".*', page.read_text())[0]
            self.assertEqual(SOLUTION in data, has_code, command)

    def test_no_exercises_answer_is_handed_out(self):
        lab = self.copy_of_lab("reference")
        readme = lab / "exercises/1-add-remove/README.md"
        text = readme.read_text()
        for answer, words in [
            ("int NQueens::countSolutions() { return from(0); }", "defines countSolutions"),
            ("```cpp\nint countSolutions() {\n  return from(0);\n}\n```", "defines countSolutions"),
            ("void NQueens::removeQueen(Location at) { board.remove(at); }", "defines removeQueen"),
            ("bool NQueens::locationIsOK(Location at) const { return !attacked[at.row()][at.col()]; }", "locationIsOK"),
            ("`if (row >= numQueens()) return 1;` and then `total += countFrom(row + 1);`", "lines of a solution"),
        ]:
            readme.write_text(f"{text}\n{answer}\n")
            done = self.nqlab("handout", self.tmp / "out", env={"NQLAB_LAB": str(lab)}, status=3)
            self.assertRegex(done.stderr, f"1-add-remove/README.md .*{words}")
        self.assertFalse((self.tmp / "out").exists())

    def test_a_courses_copy_runs_only_verify_and_a_students_only_grades(self):
        def jobs_that_run(repository):
            jobs = []
            for file in sorted(repository.glob(".github/workflows/*.yml")):
                triggers, body = file.read_text().split("\njobs:")
                if re.search(r"^  (push|pull_request|schedule):", triggers, re.M):
                    jobs += re.findall(r"^  (\S+):\n(?!    if: vars.NQLAB_PROJECT)", body, re.M)
            return jobs

        self.nqlab("handout", self.tmp / "starter")
        self.assertEqual((jobs_that_run(ROOT), jobs_that_run(self.tmp / "starter")), (["verify"], ["grade"]))

    def test_a_lab_with_windows_line_ends_gives_the_same_results(self):
        lab, work = self.copy_of_lab("reference"), self.folder({"al.cpp": source("wrong-no-undo"), "bo.cpp": PLAIN})
        for path in lab.rglob("*"):
            if path.is_file() and path.suffix != ".png":
                path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        pages = []
        for root in [ROOT, lab]:
            out = self.new_path()
            flags = ["--timeline", "--interviews", "--no-slips"]
            self.nqlab("batch", work, "--out", out, *flags, env={"NQLAB_LAB": str(root)})
            pages.append({path.relative_to(out): path.read_text().split() for path in out.rglob("*.html")})
        self.assertEqual([name for name, words in pages[1].items() if words != pages[0][name]], [])
        self.assertEqual({" ".join(words[:2]) for words in pages[1].values()}, {"<!doctype html>"})

    def test_a_file_with_another_word_in_its_name_is_only_a_second_version(self):
        for name in ["nqueens_bad.cpp", "nqueens_a.cpp", "nqueens.old.cpp"]:
            report = self.grade(self.folder({"nqueens.cpp": PLAIN, name: source("stage-1")}), "--public")
            self.assertEqual((report["score"], report["notes"]), (100, [f"nqueens.cpp was graded, not {name}."]))
        for name in ["nqueens (1).cpp", "nqueens-0a1b2c3d-0a1b-4c5d-8e9f-0a1b2c3d4e5f.cpp"]:
            self.assertEqual(self.grade(self.folder({"nqueens.cpp": PLAIN, name: "int x;"}))["status"], "rejected")
