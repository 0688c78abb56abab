//! The `othello` program.

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use command_line::{Command, Options, run_play, run_replay};
use input_loop::Console;

// ANCHOR: main
fn main() -> ExitCode {
    // On bad usage, this prints the reason and exits with 2.
    let options = Options::parse();
    let mut console = Console::terminal();
    match options.command {
        None => run_play(&options.play, &mut console),
        Some(Command::Play(play)) => run_play(&play, &mut console),
        Some(Command::Replay { file, ascii }) => {
            if let Err(error) = run_replay(&file, ascii, &mut console) {
                eprintln!("othello: {}: {error}", describe(&file));
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
// ANCHOR_END: main

fn describe(file: &Path) -> String {
    if file == Path::new("-") {
        String::from("standard input")
    } else {
        file.display().to_string()
    }
}
