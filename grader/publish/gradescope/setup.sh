#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. Grading the skeleton installs g++, unpacks the
# tool, and leaves the precompiled header in its cache.
set -euo pipefail

lab=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/lab
export XDG_CACHE_HOME=$lab/cache
CMAKE_BUILD_PARALLEL_LEVEL=1 bash "$lab/nqlab" grade "$lab/student" </dev/null
# The same for the larger one, which code with further standard headers gets.
wide=$(mktemp -d)
{ echo '#include <set>' && cat "$lab"/student/nqueens.cpp; } >"$wide/nqueens.cpp"
bash "$lab/nqlab" grade "$wide" >/dev/null
rm -r "$wide"
if ((EUID == 0)); then chown -R nobody "$lab"/cache/nqlab/toolkit-*; fi
