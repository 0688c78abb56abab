//! The three commands. All the printing and reading is here.

use std::io::{self, Write};

use crate::board::Disc;
use crate::computer;
use crate::error::Error;
use crate::game::{Game, Status};

/// Who plays O.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    Person,
    Computer,
}

pub fn replay(moves: &str) -> Result<(), Error> {
    show(&Game::replay(moves)?);
    Ok(())
}

pub fn best(moves: &str) -> Result<(), Error> {
    let column = computer::choose(&Game::replay(moves)?).ok_or(Error::NothingToChoose)?;
    println!("column {column}");
    Ok(())
}

pub fn play(opponent: Opponent) -> Result<(), Error> {
    let mut game = Game::default();
    show(&game);
    while let Status::ToMove(mover) = game.status() {
        let outcome = if opponent == Opponent::Computer && mover == Disc::O {
            let column = computer::choose(&game).ok_or(Error::NothingToChoose)?;
            println!("I choose column {column}");
            game.play(column)
        } else {
            let Some(answer) = ask("Column, or undo: ")? else {
                break;
            };
            match answer.parse() {
                Ok(column) => game.play(column),
                Err(_) if answer == "undo" => {
                    undo(&mut game, opponent);
                    Ok(())
                }
                Err(cause) => Err(cause),
            }
        };
        match outcome {
            Ok(()) => show(&game),
            Err(cause) => println!("Try again: {cause}."),
        }
    }
    Ok(())
}

/// Goes back to the last moment at which a person had to choose.
fn undo(game: &mut Game, opponent: Opponent) {
    game.undo();
    if opponent == Opponent::Computer {
        game.undo();
    }
}

fn show(game: &Game) {
    println!("{}\n{}", game.board(), game.status());
}

/// One answer, trimmed and in lower case. `None` at the end of input.
fn ask(prompt: &str) -> Result<Option<String>, Error> {
    print!("{prompt}");
    io::stdout().flush()?;
    let mut line = String::new();
    if io::stdin().read_line(&mut line)? == 0 {
        return Ok(None);
    }
    Ok(Some(line.trim().to_lowercase()))
}
