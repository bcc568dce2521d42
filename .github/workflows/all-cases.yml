name: Every case

on:
  schedule:
    - cron: "23 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  all-cases:
    if: vars.NQLAB_PROJECT == 'true' # see checks.yml
    runs-on: ubuntu-24.04
    # The same container as in checks.yml, which gives the reasons.
    container:
      image: debian:12
      options: --init --security-opt seccomp=unconfined
    timeout-minutes: 240
    steps:
      - name: Install what the checkout and micromamba need
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates curl git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0 # the earlier releases are tried too
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/all-cases
