# Publishes the lab as a site. Only what `nqlab site` writes is uploaded, never reference/.
# First set Settings > Pages > Source to "GitHub Actions"; then run this from the Actions tab.
name: Site

on: workflow_dispatch

permissions:
  contents: read

concurrency:
  group: site

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: bash nqlab site build-site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build-site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
