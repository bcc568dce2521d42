"""Classroom 50 runs this in the student's checkout.

It grades with the copy of the lab beside it, so nothing in the checkout counts but the student's
two files. A non-zero exit means that the grader failed, whatever the student's score.
"""

import os
import subprocess
import sys
from pathlib import Path


def main() -> int:
    bundle = Path(os.environ.get("CLASSROOM50_BUNDLE_DIR") or Path(__file__).resolve().parent)
    result, summary = Path("result.json"), Path("release-body.md").absolute()
    for left_by_student in (result, summary):
        left_by_student.unlink(missing_ok=True)

    grade = ["bash", str(bundle / "lab/nqlab"), "grade", ".", "--format"]
    scored = subprocess.run([*grade, "classroom50", "--output", str(result)], check=False)
    if scored.returncode == 0:
        environment = {**os.environ, "GITHUB_STEP_SUMMARY": str(summary)}
        subprocess.run([*grade, "github"], env=environment, check=False)
    return scored.returncode


if __name__ == "__main__":
    sys.exit(main())
