name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      matrix:
        # The oldest Linux that is offered, because a binary needs the glibc that it was built with.
        system: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/rust
      - run: cargo run --locked -- dev dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/*.tar.gz
          if-no-files-found: error

  publish:
    needs: archive
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
