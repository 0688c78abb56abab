//! What plain `cargo test` runs: one test for each lesson, judged on the code in `lessons/`.

// Never compiled. It leads `cargo fmt` to the lessons.
#[cfg(false)]
#[path = "signpost/formatted.rs"]
mod formatted;

fn main() -> std::process::ExitCode {
    ludus::cargo_test()
}
