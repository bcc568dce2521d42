"""A term's steps in a seeded order: a mark moves only when someone means it to."""

import random
import shutil
from pathlib import Path

from harness import ALL_CASES, HEADER, PLAIN, read_csv
from test_fetches import AT_DUE, FetchCase
from test_history import DUE, EARLY, LATE, SEVENTY, THIRTY


class Term(FetchCase):
    def begin(self):
        self.env = self.lab_with(manual={"oral": 10}, late={"per_day": 10, "days": 3})
        self.out = self.clones.parent / "marks"
        self.commit("al", HEADER, EARLY, "student/nqueens.hpp")
        self.commit("bo", HEADER.replace("private:", "int spare();\nprivate:"), EARLY, "student/nqueens.hpp")
        self.commit("cy", "%PDF", EARLY, "work.pdf")
        self.commit("di", THIRTY, EARLY, "a/nqueens.cpp")
        self.commit("di", SEVENTY, EARLY, "b/nqueens.cpp")
        self.commit("al", SEVENTY, EARLY)
        self.commit("al", PLAIN, "2026-03-02T00:01:00Z")
        self.commit("bo", SEVENTY, EARLY)
        for name in ["al", "bo", "cy", "di"]:
            self.push(name)
        self.fetch(AT_DUE)
        self.batch(self.clones, "--due", DUE, "--roster", self.file("r.csv", "id\nal\nbo\ncy\ndi\n"), env=self.env)
        self.hashes = {row["id"]: row["source_sha256"] for row in read_csv(self.out / "marking.csv")}
        self.marks = {"al": 98, "bo": 50, "cy": 60, "di": 45}
        self.comment, self.downloads = "Good", 0
        return self.download_again() + self.give_fixes()

    def give(self, name, text):
        return ["--add-overrides", self.folder({name: text}, self.clones.parent) / name]

    def give_fixes(self):
        rows = f"bo,total,{self.marks['bo'] - 70:+}\ncy,total,+{self.marks['cy']}\ndi,total,+45\n"
        return self.give("fix.csv", "id,exercise,points\n" + rows)

    def change_a_fix(self):
        self.marks[self.dice.choice(["bo", "cy"])] += self.dice.randint(1, 3)
        return self.give_fixes()

    def download_again(self):
        self.comment += "!"
        name = f"ann ({self.downloads}).csv" if self.downloads else "ann.csv"
        self.downloads += 1
        rows = f"al,oral,8,,{self.hashes['al']}\nal,,,{self.comment},{self.hashes['al']}\n"
        return self.give(name, "id,exercise,points,reason,source_sha256\n" + rows)

    def move_the_class(self):
        old, new = self.clones.parent, self.new_path("class")
        old.rename(new)
        self.clones = new / "clones"
        if self.out.is_relative_to(old):
            self.out = new / "marks"

    def move_the_marks(self):
        self.out = self.out.rename(self.new_path("marks"))

    def fix_the_labs_comments(self):
        for name in ["nqueens.hpp", "nqueens.cpp"]:
            file = Path(self.env["NQLAB_LAB"], "student", name)
            file.write_text("// Clearer.\n" + file.read_text())

    def delete_caches_and_outputs(self):
        for path in self.out.iterdir():
            if path.name not in ["options.json", "corrections"]:
                shutil.rmtree(path) if path.is_dir() else path.unlink()

    def return_and_fetch(self):
        self.return_feedback()
        self.fetch(LATE)

    def rebase_and_fetch(self):
        self.rebase(self.dice.choice(["al", "bo", "cy", "di"]), LATE)
        self.fetch(LATE)

    def live_through(self, seed):
        self.dice = random.Random(seed)
        quick = [self.change_a_fix, self.download_again, self.give_fixes, self.move_the_class, self.move_the_marks]
        steps = 2 * [*quick, self.return_and_fetch, self.rebase_and_fetch]
        steps += [self.fix_the_labs_comments, self.delete_caches_and_outputs]
        self.dice.shuffle(steps)
        taken = []
        for step in [self.begin, *steps]:
            taken.append(step.__name__)
            flags = step() or []
            self.batch(self.clones, *flags, env=self.env)
            self.assertEqual({id: int(mark) for id, mark in self.rows("id", "mark")}, self.marks, taken)
            self.assertEqual(self.rows("late"), [("yes",), ("no",), ("no",), ("no",)], taken)
            self.assertEqual(self.rows("corrections")[0], (f"oral: 8 of 10. | Comment: {self.comment}",), taken)

    def test_bookkeeping_changes_no_mark(self):
        for seed in range(12 if ALL_CASES else 2):
            with self.subTest(seed=seed):
                self.setUp()
                self.live_through(seed)
