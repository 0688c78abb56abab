//! What plain `cargo test` runs: one test for each lesson, judged on the code in `lessons/`.

fn main() -> std::process::ExitCode {
    ludus::cargo_test()
}
