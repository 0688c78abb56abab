//! The `ludus` command.

fn main() -> std::process::ExitCode {
    ludus::command_line()
}
