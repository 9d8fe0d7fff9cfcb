name: Site

# `pull_request`, never `pull_request_target`: a fork's code gets a read-only token and no secrets.
on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          # The last is the default, and builds the site. `make test-versions` uses the others.
          python-version: |
            3.9
            3.13
            3.11
      # `make check` prints each fault as an annotation when it runs here.
      - run: bash .ci/run
      - name: Build the preview
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        run: make downloads && python -m zipfile -e site/linear-regression.zip preview
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        with:
          name: preview
          path: preview
          retention-days: 14

  build:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - run: make downloads
        env:
          GUIDE_SITE_URL: ${{ steps.pages.outputs.base_url }}/
          GUIDE_REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # The only job that may write, and it runs none of the repository's code.
  deploy:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
