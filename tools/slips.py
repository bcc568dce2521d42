#!/usr/bin/env python3
"""Makes one-token slips in the cohort's right solutions, and measures how well nqlab finds them.

usage: tools/slips.py logic|syntax [COUNT] [SEED]
"""

import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from benchmark import COHORT, NQLAB, plain_compile

TOKEN = re.compile(r'#.*|//.*|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'|\w+|::|->|\+\+|--|<<|>>|&&|\|\||[-+<>=!]=|\S')
TAKEN_FOR = {
    "<": "<= >",
    "<=": "< >=",
    ">": ">= <",
    ">=": "> <=",
    "==": "!= = <=",
    "!=": "==",
    "&&": "||",
    "||": "&&",
    "+": "-",
    "-": "+",
    "++": "--",
    "--": "++",
    "+=": "-=",
    "true": "false",
    "false": "true",
    "0": "1",
    "1": "0 2",
    "continue": "break",
    "break": "continue",
    "row": "col",
    "col": "row",
    "numRows": "numObjects",
    "addQueen": "removeQueen",
    "removeQueen": "addQueen",
}


class Slip(NamedTuple):
    case: Path
    text: str
    lines: list[int]
    label: str


def logic_slips(token: str, numbers: set[str]) -> list[str]:
    others = sorted(numbers - {token}) if token in numbers else []
    return TAKEN_FOR.get(token, "").split() + others + ([""] if token == "!" else [])


def syntax_slips(token: str, _: set[str]) -> list[str]:
    if token in list(";(){},.") + ["::"]:
        return ["", {";": ":", "::": ":", ",": ";", ".": ","}.get(token, token * 2)]
    return [token[:-1], token[0].swapcase() + token[1:]] if token.isalpha() and len(token) > 2 else []


def slips_in(case: Path, kind: str) -> Iterator[Slip]:
    text = (case / "nqueens.cpp").read_text("latin-1")
    numbers = set(re.findall(r"\bint (\w+) *[=,)]", text))
    for token in TOKEN.finditer(text):
        line = text.count("\n", 0, token.start()) + 1
        for typed in (logic_slips if kind == "logic" else syntax_slips)(token[0], numbers):
            slipped = text[: token.start()] + typed + text[token.end() :]
            yield Slip(case, slipped, [line], f"{case.name}:{line} {slipped.split(chr(10))[line - 1].strip()}")


def made_slips(kind: str, seed: int) -> list[Slip]:
    expected = json.loads((COHORT / "expected.json").read_text())
    # Those that are slow to grade on purpose would only measure that.
    cases = [
        COHORT / name
        for name, case in expected.items()
        if name.startswith("right-") and "needs" not in case and "set-of" not in name
    ]
    slips = [slip for case in cases for slip in slips_in(case, kind)]
    random.Random(seed).shuffle(slips)
    return slips


def grade(slip: Slip) -> tuple[dict[str, Any], float]:
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(slip.case, scratch, dirs_exist_ok=True, copy_function=shutil.copyfile)
        Path(scratch, "nqueens.cpp").write_text(slip.text, "latin-1")
        start = time.perf_counter()
        done = subprocess.run(
            [os.environ.get("NQLAB", NQLAB), "grade", scratch, "--format", "json"],
            capture_output=True,
            check=True,
        )
        return json.loads(done.stdout), time.perf_counter() - start


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in ("logic", "syntax"):
        sys.exit(__doc__)
    kind = sys.argv[1]
    count, seed = (int(word) for word in (sys.argv[2:] + ["200", "1"][len(sys.argv) - 2 :]))
    hits, units = 0, []
    times: list[float] = []
    for slip in made_slips(kind, seed):
        if len(times) % 20 == 0:
            units.append(plain_compile())
        report, seconds = grade(slip)
        if report["score"] == 100 or (report["status"] == "graded") != (kind == "logic"):
            continue
        mended = report["slip"]["score"] if report["slip"] else None
        hit = mended == 100 if kind == "syntax" else report.get("line") in slip.lines
        if not hit:
            print(f"missed {slip.label}  (line {report.get('line')}, mended {mended})", flush=True)
        hits += hit
        times.append(seconds)
        if len(times) == count:
            break
    unit = statistics.median(units)
    print(
        f"{hits} of {len(times)} ({100 * hits / len(times):.0f}%); plain compiles: "
        f"median {statistics.median(times) / unit:.1f}, most {max(times) / unit:.1f}"
    )


if __name__ == "__main__":
    main()
