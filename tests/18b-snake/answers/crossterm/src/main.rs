use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::Duration;

use snake_rules::{Direction, Game, Square};

mod screen;

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match args.first().map(|word| word.as_str()) {
        Some("replay") if args.len() == 5 => replay(&args[1..]),
        Some("play") if args.len() >= 3 => play(&args[1..]),
        _ => Err("try: replay W H FOODS MOVES, or: play W H --tick MS [--foods FOODS]".to_string()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn number(text: &str, least: i32, most: i32) -> Result<i32, String> {
    match text.parse() {
        Ok(n) if (least..=most).contains(&n) => Ok(n),
        _ => Err(format!("`{text}` is not a number from {least} to {most}")),
    }
}

fn new_game(width: &str, height: &str, foods: &str) -> Result<Game, String> {
    let width = number(width, 4, 60)?;
    let height = number(height, 4, 60)?;
    let mut squares: VecDeque<Square> = VecDeque::new();
    for food in foods.split_whitespace() {
        let (x, y) = food
            .split_once(',')
            .ok_or(format!("`{food}` is not a square"))?;
        squares.push_back((number(x, 0, width - 1)?, number(y, 0, height - 1)?));
    }
    Ok(Game::new(width, height, squares))
}

fn replay(args: &[String]) -> Result<(), String> {
    let mut game = new_game(&args[0], &args[1], &args[2])?;
    let mut turns = Vec::new();
    for (i, letter) in args[3].chars().enumerate() {
        turns.push(match letter.to_ascii_lowercase() {
            'l' => Some(Direction::Left),
            'u' => Some(Direction::Up),
            'r' => Some(Direction::Right),
            'd' => Some(Direction::Down),
            '.' => None,
            _ => return Err(format!("move {} is not l, u, r, d or a dot", i + 1)),
        });
    }
    for (i, turn) in turns.into_iter().enumerate() {
        game.tick(turn);
        if game.dead {
            println!("dead at tick {}", i + 1);
            return Ok(());
        }
    }
    let (x, y) = game.head();
    println!("head {x},{y} length {}", game.body.len());
    Ok(())
}

fn play(args: &[String]) -> Result<(), String> {
    let mut tick = None;
    let mut foods = None;
    let mut rest = args[2..].iter();
    while let Some(option) = rest.next() {
        let value = rest.next().ok_or(format!("{option} needs a value"))?;
        match option.as_str() {
            "--tick" => tick = Some(number(value, 1, 10000)?),
            "--foods" => foods = Some(value.as_str()),
            _ => return Err(format!("there is no option {option}")),
        }
    }
    let pause = Duration::from_millis(tick.ok_or("--tick is missing")? as u64);
    let game = new_game(&args[0], &args[1], foods.unwrap_or(""))?;
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err("play needs a terminal".to_string());
    }
    screen::show(game, pause, foods.is_none()).map_err(|error| error.to_string())
}
