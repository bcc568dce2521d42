#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. Grading the skeleton installs the packages,
# builds nqlab, and leaves the precompiled header in its cache.
set -euo pipefail

lab=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/lab
CMAKE_BUILD_PARALLEL_LEVEL=1 bash "$lab/nqlab" grade "$lab/student" </dev/null
if ((EUID == 0)); then chown -R nobody "$lab/build/cache"; fi
