"""Guards, tried on files, a process and a loopback server that the test sets up.

Each submission is the usual solution, except that it gives up if its forbidden call works. So full
marks mean both that the call failed and that trying it cost nothing.
"""

import ctypes
import errno
import socket
import subprocess

from harness import COHORT, ROOT, Case, plain_with

HEADERS = "".join(
    f"#include <{name}>\n"
    for name in ["arpa/inet.h", "csignal", "dirent.h", "fcntl.h", "fstream", "sys/stat.h", "unistd.h"]
)


def gives_up_if(*conditions):
    return plain_with("".join(f"if ({condition}) return false;" for condition in conditions), HEADERS)


def hide_landlock():
    """Makes the kernel look, to this process and its children, like one without Landlock."""
    seccomp = ctypes.CDLL("libseccomp.so.2")
    seccomp.seccomp_init.restype = ctypes.c_void_p
    allow, fail, landlock_create_ruleset = 0x7FFF0000, 0x00050000 | errno.ENOSYS, 444
    rules = ctypes.c_void_p(seccomp.seccomp_init(allow))
    assert seccomp.seccomp_rule_add(rules, fail, landlock_create_ruleset, 0) == 0
    assert seccomp.seccomp_load(rules) == 0


class AtRunTime(Case):
    def test_reads_nothing(self):
        secret = self.file("secret.txt", "x")
        text = gives_up_if(
            f'open("{secret}", O_RDONLY) >= 0',
            f'opendir("{secret.parent}")',
            f'open("{ROOT}/reference/nqueens.cpp", O_RDONLY) >= 0',
            'getenv("LAB_SECRET")',
            "environ[0]",
        )
        self.assert_full_marks(self.grade_text(text, env={"LAB_SECRET": "x", "HOME": str(secret.parent)}))

    def test_changes_no_file(self):
        old = self.file("old.txt", "kept")
        new = old.with_name("new.txt")
        self.assert_full_marks(
            self.grade_text(
                gives_up_if(
                    f'std::ofstream("{new}")',
                    f'creat("{new}", 0644) >= 0',
                    f'mkdir("{new}", 0755) == 0',
                    f'truncate("{old}", 0) == 0',
                    f'chmod("{old}", 0) == 0',
                    f'unlink("{old}") == 0',
                )
            )
        )
        self.assertEqual((old.read_text(), new.exists()), ("kept", False))

    def test_reaches_no_server(self):
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.setblocking(False)
            self.assert_full_marks(
                self.grade_text(
                    gives_up_if(
                        f"sockaddr_in to{{AF_INET, htons({server.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}}};"
                        "connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to) == 0"
                    )
                )
            )
            self.assertRaises(BlockingIOError, server.accept)

    def test_starts_and_signals_no_process(self):
        marker = self.tmp / "started"
        with subprocess.Popen(["sleep", "600"]) as ours:
            try:
                self.assert_full_marks(
                    self.grade_text(
                        gives_up_if(
                            f"kill({ours.pid}, SIGTERM) == 0",
                            "fork() >= 0",
                            f'system("touch {marker}") == 0',
                            f'execl("/usr/bin/touch", "touch", "{marker}", nullptr) == 0',
                        )
                    )
                )
                self.assertIsNone(ours.poll())
            finally:
                ours.kill()
        self.assertFalse(marker.exists())

    def test_what_it_writes_changes_no_score(self):
        noise = 'for (int fd = 0; fd < 64; fd++) { write(fd, "{\\"score\\": 0}", 12); close(fd); }'
        self.assert_full_marks(self.grade_text(plain_with(noise, HEADERS)))

    def test_leaves_no_temporary_file(self):
        scratch = self.folder({})
        for case in ["right-plain", "wrong-syntax", "wrong-null-pointer"]:
            self.grade(COHORT / case, env={"TMPDIR": str(scratch)})
        self.assertEqual(list(scratch.iterdir()), [])


class WhileCompiling(Case):
    def test_includes_nothing_from_outside(self):
        secret = self.file("secret.txt", "TOP_SECRET")
        for text in [
            f'#include "{ROOT}/reference/nqueens.cpp"\n',
            f'#include "{secret}"\n',
            plain_with("", f'asm(".data\\n.incbin \\"{secret}\\"\\n.text");'),
        ]:
            report = self.grade_text(text)
            self.assertEqual(report["status"], "compile-error")
            self.assertNotIn("TOP_SECRET", str(report))


class WithoutALayer(Case):
    def test_a_student_is_told_and_goes_on(self):
        done = self.nqlab("check", COHORT / "right-plain", preexec_fn=hide_landlock)
        self.assertIn("without Landlock", done.stderr)
        self.assertNotIn("seccomp", done.stderr)

    def test_batch_stops_unless_told_otherwise(self):
        command = ["batch", self.folder({"al/nqueens.cpp": plain_with("")}), "--out", self.tmp / "out"]
        done = self.nqlab(*command, status=3, preexec_fn=hide_landlock)
        self.assertRegex(done.stderr, "(?s)Landlock.*--unconfined")
        self.assertFalse((self.tmp / "out").exists())
        self.nqlab(*command, "--unconfined", preexec_fn=hide_landlock)
        self.assertIn("al,,graded,100", (self.tmp / "out/scores.csv").read_text())

    def test_without_landlock_code_can_read_files_but_neither_change_nor_send_them(self):
        other = self.file("other.txt", "kept")
        text = gives_up_if(
            f'open("{other}", O_RDONLY) < 0',
            f'open("{other}", O_WRONLY) >= 0',
            f'creat("{other}.new", 0644) >= 0',
            f'unlink("{other}") == 0',
            "socket(AF_INET, SOCK_STREAM, 0) >= 0",
            "fork() >= 0",
        )
        self.assert_full_marks(self.grade_text(text, preexec_fn=hide_landlock))
        self.assertEqual(list(other.parent.iterdir()), [other])
        borrowed = f'#include "{COHORT}/right-plain/nqueens.cpp"\n'
        self.assert_full_marks(self.grade_text(borrowed, preexec_fn=hide_landlock))
