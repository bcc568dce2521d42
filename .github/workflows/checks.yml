# These checks are for nqlab's own repository, which sets the variable NQLAB_PROJECT to true. A course's
# copy has no such variable, so its jobs are skipped, and cost nothing.
name: Project checks

on:
  push:
    paths-ignore: [student/nqueens.cpp]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    if: vars.NQLAB_PROJECT == 'true'
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        part: [quick, slow, lint, sanitize, fuzz]
    # The project is kept clean for clang 14's linters, which cannot read the runner's own headers.
    # Docker's filter would forbid fixed addresses, and the debugger.
    container:
      image: debian:12
      options: --init --security-opt seccomp=unconfined
    timeout-minutes: 90
    env:
      CCACHE_COMPILERCHECK: content
    steps:
      - name: Install git, which the checkout and the linters need
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/cache@v6
        with:
          path: .cache/ccache
          key: checks-debian-12-${{ matrix.part }}-${{ github.sha }}
          restore-keys: checks-debian-12-${{ matrix.part }}-
      - run: bash .ci/run ${{ matrix.part }}

  macos:
    if: vars.NQLAB_PROJECT == 'true'
    runs-on: macos-15
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: brew install libarchive nettle libgit2 utf8proc howard-hinnant-date googletest nlohmann-json cli11 fmt
      - name: The grader, unconfined
        run: ./nqlab verify
      - name: The student's path
        run: |
          cp reference/nqueens.cpp student/
          cmake --preset student
          cmake --build --preset student --parallel 3
          ctest --preset student

  windows:
    if: vars.NQLAB_PROJECT == 'true'
    runs-on: windows-2025
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: The student's path
        run: |
          cp reference/nqueens.cpp student/
          cmake --preset student
          cmake --build --preset student --parallel 4
          ctest --preset student
