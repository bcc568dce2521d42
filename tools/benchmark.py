#!/usr/bin/env python3
"""Measures nqlab side by side with one plain compile. docs/performance.md holds the figures.

usage: tools/benchmark.py [grade] [wrong] [runaway] [ctest] [first] [site] [batch] [history]
                          [timeline] [push] [large] [large-timeline]

With no argument, it runs all but the two large ones.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
NQLAB = ROOT / "build/nqlab"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "nqlab"
COHORT = ROOT / "reference/cohort"
PLAIN = COHORT / "right-plain/nqueens.cpp"
serial = count()
# Otherwise the first run would make a seed for this checkout, as a course does.
os.environ["NQLAB_HIDDEN_SEED"] = "20021848"


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process that it started
    own_megabytes: float
    processor_seconds: float


def own_peak(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1000 if "VmHWM:" in status else 0


def measure(*command: str | Path, watch_memory: bool = False, expected: int = 0) -> Cost:
    start, own = time.perf_counter(), 0.0
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while watch_memory and not os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
        own = max(own, own_peak(process.pid))
        time.sleep(0.05)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != expected:
        sys.exit(f"status {process.returncode} from {' '.join(map(str, command))}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1000, own, usage.ru_utime + usage.ru_stime)


def plain_compile() -> float:
    return measure("g++", "-std=c++20", "-I", ROOT / "student", "-c", PLAIN, "-o", os.devnull).seconds


def report(name: str, seconds: float, unit: float, remark: str) -> None:
    print(f"{name:<42} {seconds:7.2f} s {seconds / unit:7.2f} plain compiles   {remark}", flush=True)


def side_by_side(name: str, action: Callable[[], float], rounds: int, remark: str = "") -> None:
    pairs = [(action(), plain_compile()) for _ in range(rounds)]
    report(name, statistics.median(ours for ours, _ in pairs), statistics.median(plain for _, plain in pairs), remark)


def fresh_copy(case: Path, folder: Path) -> Path:
    """A submission that nothing has seen before."""
    shutil.copytree(case, folder, dirs_exist_ok=True)
    with open(folder / "nqueens.cpp", "a") as source:
        source.write(f"// {next(serial)}\n")
    return folder


def clone(scratch: Path) -> Path:
    folder = scratch / f"clone{next(serial)}"
    measure("git", "clone", ROOT, folder)
    return folder


def grade(scratch: Path) -> None:
    side_by_side(
        "grade, warm, an unseen submission",
        lambda: measure(NQLAB, "grade", fresh_copy(PLAIN.parent, scratch / "one")).seconds,
        21,
        "target 0.7",
    )
    wide = fresh_copy(PLAIN.parent, scratch / "wide")
    (wide / "nqueens.cpp").write_text("#include <bits/stdc++.h>\n" + PLAIN.read_text())
    side_by_side("the same with <bits/stdc++.h>", lambda: measure(NQLAB, "grade", wide).seconds, 11, "target 1.6")

    page = scratch / "replay.html"
    side_by_side(
        "run --html, with values, on 8 x 8",
        lambda: measure(NQLAB, "run", fresh_copy(PLAIN.parent, scratch / "one"), "--html", page).seconds,
        11,
        "target 2",
    )


def runaway(scratch: Path) -> None:
    for case in ["endless-loop", "endless-printing", "endless-recursion", "eats-memory"]:
        cost = measure(NQLAB, "grade", COHORT / f"wrong-{case}")
        report(f"grade {case}", cost.seconds, plain_compile(), f"{cost.megabytes:.0f} MB; target 2 s, 256 MB")
    start = "bool NQueens::solve() {"
    for name, body in [
        ("memset", "memset(table, 0, sizeof table);"),
        ("system calls", "getpid();"),
        ("memset and showGrid", "memset(table, 0, sizeof table), display.showGrid();"),
    ]:
        (scratch / "nqueens.cpp").write_text(
            "#include <cstring>\n#include <unistd.h>\nchar table[4 << 20];\n"
            + PLAIN.read_text().replace(start, f"{start} for (;;) {body}")
        )
        report(
            f"grade a loop of {name}",
            measure(NQLAB, "grade", scratch / "nqueens.cpp").seconds,
            plain_compile(),
            "target 10 s",
        )


def wrong(_: Path) -> None:
    expected = json.loads((COHORT / "expected.json").read_text())
    cases = [name for name, case in expected.items() if name.startswith("wrong-") and "needs" not in case]
    times = {name: (measure(NQLAB, "grade", COHORT / name).seconds, plain_compile()) for name in cases}
    unit = statistics.median(plain for _, plain in times.values())
    slowest = max(times, key=lambda name: times[name][0])
    report(
        f"grade wrong work, median of {len(cases)}",
        statistics.median(ours for ours, _ in times.values()),
        unit,
        "target 2",
    )
    report(f"  the slowest, {slowest}", times[slowest][0], unit, "target 15")


def ctest(scratch: Path) -> None:
    lab = clone(scratch)
    build = lab / "build"

    def edit_build_and_test() -> float:
        fresh_copy(PLAIN.parent, lab / "student")
        return (
            measure("cmake", "--build", build).seconds
            + measure("ctest", "--test-dir", build, "-j", str(os.cpu_count())).seconds
        )

    def from_nothing() -> float:
        shutil.rmtree(build, ignore_errors=True)
        configure = measure("cmake", "-S", lab, "-B", build, "-G", "Ninja", "-DNQLAB_GRADER=OFF")
        return configure.seconds + edit_build_and_test()

    side_by_side("CMake + CTest, clean", from_nothing, 3, "baseline")
    side_by_side("CMake + CTest, after an edit", edit_build_and_test, 5, "baseline")


def first(scratch: Path) -> None:
    side_by_side(
        "first ./nqlab grade in a clean clone",
        lambda: measure(clone(scratch) / "nqlab", "grade").seconds,
        1,
        "target 60 s",
    )
    measure(NQLAB, "handout", scratch / "starter")
    shutil.copy(COHORT / "wrong-base-greater/nqueens.cpp", scratch / "starter/student")
    side_by_side(
        "first ./nqlab check in a starter",
        lambda: measure(
            "env", f"XDG_CACHE_HOME={scratch}/cache{next(serial)}", scratch / "starter/nqlab", "check", expected=1
        ).seconds,
        5,
        "target 12",
    )


def site(scratch: Path) -> None:
    measure(ROOT / "nqlab", "site", scratch / "site")
    packages = ROOT / "grader/site/node_modules"
    if not packages.exists():
        packages.symlink_to(CACHE / "site/web/node_modules")
    before = [plain_compile() for _ in range(5)]
    found = json.loads(
        subprocess.check_output(
            ["node", ROOT / "grader/site/tests/benchmark.mjs", PLAIN],
            env={**os.environ, "NQLAB_SITE": str(scratch / "site")},
        )
    )
    unit = statistics.median(before + [plain_compile() for _ in range(5)])
    report("check in a browser, median of 100", statistics.median(found["checks"]), unit, "target 6; aim 3")
    report("Run with values on 8 x 8, median of 11", statistics.median(found["runs"]), unit, "target 3")
    report("a return visit, median of 5", statistics.median(found["visits"]), unit, "target 10")
    print(f"the browser's memory after each tenth check: {found['memory']} MB; target level, under 1000")


def grade_class(scratch: Path, size: int, *flags: str) -> Cost:
    work = scratch / f"class{size}"
    if not work.exists():
        mix = json.loads((ROOT / "tools/benchmark-mix.json").read_text())
        for i in range(size):
            fresh_copy(COHORT / mix[i % len(mix)], work / f"student{i:04}")
    out = scratch / "-".join([f"out{size}", *flags])
    return measure(NQLAB, "batch", work, "--out", out, *flags, watch_memory=True)


def same_code(scratch: Path) -> float:
    work = scratch / f"same{next(serial)}"
    work.mkdir()
    for i in range(300):
        shutil.copy(COHORT / ["right-plain", "stage-3", "wrong-no-undo"][i % 3] / "nqueens.cpp", work / f"{i}.cpp")
    return measure(NQLAB, "batch", work, "--out", work / "out").seconds


def batch(scratch: Path, large: bool = False) -> None:
    for earlier in [*scratch.glob("out300*"), *scratch.glob("out50*")]:
        shutil.rmtree(earlier)
    before = [plain_compile() for _ in range(5)]
    usual = grade_class(scratch, 300)
    unit = statistics.median(before + [plain_compile() for _ in range(5)])
    report("batch of 300, for each submission", usual.seconds / 300, unit, f"{usual.seconds:.0f} s in all; target 0.7")
    report("  unchanged rerun, in all", grade_class(scratch, 300).seconds, unit, "target 2 s")
    shared, alone = grade_class(scratch, 50).seconds, grade_class(scratch, 50, "--jobs", "1").seconds
    report("50 with --jobs 1, for each", alone / 50, unit, f"all cores are {alone / shared:.2f} x as fast; target 1.7")
    report("300 files ID.cpp with three contents", same_code(scratch), unit, "in all")
    if large:
        cost = grade_class(scratch, 3000)
        report(
            "batch of 3,000, for each",
            cost.seconds / 3000,
            unit,
            f"{cost.seconds / usual.seconds:.1f} x the 300's time, {cost.own_megabytes:.0f} MB; target 11, 200 MB",
        )


def commit_all(folder: Path, texts: list[str], hours_apart: int = 1) -> None:
    """Makes a clone with a commit for each text. Each changes a file of notes as well."""
    stream = "".join(
        "commit refs/heads/main\n"
        f"committer S <s@example.org> {1_770_000_000 + 3600 * hours_apart * number} +0000\ndata 0\n"
        f"M 644 inline student/nqueens.cpp\ndata {len(text.encode())}\n{text}\n"
        f"M 644 inline notes.md\ndata <<END\n{folder.name} {number}\nEND\n"
        for number, text in enumerate(texts)
    )
    measure("git", "init", "--initial-branch=main", folder)
    subprocess.run(["git", "-C", folder, "fast-import", "--quiet"], input=stream, text=True, check=True)
    measure("git", "-C", folder, "checkout", "main")


def timeline(scratch: Path, size: int = 50) -> None:
    """The worst case: each of a student's 30 versions has code of its own, from the same mix as a batch's."""
    mix = json.loads((ROOT / "tools/benchmark-mix.json").read_text())
    cases = [COHORT / name for name in mix if len(list((COHORT / name).iterdir())) == 1]
    texts = [(case / "nqueens.cpp").read_text(errors="replace") for case in cases]
    for i in range(size):
        commit_all(
            scratch / f"weeks{size}/lab-{i}",
            [f"{texts[(i + n) % len(texts)]}\nstatic_assert({i} + {n} >= 0);\n" for n in range(30)],
        )
    command: list[str | Path] = [
        NQLAB,
        "batch",
        scratch / f"weeks{size}",
        "--out",
        scratch / f"timeline{size}",
        "--timeline",
    ]
    before = [plain_compile() for _ in range(5)]
    seconds = measure(*command).seconds
    unit = statistics.median(before + [plain_compile() for _ in range(5)])
    report(f"--timeline, for each of {30 * size} sources", seconds / 30 / size, unit, "target 0.35")
    report("  unchanged rerun, in all", measure(*command).seconds, unit, "")


def push(scratch: Path) -> None:
    """The students' workflow, under act, on work with a bug. The upload, which needs GitHub, does nothing here."""
    act = shutil.which("act") or sys.exit("push needs act, which conda-forge has")
    starter, nothing = scratch / "pushed", scratch / "nothing"
    measure(NQLAB, "handout", starter)
    shutil.copy(COHORT / "wrong-base-greater/nqueens.cpp", starter / "student")
    for words in [["init"], ["add", "."], ["-c", "user.name=S", "-c", "user.email=s@example.org", "commit", "-m", "A"]]:
        measure("git", "-C", starter, *words)
    nothing.mkdir()
    (nothing / "action.yml").write_text("runs: {using: composite, steps: [{run: 'true', shell: bash}]}\n")
    options = ["--platform=ubuntu-24.04=-self-hosted", "--no-cache-server", "--container-daemon-socket=-"]
    for action in re.findall(r"uses: (actions/[\w-]+@\w+)", (starter / ".github/workflows/grade.yml").read_text()):
        options += [] if "checkout" in action else [f"--local-repository={action}={nothing}"]
    before = [plain_compile() for _ in range(5)]
    cost = measure(
        "env", "ACT_DISABLE_VERSION_CHECK=1", f"XDG_CACHE_HOME={scratch}/empty", act, "push", "-C", starter, *options
    )
    unit = statistics.median(before + [plain_compile() for _ in range(5)])
    report("a push, in processor time", cost.processor_seconds, unit, f"target 15; {cost.seconds:.0f} s by the clock")


def history(scratch: Path) -> None:
    """300 clones of 30 commits. Each has three sources of its own, and the rest are shared or leave the code alone."""
    steps = [(COHORT / f"stage-{step}/nqueens.cpp").read_text() for step in range(5)]
    for i in range(300):
        texts = steps + [f"{step}// {i}\n" for step in steps[2:]]
        commit_all(scratch / f"clones/lab-{i}", [texts[min(number // 3, len(texts) - 1)] for number in range(30)])
    command: list[str | Path] = [
        NQLAB,
        "batch",
        scratch / "clones",
        "--out",
        scratch / "history",
        "--commit",
        "best",
        "--due",
        "2026-02-03T06:00Z",
    ]
    before = [plain_compile() for _ in range(5)]
    seconds = measure(*command).seconds
    unit = statistics.median(before + [plain_compile() for _ in range(5)])
    report("9,000 commits, for each of 905 sources", seconds / 905, unit, "target 0.7, as for a submission")
    report("  unchanged rerun, in all", measure(*command).seconds, unit, "target 5 s")


def main() -> None:
    parts: dict[str, Callable[[Path], None]] = {
        "grade": grade,
        "wrong": wrong,
        "runaway": runaway,
        "ctest": ctest,
        "first": first,
        "site": site,
        "batch": batch,
        "history": history,
        "timeline": timeline,
        "push": push,
        "large": lambda scratch: batch(scratch, large=True),
        "large-timeline": lambda scratch: timeline(scratch, 300),
    }
    chosen = sys.argv[1:] or [name for name in parts if not name.startswith("large")]
    if not set(chosen) <= set(parts):
        sys.exit(__doc__)
    measure(ROOT / "nqlab", "grade")
    with tempfile.TemporaryDirectory() as scratch:
        for name in chosen:
            parts[name](Path(scratch))


if __name__ == "__main__":
    main()
