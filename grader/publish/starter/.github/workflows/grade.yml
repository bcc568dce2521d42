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
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      # Unfinished work is normal, so a low score stays green. Code that cannot be graded does not.
      - name: Grade
        run: |
          bash nqlab grade . --format github --json score.json --html replay.html
          grep --quiet '^  "status": "graded"' score.json

      - name: Attach the score and the replay
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: score-and-replay
          path: |
            score.json
            replay.html
          if-no-files-found: ignore
