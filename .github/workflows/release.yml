name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        include:
          # A binary needs the glibc that it was built with, or a later one. Debian 11 has 2.31.
          - system: ubuntu-latest
            container: rust:bullseye
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - run: cargo run --locked -- dev dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/dist/*.tar.gz
          if-no-files-found: error

  pdf:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - run: bash .ci/pdf
      - uses: actions/upload-artifact@v7
        with:
          name: pdf
          path: target/dist/*.pdf
          if-no-files-found: error

  publish:
    needs: [archive, pdf]
    # One system's failure must not hold back the others' archives.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      # When a failed system is run again, the release is there already.
      - run: |
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" ./* --clobber
          else
            gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
