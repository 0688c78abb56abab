//! The `snake` program.

mod picture;
mod play;

use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, value_parser};
use snake_rules::{Direction, Field, Game, Square};

/// Snake. Try: play 30 15 --tick 120
#[derive(Parser)]
enum Command {
    /// Make some moves, and say where they end
    Replay {
        #[command(flatten)]
        size: Size,
        /// Squares such as "4,0 7,3"
        foods: String,
        /// One of l, u, r, d or . for each tick
        #[arg(allow_hyphen_values = true)]
        moves: String,
    },
    /// Play with the arrow keys
    Play {
        #[command(flatten)]
        size: Size,
        /// The milliseconds between two moves
        #[arg(long, value_parser = value_parser!(u64).range(1..=10_000))]
        tick: u64,
        /// Squares such as "4,0 7,3", in place of random food
        #[arg(long)]
        foods: Option<String>,
    },
}

#[derive(Args)]
struct Size {
    #[arg(value_parser = value_parser!(u16).range(4..=60))]
    width: u16,
    #[arg(value_parser = value_parser!(u16).range(4..=60))]
    height: u16,
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Replay { size, foods, moves } => {
            println!("{}", replay(new_game(&size, &foods)?, &read_moves(&moves)?));
            Ok(())
        }
        Command::Play { size, tick, foods } => {
            let game = new_game(&size, foods.as_deref().unwrap_or(""))?;
            play::play(&game, Duration::from_millis(tick), foods.is_none())
        }
    }
}

fn new_game(&Size { width, height }: &Size, foods: &str) -> Result<Game, String> {
    let field = Field { width, height };
    let mut squares = Vec::new();
    for word in foods.split_whitespace() {
        match read_square(word) {
            Some(square) if field.contains(square) => squares.push(square),
            Some(_) => return Err(format!("the food {word} is off the field")),
            None => return Err(format!("{word:?} is not a square, such as 4,0")),
        }
    }
    Ok(Game::new(field, &squares))
}

fn read_square(word: &str) -> Option<Square> {
    let (x, y) = word.split_once(',')?;
    let (x, y) = (x.parse().ok()?, y.parse().ok()?);
    Some(Square { x, y })
}

fn read_moves(moves: &str) -> Result<Vec<Option<Direction>>, String> {
    let read = |(number, letter): (usize, char)| match letter.to_ascii_lowercase() {
        'l' => Ok(Some(Direction::Left)),
        'u' => Ok(Some(Direction::Up)),
        'r' => Ok(Some(Direction::Right)),
        'd' => Ok(Some(Direction::Down)),
        '.' => Ok(None),
        _ => Err(format!("move {number} is {letter:?}, and not one of lurd.")),
    };
    (1..).zip(moves.chars()).map(read).collect()
}

fn replay(mut game: Game, turns: &[Option<Direction>]) -> String {
    for (tick, &turn) in (1..).zip(turns) {
        game.tick(turn);
        if game.is_over() {
            return format!("dead at tick {tick}");
        }
    }
    let Square { x, y } = game.head();
    format!("head {x},{y} length {}", game.body().len())
}
