//! How the benchmarks time a command, and print the result.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// A command whose arguments are separated by spaces, and whose input is empty.
pub fn command(program: impl AsRef<Path>, folder: &Path, args: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command
        .args(args.split(' '))
        .current_dir(folder)
        .stdin(Stdio::null());
    command.env_remove("CARGO_TARGET_DIR");
    command
}

/// The same, for cargo.
pub fn cargo(folder: &Path, args: &str) -> Command {
    command(env!("CARGO"), folder, args)
}

/// Seconds until the command prints `words`, and until it has ended.
pub fn time(mut command: Command, words: &str) -> (f64, f64) {
    let started = Instant::now();
    let (output, writer) = std::io::pipe().unwrap();
    let mut child = command
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    let shown = format!("{command:?}");
    drop(command);
    let (mut said, mut text) = (None, String::new());
    for line in BufReader::new(output).lines().map_while(Result::ok) {
        if line.contains(words) {
            said.get_or_insert(started.elapsed().as_secs_f64());
        }
        text += &format!("{line}\n");
    }
    child.wait().unwrap();
    let said = said.unwrap_or_else(|| panic!("{shown} never said {words:?}:\n{text}"));
    (said, started.elapsed().as_secs_f64())
}

/// The middle one of an odd number of times.
pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Prints the line that stands above the rows.
pub fn heading() {
    println!("{:<46}{:>10}{:>10}{:>7}", "", "Ludus", "peer", "ratio");
}

/// Prints two times, and their ratio.
pub fn row(what: &str, ours: f64, theirs: f64) {
    println!(
        "{what:<46}{ours:>8.3} s{theirs:>8.3} s{:>7.2}",
        ours / theirs
    );
}
