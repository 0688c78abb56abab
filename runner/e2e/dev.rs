//! The program that `ludus dev` starts.

fn main() -> std::process::ExitCode {
    ludus_dev::command_line()
}
