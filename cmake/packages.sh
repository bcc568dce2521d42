# shellcheck shell=bash disable=SC2034
# The Debian packages that the project needs, and the helpers that the launcher and CI share.

# Each is PACKAGE, or PACKAGE=COMMAND if any copy of that command will do.
grader_packages=('g++=c++' cmake=cmake ninja-build=ninja binutils=addr2line libgtest-dev
    nlohmann-json3-dev libcli11-dev libfmt-dev libseccomp-dev libarchive-dev nettle-dev)
if [[ -d $(dirname "${BASH_SOURCE[0]}")/../grader/course ]]; then
    grader_packages+=(libgit2-dev libutf8proc-dev libhowardhinnant-date-dev libkainjow-mustache-dev
        tzdata zlib1g-dev libbz2-dev liblzma-dev libzstd-dev)
fi
site_packages=(emscripten=emcmake nodejs=node npm=npm)
test_packages=(python3=/usr/bin/python3 git=git ccache=ccache)
all_test_packages=(python3-selenium chromium-driver=chromedriver gdb=gdb dpkg-dev=dpkg-shlibdeps file=file
    poppler-utils=pdftotext valgrind=valgrind "${site_packages[@]}")
# Ubuntu has no such package, so there the tests in Firefox are skipped.
grep -qsi ubuntu /etc/os-release || all_test_packages+=(firefox-esr=firefox-esr)

say() { printf 'nqlab: %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
cores() { echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}"; }

# fail MESSAGE [LOG]
fail() {
    if [[ -n ${2:-} ]]; then tail -n 40 "$2" >&2; fi
    say "$1${2:+; all of its output is in $2}"
    exit 3
}

is_installed() {
    if [[ $1 == *=* ]]; then
        has "${1#*=}"
    else
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
    fi
}

# Says what it will install, and asks first when there is a terminal.
install_packages() {
    if ! has apt-get; then
        has cmake && has c++ && return
        fail "install a C++20 compiler, CMake, libarchive, Nettle and, for instructors, libgit2, utf8proc and date first (see README.md)"
    fi
    local package answer missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("${package%=*}")
    done
    ((${#missing[@]} > 0)) || return 0

    say "these packages are missing, and will be installed with apt: ${missing[*]}"
    if [[ -t 0 && -t 2 ]]; then
        read -r -p "Install them now? [Y/n] " answer || answer=n
        [[ ${answer:-y} == [Yy]* ]] || fail "nothing was installed"
    fi
    if ((EUID != 0)); then
        has sudo || fail "there is no sudo; ask an administrator to install them"
        as_root=(sudo)
    fi
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Dpkg::Use-Pty=0)
    local install=(install --yes --no-install-recommends "${missing[@]}")
    # The package lists are fetched only if the ones here will not do.
    "${apt[@]}" "${install[@]}" >/dev/null 2>&1 </dev/null && return
    "${apt[@]}" update >&2 </dev/null || true
    "${apt[@]}" "${install[@]}" >&2 </dev/null || fail "apt could not install them"
}
