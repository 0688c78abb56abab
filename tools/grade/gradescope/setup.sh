#!/usr/bin/env bash
set -euo pipefail
cd "${AUTOGRADER:-/autograder}"
if ! command -v cc || ! command -v curl || ! command -v bwrap; then
  apt-get update && apt-get install -y bubblewrap build-essential curl
fi
PATH="$PATH:$HOME/.cargo/bin"
command -v cargo || curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal

# Marking an empty submission downloads and builds all that a real one needs.
mkdir -p submission results
bash source/run_autograder
rm results/results.json
