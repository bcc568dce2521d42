#!/usr/bin/env python3
"""Measures nqlab's lines and marks against a labelled set of submissions.

usage: tools/labelled.py FOLDER

FOLDER has a folder for each submission, and an expected.json with a record for each: `bugs`, a list of
lines for each bug, and `fair`, the lowest and highest fair mark. Work with neither must score in full.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from benchmark import NQLAB


def measures(label: dict[str, Any], report: dict[str, Any]) -> dict[str, bool]:
    bugs = label.get("bugs", [])
    slip = report["slip"] or {"score": None, "places": []}
    found = {}
    if report["status"] == "compile-error":
        found["compile errors mended fully"] = slip["score"] == report["max_score"]
    elif bugs:
        found["first line right"] = any(report.get("line") in bug for bug in bugs)
        lines = {place["line"] for place in slip["places"]}
        if len(bugs) > 1:
            found["every line of several bugs"] = all(lines & set(bug) for bug in bugs)
    if "fair" in label:
        found["mark in the fair range"] = label["fair"][0] <= report["mark"] <= label["fair"][1]
    return found or {"right work in full": report["score"] == report["max_score"]}


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    results: dict[str, list[bool]] = defaultdict(list)
    for name, label in json.loads((folder / "expected.json").read_text()).items():
        report = json.loads(subprocess.check_output([str(NQLAB), "grade", str(folder / name), "--format", "json"]))
        for measure, is_met in measures(label, report).items():
            results[measure].append(is_met)
            if not is_met:
                print(f"missed {name}: {measure} (line {report.get('line')}, mark {report['mark']})", flush=True)
    for measure, outcomes in results.items():
        print(f"{measure}: {sum(outcomes)} of {len(outcomes)}")


if __name__ == "__main__":
    main()
