use anyhow::{Context, Result};
use clap::Parser;
use sokoban::{Game, Level, find_drawings, load_level, solve};
use std::io::Write;
use std::process::ExitCode;

#[derive(Debug, Parser)]
enum Command {
    /// Count the levels in a file
    List { file: String },
    /// Make some moves, and see what happens
    Replay {
        file: String,
        level: usize,
        moves: String,
    },
    /// Play a level yourself
    Play { file: String, level: usize },
    /// Let the computer do it
    Solve { file: String, level: usize },
}

fn read(file: &str) -> Result<String> {
    std::fs::read_to_string(file).with_context(|| format!("I cannot read {file}"))
}

fn open_level(file: &str, number: usize) -> Result<Level> {
    let text = read(file)?;
    Ok(load_level(&text, number)?)
}

fn show(game: &Game) {
    println!();
    print!("{}", game.picture());
    println!("So far: {}", game.counts());
}

fn play(mut game: Game) {
    println!("Welcome to the warehouse! Push every $ onto a dot.");
    show(&game);
    while game.left() > 0 {
        print!("Which way (l, u, r, d or undo)? ");
        let _ = std::io::stdout().flush();
        let mut line = String::new();
        match std::io::stdin().read_line(&mut line) {
            Ok(0) | Err(_) => {
                println!("Bye for now!");
                return;
            }
            Ok(_) => {}
        }
        let answer = line.trim().to_lowercase();
        let letters: Vec<char> = answer.chars().collect();
        if answer == "undo" {
            game.undo();
            show(&game);
        } else if letters.len() == 1 {
            match game.go(letters[0]) {
                Ok(()) => show(&game),
                Err(error) => println!("Oops: {error}."),
            }
        } else {
            println!("One step at a time, please.");
        }
    }
    println!("All tidy. Well done!");
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::List { file } => {
            let drawings = find_drawings(&read(&file)?);
            for (number, drawing) in (1..).zip(&drawings) {
                println!("Level {number} starts on line {}", drawing.first_line);
            }
            println!("Total levels {}", drawings.len());
        }
        Command::Replay { file, level, moves } => {
            let mut game = Game::new(open_level(&file, level)?);
            game.replay(&moves)?;
            show(&game);
        }
        Command::Play { file, level } => play(Game::new(open_level(&file, level)?)),
        Command::Solve { file, level } => {
            let level = open_level(&file, level)?;
            println!("Let me think...");
            match solve(&level) {
                Some(path) => {
                    println!("Got it! It takes {} steps.", path.len());
                    println!("solution {path}");
                }
                None => println!("Sorry, there is no solution."),
            }
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("sokoban: {error:#}");
            ExitCode::FAILURE
        }
    }
}
