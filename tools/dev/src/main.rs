//! The program that `ludus dev` builds and starts.

fn main() -> std::process::ExitCode {
    ludus_dev::command_line()
}
