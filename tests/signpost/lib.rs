//! Nothing. `Cargo.toml` says why this package is here.
