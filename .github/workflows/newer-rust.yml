name: Newer Rust

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  dev-check:
    strategy:
      fail-fast: false
      matrix:
        version: [stable, beta]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
        with:
          version: ${{ matrix.version }}
      - run: cargo run --locked -- dev check
