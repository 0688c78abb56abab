//! The `ludus` command, as `cargo run` builds it.

fn main() -> std::process::ExitCode {
    ludus::command_line(&[])
}
