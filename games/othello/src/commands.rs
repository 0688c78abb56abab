//! What each command does, from its options to its last line.

use std::io;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use command_line::{PlayerKind, any_seed, describe, screen, summary};
use game::Game;
use input_loop::Console;
use ownership::player_name;
use site::{Roster, Seat, serve_othello};
use traits::Table;
use turns::Disc;

use crate::contender::Contender;
use crate::engine::STRONGEST;
use crate::gtp;
use crate::league::run_league;
use crate::matches::run_match;
use crate::options::{Command, Options, Play, cores};
use crate::positions::{count_games, solve_file};
use crate::records::replay_file;

const HUMAN: Contender = Contender::Basic(PlayerKind::Human);

/// Does what the command line asks.
pub fn run(options: Options) -> Result<ExitCode> {
    let console = &mut Console::terminal();
    match options.command.unwrap_or(Command::Play(options.play)) {
        Command::Play(play) if play.web.web => return Ok(play_in_a_browser(&play)),
        Command::Play(play) => play_here(&play, console)?,
        Command::Replay { file, ascii } => {
            replay_file(&file, ascii, console).with_context(|| describe(&file))?
        }
        Command::Perft { depth } => console.say(&count_games(depth).to_string()),
        Command::Solve { file, threads } => {
            solve_file(&file, threads.map_or_else(cores, usize::from), console)
                .with_context(|| describe(&file))?;
        }
        Command::Match(options) => run_match(&options, console)?,
        Command::League(options) => {
            if let Some(fault) = options.fault() {
                eprintln!("error: {fault}");
                return Ok(ExitCode::from(2));
            }
            run_league(&options, console);
        }
        Command::Gtp { tuning, seed } => {
            let mut engine = tuning.engine(None, seed.unwrap_or_else(any_seed));
            gtp::serve(&mut engine, io::stdin().lock(), io::stdout())
                .context("the other program has gone")?;
        }
    }
    console.finish()?;
    Ok(ExitCode::SUCCESS)
}

/// Lesson 11's `run_play`, for any contenders.
fn play_here(options: &Play, console: &mut Console) -> Result<()> {
    let seed = options.seed.unwrap_or_else(any_seed);
    let sides = [&options.black, &options.white];
    if sides.iter().any(|side| side.rolls_dice(options.tuning)) {
        console.say(&format!("The seed is {seed}."));
    }
    if sides.contains(&&HUMAN) {
        console.say("Type a square marked * (d3), or X and Y (4 3), or undo, hint or quit.");
    }
    let seat = |contender: &Contender, name: &Option<String>, side, seed| {
        let name = match name {
            None if *contender != HUMAN => contender.name(),
            name => player_name(name.as_deref().unwrap_or(""), side),
        };
        contender.recruit(name, seed, options.tuning)
    };
    let black = seat(&options.black, &options.black_name, Disc::Black, seed);
    let white = seat(&options.white, &options.white_name, Disc::White, !seed);
    let mut table = Table {
        black,
        white,
        screen: screen(options.ascii),
    };
    let mut game = Game::new();
    table.play(&mut game, console);
    console.say(&summary(&game));
    if let Some(mover) = game.turn().mover() {
        let player = match mover {
            Disc::Black => table.black,
            Disc::White => table.white,
        };
        ensure!(
            player.is_person() || player.has_resigned(),
            "the game is unfinished, because {player} failed"
        );
    }
    Ok(())
}

fn play_in_a_browser(options: &Play) -> ExitCode {
    let tuning = options.tuning;
    let engine = |level| format!("engine-{level}");
    let mut offered: Vec<_> = (1..=STRONGEST)
        .map(|level| (engine(level), Contender::Engine(Some(level))))
        .collect();
    let mut seat = |side: &str, contender: &Contender, name: &Option<String>| {
        let kind = match contender {
            Contender::Basic(kind) => Roster::word(*kind),
            Contender::Engine(level) => engine(level.unwrap_or(tuning.level)),
            // The address holds only a label. A command can come from the command line alone.
            Contender::Outside(..) => {
                let label = format!("gtp-{side}");
                offered.push((label.clone(), contender.clone()));
                label
            }
        };
        let name = name.clone().unwrap_or_default();
        Seat { kind, name }
    };
    let seats = [
        seat("black", &options.black, &options.black_name),
        seat("white", &options.white, &options.white_name),
    ];
    let mut roster = Roster::standard();
    for (kind, contender) in offered {
        roster = roster.with(&kind, move |name, seed| {
            contender.recruit(name, seed, tuning)
        });
    }
    serve_othello(seats, roster, options.seed, options.web.port)
}
