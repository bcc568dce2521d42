#!/usr/bin/env python3
"""Takes every screenshot in docs/images from the running product. Needs Chromium and the DejaVu fonts."""

import html
import os
import pty
import re
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from benchmark import CACHE, commit_all

ROOT = Path(__file__).resolve().parents[1]
COHORT = ROOT / "reference/cohort"
IMAGES = ROOT / "docs/images"
STYLES = {
    "1": "font-weight:bold",
    "2": "opacity:.6",
    "32": "color:#5fce8c",
    "1;31": "font-weight:bold;color:#ff8a80",
    "1;36": "font-weight:bold;color:#7fd8ff",
}


def on_a_terminal(folder: Path, *arguments: str) -> str:
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "LC_ALL": "C.UTF-8", "NO_COLOR": ""}
    shown = b""
    with subprocess.Popen([ROOT / "nqlab", *arguments], cwd=folder, stdout=theirs, env=environment):
        os.close(theirs)
        with suppress(OSError):  # how a terminal says that the program has ended
            while part := os.read(ours, 65536):
                shown += part
    os.close(ours)
    return shown.decode().replace("\r", "")


def terminal_page(text: str) -> str:
    def span(code: re.Match[str]) -> str:
        return "</span>" if code[1] == "0" else f'<span style="{STYLES[code[1]]}">'

    body = re.sub(r"\x1b\[([\d;]+)m", span, html.escape(text))
    return (
        '<meta charset="utf-8"><body style="margin:16px;background:#16181d;color:#e6e6e3">'
        f'<pre style="margin:0;font:15px/20px DejaVu Sans Mono">{body}</pre>'
    )


def photograph(page: Path, name: str, width: int, height: int) -> None:
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    subprocess.run(
        [
            "chromium",
            "--headless",
            "--disable-gpu",
            "--no-first-run",
            "--disable-sync",
            "--disable-background-networking",
            "--disable-component-update",
            "--hide-scrollbars",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            *as_root,
            f"--user-data-dir={page.parent / 'profile'}",
            f"--window-size={width},{height}",
            "--virtual-time-budget=5000",
            f"--screenshot={IMAGES / name}",
            page.as_uri(),
        ],
        check=True,
        capture_output=True,
    )


def photograph_site(site: Path, source: Path) -> None:
    subprocess.run([ROOT / "nqlab", "site", site], check=True, stdout=subprocess.DEVNULL)
    packages = ROOT / "grader/site/node_modules"
    if not packages.exists():
        packages.symlink_to(CACHE / "site/web/node_modules")
    script = ROOT / "grader/site/tests/picture.mjs"
    subprocess.run(
        ["node", script, source, IMAGES / "site.png"], check=True, env={**os.environ, "NQLAB_SITE": str(site)}
    )


def make_clones(folder: Path) -> None:
    """A class of 30 in mid-week, made from the cohort: each does some steps, and some then keep to one mistake."""
    steps = ["stage-0", "stage-1", "stage-2", "stage-3", "stage-4", "right-plain"]
    mistakes = ["wrong-no-undo", "wrong-base-greater", "wrong-no-undo", "wrong-one-diagonal"]
    for i in range(30):
        cases = steps[: 1 + (i + 3) % 6] + [mistakes[i // 6 % 4]] * (2 + i // 6 if i % 6 == 0 else 0)
        texts = [(COHORT / case / "nqueens.cpp").read_text() for case in cases]
        numbered = [f"{text}static_assert({i} + {n} > 0);\n" if n else text for n, text in enumerate(texts)]
        commit_all(folder / f"student{i + 1:02}", numbered, hours_apart=10 + i % 7)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        shutil.copytree(COHORT / "wrong-adjacent-diagonals", scratch / "student")
        shown = "$ ./nqlab check\n" + on_a_terminal(scratch, "check")
        (scratch / "check.html").write_text(terminal_page(shown))
        photograph(scratch / "check.html", "check.png", 760, 32 + 20 * shown.count("\n"))

        on_a_terminal(
            scratch, "run", str(COHORT / "wrong-result-ignored"), "-n", "6", "--html", "replay.html", "--source"
        )
        photograph(scratch / "replay.html", "replay.png", 1400, 800)

        make_clones(scratch / "clones")
        on_a_terminal(scratch, "batch", "clones", "--out", "marks", "--timeline")
        photograph(scratch / "marks/index.html", "class.png", 1366, 900)
        photograph(scratch / "marks/marking.html", "marking.png", 1366, 850)

        photograph_site(scratch / "site", COHORT / "wrong-adjacent-diagonals/nqueens.cpp")


if __name__ == "__main__":
    main()
