//! Nothing. `Cargo.toml` says why this package is here.

/// `cargo test NAME` runs this package's tests even so. The usual harness would say "ok. 0 passed".
#[cfg(test)]
fn main() {}
