#!/usr/bin/env bash
set -euo pipefail
cd "${AUTOGRADER:-/autograder}"
if ! command -v cc || ! command -v curl || ! command -v bwrap; then
  apt-get update && apt-get install -y bubblewrap build-essential curl
fi
# Outside root's home, where the user who runs students' code can read it.
command -v cargo || curl --proto '=https' -sSf https://sh.rustup.rs |
  RUSTUP_HOME=/opt/rust CARGO_HOME=/opt/rust sh -s -- -y --profile minimal --no-modify-path

# Marking an empty submission downloads and builds all that a real one needs.
mkdir -p submission results
SECONDS_ALLOWED=0 bash source/run_autograder
rm results/results.json
