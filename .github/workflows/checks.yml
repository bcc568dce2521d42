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
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      CMAKE_CXX_COMPILER_LAUNCHER: ccache
      CCACHE_DIR: ${{ github.workspace }}/.cache/ccache
      CCACHE_COMPILERCHECK: content
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/cache@v6
        with:
          path: .cache/ccache
          key: checks-ubuntu-24.04-${{ github.sha }}
          restore-keys: checks-ubuntu-24.04-
      # Each version formats and warns a little differently, and the project is kept clean for 14.
      - name: Pin the linters
        run: |
          source cmake/packages.sh
          install_packages clang-format-14 clang-tidy-14 libstdc++-12-dev
          echo /usr/lib/llvm-14/bin >>"$GITHUB_PATH"
      - run: bash .ci/run

  macos:
    runs-on: macos-15
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: brew install libarchive googletest nlohmann-json cli11 fmt
      - name: The grader, unconfined
        run: ./nqlab grade reference/nqueens.cpp --format json | jq --exit-status '.score == 100'
      - name: The student's path
        run: |
          cp reference/nqueens.cpp student/
          cmake --preset student
          cmake --build --preset student --parallel 3
          ctest --preset student

  windows:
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
