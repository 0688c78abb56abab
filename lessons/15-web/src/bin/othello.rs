//! The `othello` program of lesson 11, with `--web`.

use std::process::ExitCode;

use command_line::{Command, Options, run};
use web::{Roster, Seat, parse_with_web, serve_othello};

fn main() -> ExitCode {
    let (options, web) = parse_with_web::<Options>();
    let play = match &options.command {
        None if web.web => &options.play,
        Some(Command::Play(play)) if web.web => play,
        _ => return run(options),
    };
    let seats = [
        (play.black, &play.black_name),
        (play.white, &play.white_name),
    ];
    let seats = seats.map(|(kind, name)| Seat {
        kind: Roster::word(kind),
        name: name.clone().unwrap_or_default(),
    });
    serve_othello(seats, Roster::standard(), play.seed, web.port)
}
