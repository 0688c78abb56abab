//! The `sokoban` program: arguments, files, the keyboard and the screen.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use sokoban::{Game, Level};

/// Push every box on to a goal
#[derive(Parser)]
enum Command {
    /// Count the levels in a file
    List { file: PathBuf },
    /// Make some moves, such as rrUl
    Replay {
        file: PathBuf,
        level: usize,
        moves: String,
    },
    /// Play a level, one step a line
    Play { file: PathBuf, level: usize },
    /// Find the shortest solution
    Solve { file: PathBuf, level: usize },
}

fn main() -> ExitCode {
    if let Err(error) = run(Command::parse()) {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::List { file } => {
            let count = sokoban::count_levels(&read(&file)?);
            println!(
                "levels {}",
                count.with_context(|| file.display().to_string())?
            );
        }
        Command::Replay { file, level, moves } => {
            println!("{}", Game::replay(load(&file, level)?, &moves)?);
        }
        Command::Play { file, level } => play(Game::new(load(&file, level)?))?,
        Command::Solve { file, level } => match sokoban::solve(&load(&file, level)?)? {
            Some(moves) => println!("solution {moves}"),
            None => println!("no solution"),
        },
    }
    Ok(())
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}

fn load(file: &Path, number: usize) -> Result<Level> {
    sokoban::read_level(&read(file)?, number).with_context(|| file.display().to_string())
}

fn play(mut game: Game) -> Result<()> {
    println!("{game}");
    let mut lines = io::stdin().lines();
    while !game.is_solved() {
        print!("l, u, r, d or undo: ");
        io::stdout().flush()?;
        let Some(line) = lines.next() else {
            break;
        };
        let answer = line.context("cannot read your answer")?;
        let answer = answer.trim();
        if answer.eq_ignore_ascii_case("undo") {
            game.undo();
        } else if let Err(cause) = answer.parse().and_then(|step| game.step(step)) {
            println!("Try again: {cause}.");
            continue;
        }
        println!("{game}");
    }
    Ok(())
}
