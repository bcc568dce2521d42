"""Files as students really send them."""

import io
import os
import tarfile

from harness import COHORT, HEADER, PLAIN, SKELETON, Case, plain_with, source

ACCENTED = PLAIN + "// café – done\n"
OTHER = source("stage-1")


class SavedDifferently(Case):
    def test_encodings_give_the_clean_copys_score_and_hash(self):
        clean = self.grade_text(ACCENTED)
        self.assertEqual(clean["notes"], [])
        forms = {
            "byte-order mark": ACCENTED.encode("utf-8-sig"),
            "UTF-16": ACCENTED.encode("utf-16"),
            "UTF-16 ": b"\xfe\xff" + ACCENTED.replace("\n", "\r\n").encode("utf-16-be"),
            "UTF-16,": ACCENTED.encode("utf-16-le"),
            "Windows-1252": ACCENTED.encode("cp1252"),
            "CRLF": ACCENTED.replace("\n", "\r\n").encode(),
            "CR line": ACCENTED.replace("\n", "\r").encode(),
            "Invisible": ACCENTED.replace("    ", "\u00a0\u200b   ").encode(),
            "NQueens.hpp": ACCENTED.replace("nqueens.hpp", "NQueens.hpp").encode(),
            "": ACCENTED.rstrip().encode(),
        }
        for note, content in forms.items():
            with self.subTest(note):
                report = self.grade_text(content)
                self.assert_full_marks(report)
                self.assertEqual(report["source_sha256"], clean["source_sha256"])
                self.assertIn(note, " ".join(report["notes"]))

    def test_names(self):
        for name in [
            "NQueens.cpp",
            "nqueens (1).cpp",
            "nqueens-2.cpp",
            "nqueens.cpp.txt",
            "nqueens.cc",
            "my lab é.cpp",
            "main.cpp",
            "answer.txt",
        ]:
            with self.subTest(name):
                report = self.grade(self.folder({name: PLAIN, "notes.txt": "hello"}))
                self.assert_full_marks(report)
                self.assertEqual(report["notes"], [f"{name} was graded as nqueens.cpp."])

    def test_a_renamed_header_goes_with_its_source(self):
        case = COHORT / "right-helper-in-header"
        header = (case / "nqueens.hpp").read_text()
        text = source(case.name)
        self.assert_full_marks(self.grade(case / "nqueens.cpp"))
        self.assert_full_marks(self.grade(self.folder({"nqueens-1.cpp": text, "nqueens-1.hpp": header})))
        self.assert_full_marks(
            self.grade(self.folder({"src/q.cpp": text.replace("nqueens.hpp", "../include/Q.h"), "include/Q.h": header}))
        )

    def test_a_character_that_ends_in_a_backslash_byte(self):
        for encoding, text in [("cp932", "表"), ("big5", "成功"), ("gbk", "錦")]:
            self.assertTrue(text.encode(encoding).endswith(b"\\"))
            for code in [plain_with(f"// {text}"), plain_with(f'std::cout << "{text}" << "{text}";')]:
                self.assert_full_marks(self.grade_text(code.encode(encoding)))
        for strings in [r'"café\n" << "\"café\""', r'"café\""']:
            western = plain_with(f"std::cout << {strings};")
            report = self.grade_text(western.encode("cp1252"))
            self.assert_full_marks(report)
            self.assertEqual(report["source_sha256"], self.grade_text(western)["source_sha256"])

    def test_requests_to_optimise_are_switched_off(self):
        place = "bool NQueens::placeQueen"
        for text in [
            '  #  pragma GCC optimize ("O3,unroll-loops")\n#pragma GCC target("avx2")\n' + PLAIN,
            '#define FAST _Pragma("GCC optimize(\\"O2\\")")\nFAST\n' + PLAIN,
            "#pragma GCC visibility push(hidden)\n" + PLAIN,
            PLAIN.replace(place, '__attribute__((hot, optimize("Ofast"))) ' + place),
            PLAIN.replace(place, '[[gnu::optimize("O3"), gnu::flatten]] ' + place),
        ]:
            report = self.grade_text(text)
            self.assert_full_marks(report)
            self.assertIn("switched off", report["notes"][0])
        self.assertEqual(self.grade_text(PLAIN + "// #pragma GCC optimize\nint optimize(int);\n")["notes"], [])

    def test_further_files_of_the_students_own(self):
        text = plain_with("if (twice(1) != two) return false;", '#include "util/Helpers.h"')
        files = {
            "nqueens.cpp": text,
            "util/helpers.h": '#include "two.h"\nint twice(int);\n',
            "util/helpers.cpp": '#include "helpers.h"\nint twice(int n) { return 2 * n; }\n',
            "two-1.h": "#pragma once\nconst int two = 2;\n",
        }
        report = self.grade(self.zip(files))
        self.assert_full_marks(report)
        changed = self.grade(self.zip({**files, "two-1.h": "#pragma once\nconst int two = 3;\n"}))
        self.assertNotEqual(changed["source_sha256"], report["source_sha256"])
        self.assert_full_marks(self.grade(COHORT / "right-own-header/nqueens.cpp"))
        self.assert_full_marks(self.grade_text('#include "stdafx.h"\n' + PLAIN))
        self.assertIn("must be sent", " ".join(self.grade_text(text)["message"].split()))

    def test_code_that_clashes_with_the_prelude_still_compiles(self):
        self.assert_full_marks(
            self.grade_text(
                source("right-reads-off-board") + "using namespace std;\nint cout;\nint get() { return cout; }\n"
            )
        )


class PackedDifferently(Case):
    REPOSITORY = {
        "Lab ü/x y/student/nqueens.cpp": PLAIN,
        "Lab ü/x y/student/nqueens.hpp": HEADER,
        "Lab ü/x y/student/._nqueens.cpp": b"\0\5\26\7",
        "Lab ü/x y/student/grid/grid.hpp": "#error edited",
        "Lab ü/x y/exercises/5-diagonals/suite.cpp": "#error edited",
        "Lab ü/x y/CMakeLists.txt": "message(FATAL_ERROR edited)",
        "Lab ü/x y/build/CMakeFiles/nqueens.cpp": OTHER,
        "Lab ü/x y/build/nqueens": b"\177ELF",
        "__MACOSX/student/nqueens.cpp": b"\0\5",
    }

    def tar(self, files, links=()):
        path = self.folder({}) / "work.tar.gz"
        with tarfile.open(path, "w:gz") as archive:
            for name, content in files.items():
                data = content if isinstance(content, bytes) else content.encode()
                entry = tarfile.TarInfo(name)
                entry.size = len(data)
                archive.addfile(entry, io.BytesIO(data))
            for name, kind, target in links:
                entry = tarfile.TarInfo(name)
                entry.type, entry.linkname = kind, str(target)
                archive.addfile(entry)
        return path

    def test_a_repository_in_any_wrapping_gives_one_report(self):
        clean = self.grade(self.file("nqueens.cpp", PLAIN))
        self.assert_full_marks(clean)
        inner = self.zip(self.REPOSITORY)
        for path in [
            self.folder(self.REPOSITORY),
            inner,
            self.tar(self.REPOSITORY),
            self.zip({"a/inner.zip": inner.read_bytes()}),
            self.zip({"lab\\student\\nqueens.cpp": PLAIN}),
        ]:
            self.assertEqual(self.grade(path, env={"LC_ALL": "C"}), clean, path)

    def test_two_candidates(self):
        report = self.grade(self.folder({"nqueens.cpp": PLAIN, "old/nqueens (1).cpp": OTHER}))
        self.assertEqual(report["status"], "rejected")
        self.assertIn("nqueens.cpp and old/nqueens (1).cpp", report["message"])
        twins = {"a/nqueens.cpp": PLAIN, "b/nqueens.cpp": PLAIN.replace("\n", "\r\n")}
        self.assert_full_marks(self.grade(self.folder(twins)))
        self.assert_full_marks(self.grade(self.zip({"student/nqueens.cpp": PLAIN, "nqueens.cpp": OTHER})))

    def test_the_labs_own_name_outranks_a_mention(self):
        for name in ["nqueens.cpp", "NQueens-1.cpp"]:
            report = self.grade(self.folder({name: PLAIN, "backup.cpp": OTHER}))
            self.assert_full_marks(report)
            self.assertIn(f"{name} was graded, not backup.cpp.", report["notes"])
        lab = self.folder({"student/nqueens.cpp": PLAIN, "student/backup.cpp": OTHER, "student/nqueens2.cpp": OTHER})
        self.assertEqual(self.grade(lab / "student"), self.grade(lab))
        self.nqlab("check", cwd=lab)

    def test_a_skeleton_never_outranks_work(self):
        older = "#include <set>\n" + SKELETON.replace("[[maybe_unused]] int row) {", "int row) { (void)row;")
        lab = {"student/nqueens.hpp": HEADER, "reference/nqueens.cpp": OTHER, "build/nqueens.cpp": OTHER}
        for skeleton, name, work in [
            (SKELETON, "work/nqueens.cpp", PLAIN),
            (SKELETON, "final.zip", self.zip({"student/nqueens.cpp": PLAIN}).read_bytes()),
            (older, "student/my_queens.cpp", PLAIN),
            (older, "answer.txt", PLAIN),
        ]:
            files = {**lab, "student/nqueens.cpp": skeleton, name: work}
            for path in [self.folder(files), self.zip(files)]:
                report = self.grade(path)
                self.assert_full_marks(report)
                self.assertRegex(report["notes"][0], f"{name}.* was graded, not .*student/nqueens.cpp")
        self.assert_full_marks(self.grade(self.folder({"nqueens.cpp": SKELETON, "nqueens (1).cpp": PLAIN})))
        untouched = self.grade(self.folder({**lab, "student/nqueens.cpp": SKELETON}))
        self.assertEqual((untouched["score"], untouched["notes"]), (0, []))

    def test_work_that_cannot_be_read_is_named_beside_a_skeleton(self):
        files = {"student/nqueens.cpp": SKELETON, "nqueens.rtf": "{\\rtf1", ".gitmodules": ""}
        self.assertRegex(" ".join(self.grade(self.folder(files))["notes"]), "nqueens.rtf is rich text.*git submodule")

    def test_many_files(self):
        most = {"nqueens.cpp": PLAIN, **{f"{i}.o": "" for i in range(19_999)}}
        for path in [self.zip(most), self.folder(most)]:
            self.assert_full_marks(self.grade(path))
        history = {f".git/objects/{i}": "" for i in range(20_001)}
        self.assert_full_marks(self.grade(self.zip({**history, "nqueens.cpp": PLAIN})))
        versions = {f"{i}/nqueens.cpp": f"{PLAIN}// {i}" for i in range(19_000)}
        self.assertIn("18994 more", self.grade(self.zip(versions))["message"])

    def test_no_submission_names_what_was_found(self):
        deflate64 = bytearray(self.zip({"nqueens.cpp": PLAIN}).read_bytes())
        deflate64[8] = deflate64[deflate64.index(b"PK\1\2") + 10] = 9
        for files, words in [
            ({}, "empty"),
            ({"work.zip": bytes(deflate64)}, "Deflate64"),
            ({"lab.pdf": "%PDF-1.4"}, "lab.pdf"),
            ({"lab.docx": self.zip({"nqueens.cpp": PLAIN}).read_bytes()}, "lab.docx"),
            ({"nqueens.cpp": "%PDF-1.4"}, "a PDF"),
            ({"nqueens.cpp": ""}, "(empty)"),
            ({"nqueens.cpp.rtf": "{\\rtf1"}, "nqueens.cpp.rtf is rich text"),
            ({".gitmodules": ""}, "git submodule"),
            ({"work.zip": "not a zip"}, "damaged"),
        ]:
            report = self.grade(self.folder(files))
            self.assertEqual((report["status"], report["score"]), ("no-submission", 0))
            self.assertIn(words, report["message"])
            self.assertEqual(len(report["exercises"]), 6)

    def test_nothing_that_leads_outside_is_followed(self):
        secret = self.file("nqueens.cpp", PLAIN)
        linked = self.folder({})
        (linked / "nqueens.cpp").symlink_to(secret)
        (linked / "student").symlink_to(secret.parent)
        os.mkfifo(linked / "pipe.cpp")
        escaped = self.tmp / "escaped.cpp"
        links = [("nqueens.cpp", tarfile.SYMTYPE, secret), ("b.cpp", tarfile.LNKTYPE, secret)]
        for path in [linked, self.tar({str(escaped): PLAIN, "../escaped.cpp": PLAIN}, links)]:
            report = self.grade(path, env={"TMPDIR": str(self.tmp)})
            self.assertEqual(report["status"], "no-submission")
            self.assertIn("not followed", report["message"])
        self.assertFalse(escaped.exists())

    def test_limits(self):
        nested = self.zip({"nqueens.cpp": PLAIN})
        for _ in range(3):
            nested = self.zip({"in.zip": nested.read_bytes()})
        claims_too_much = self.folder({}) / "big.tar"
        entry = tarfile.TarInfo("video.mp4")
        entry.size = 2 << 30
        claims_too_much.write_bytes(entry.tobuf() + bytes(1024))
        for path, words in [
            (nested, "archives are nested"),
            (claims_too_much, "1024 MiB"),
            (self.zip({"nqueens.cpp": PLAIN + " " * (1 << 20)}), "1 MiB"),
            (self.zip({f"{i}.o": "" for i in range(20_001)}), "20000"),
            (self.folder({"d/" * 40 + "nqueens.cpp": PLAIN}), "folders are nested"),
        ]:
            report = self.grade(path)
            self.assertEqual(report["status"], "rejected")
            self.assertIn(words, report["message"])


class DoesNotCompile(Case):
    def test_the_cause_is_named_with_its_line(self):
        start = "    return placeQueen(0);\n"
        for text, words, line in [
            (PLAIN.replace(start, "    std::cout << “hi”;\n" + start), "curly quotes", 11),
            (PLAIN.replace(start, f"<<<<<<< HEAD\n{start}=======\n>>>>>>> b\n"), "merge conflict", 11),
            (PLAIN.replace(start, "    std::vector<int> v;\n    v.emplace_back(board);\n"), "error", 12),
            (PLAIN.rstrip().rstrip("}"), "closing } is probably missing", 44),
            (PLAIN.replace("numRows()", "numRows"), "need () after its name", 7),
            (PLAIN.replace(start, "    cout << 1;\n" + start), "std::", 11),
            (
                PLAIN.replace("bool NQueens::locationIsOK(Location loc) const {", "#if 0").replace(
                    "    return true;\n}\n", "#endif\n"
                ),
                "never defines NQueens::locationIsOK",
                None,
            ),
        ]:
            report = self.grade_text(text)
            self.assertEqual((report["status"], report.get("line")), ("compile-error", line), report["message"])
            self.assertIn(words, " ".join(report["message"].split()))

    def test_an_omitted_include_is_never_the_error(self):
        text = plain_with('std::cout << "x";').replace("#include <iostream>", "")
        report = self.grade_text(text.replace("board.remove", "bord.remove"))
        self.assertEqual((report["line"], "cout" in report["message"]), (44, False))
        private = HEADER.replace("    void addQueen", "private:\n    void addQueen")
        self.assert_full_marks(self.grade(self.folder({"nqueens.cpp": text, "nqueens.hpp": private})))

    def test_a_header_that_was_left_behind_is_named(self):
        text = source("right-helper-in-header")
        self.assertRegex(self.grade_text(text)["notes"][0], "nqueens.hpp seems to be missing.*rayIsClear")
        stock = self.folder({"nqueens.cpp": text, "nqueens.hpp": HEADER})
        self.assertRegex(self.grade(stock)["notes"][0], "still as it was given.*rayIsClear.*seems to be missing")
        self.assertEqual(self.grade_text(PLAIN.replace("::solve", "::slove"))["notes"], [])
        helpers = "".join(f"int NQueens::helper{i}() const {{ return {i}; }}\n" for i in range(4))
        slip = self.grade_text(text + helpers)["slip"]
        self.assertEqual((slip["edits"], slip["score"]), (1, 100))

    def test_a_changed_interface_is_explained(self):
        files = {"nqueens.cpp": PLAIN.replace("solve", "run"), "nqueens.hpp": HEADER.replace("solve", "run")}
        self.assertIn("the tests cannot call it", self.grade(self.folder(files))["message"])
