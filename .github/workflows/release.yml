# Builds the download for each platform from a tag such as v1.3.0, and drafts a release with them.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      matrix:
        runner: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup default 1.95
      - if: runner.os == 'Linux'
        run: pip install -r deploy/download/requirements.txt
      - run: python deploy/download/archive.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: target/download/*
          if-no-files-found: error

  draft:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." bachet-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
