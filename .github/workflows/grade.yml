name: Grade

on:
  push:
    paths-ignore: ['**.md', 'docs/**']
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: grade-${{ github.ref }}
  cancel-in-progress: true

jobs:
  grade:
    if: vars.NQLAB_PROJECT == 'true' # `nqlab handout` leaves this line out
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      # The student's two files are not in the key, so every push after the first finds the grader built.
      - uses: actions/cache@v6
        id: grader
        with:
          path: |
            build/nqlab-push
            build/libexec
          key: grader-ubuntu-24.04-${{ github.repository }}-${{ hashFiles('CMakeLists.txt', '.nqlab/**', 'cmake/**', 'exercises/**', 'grader/**', 'student/grid/**', 'student/display/**') }}

      - name: Install the packages
        run: |
          sudo rm -f /var/lib/man-db/auto-update  # indexing manual pages is slower than the install
          if [ -d .nqlab ]; then cd .nqlab; fi
          source cmake/packages.sh
          install_packages "${grader_packages[@]}"

      - name: Build the grader
        if: steps.grader.outputs.cache-hit != 'true'
        run: |
          cmake -B build -G Ninja -DNQLAB_GRADER=ON -DNQLAB_PUSH_JOB=ON
          cmake --build build --target nqlab-push

      # It grades student/ on the public tests, and writes score.json and replay.html.
      - name: Grade
        run: build/nqlab-push

      - name: Attach the score and the replay
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: score-and-replay
          path: |
            score.json
            replay.html
          if-no-files-found: ignore

      # Unfinished work is normal, so a low score stays green.
      - name: Fail if the code could not be graded
        run: jq --exit-status '.status == "graded"' score.json >/dev/null
