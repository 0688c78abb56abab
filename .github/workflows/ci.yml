name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - uses: ./.github/actions/bubblewrap
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7 && echo "$HOME/go/bin" >>"$GITHUB_PATH"
      - run: bash .ci/run

  systems:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        command: [bash .ci/learner, cargo test --workspace --locked --no-fail-fast]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - if: runner.os == 'Linux'
        uses: ./.github/actions/bubblewrap
      - run: ${{ matrix.command }}
