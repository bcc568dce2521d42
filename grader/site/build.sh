#!/usr/bin/env bash
# build.sh HANDOUT WORK OUT: what `nqlab site` runs. WORK is kept, so that the next run is quick.
set -euo pipefail
web=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
lab=$(cd "$web/../.." && pwd)
work=$2
# shellcheck source=cmake/packages.sh
source "$lab/cmake/packages.sh"
for tool in emcmake node npm; do has "$tool" || fail "the site needs Emscripten, Node and npm; $tool is missing"; done

mkdir -p "$work/web"
exec 9>"$work/lock"
if has flock; then flock 9; fi
if ! cmp -s "$web/package-lock.json" "$work/web/installed"; then
    cp "$web"/package*.json "$work/web/"
    (cd "$work/web" && npm ci --ignore-scripts --no-audit --no-fund)
    cp "$web/package-lock.json" "$work/web/installed"
fi

# Debian's Emscripten finds its own Node packages there.
export NODE_PATH=/usr/share/nodejs
grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$lab" "$work/judge/CMakeCache.txt" || rm -rf "$work/judge"
[[ -f $work/judge/build.ninja ]] || emcmake cmake -S "$lab" -B "$work/judge" -G Ninja
cmake --build "$work/judge" --target judge --parallel "$(cores)"

export NODE_PATH=$work/web/node_modules
"$NODE_PATH/.bin/esbuild" "$web/build/site.ts" --bundle --platform=node --format=esm \
    --packages=external --log-level=warning --outfile="$work/web/site.mjs"
node "$work/web/site.mjs" "$lab" "$1" "$work" "$3"
