name: Rust
description: Makes one version of Rust the default, with clippy and rustfmt

inputs:
  version:
    description: A version or a channel. The default is the oldest that the course supports
    default: "1.95"

runs:
  using: composite
  steps:
    - shell: bash
      env:
        VERSION: ${{ inputs.version }}
      run: rustup toolchain install "$VERSION" --profile default --no-self-update && rustup default "$VERSION"
