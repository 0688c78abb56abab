//! The `ludus` command.

/// The files of a fresh course, if `build.rs` has packed them.
static COURSE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/course.rs"));

fn main() -> std::process::ExitCode {
    ludus::command_line(COURSE)
}
