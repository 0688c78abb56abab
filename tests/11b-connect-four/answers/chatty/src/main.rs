mod game;

use game::Game;
use std::io::Write;
use std::process::ExitCode;

fn load(moves: &str) -> Result<Game, String> {
    let mut game = Game::default();
    let mut count = 0;
    for letter in moves.chars() {
        count += 1;
        let Some(digit) = letter.to_digit(10) else {
            return Err(format!("move {count}: {letter} is not a column"));
        };
        if let Err(reason) = game.play(digit as usize) {
            return Err(format!("move {count}: {reason}"));
        }
    }
    Ok(game)
}

fn show(game: &Game) {
    println!("{}", game.picture());
    println!("{}", game.status());
}

fn ask() -> Option<String> {
    print!("Pick a column (1-7), or undo: ");
    let _ = std::io::stdout().flush();
    let mut line = String::new();
    match std::io::stdin().read_line(&mut line) {
        Ok(0) | Err(_) => None,
        Ok(_) => Some(line.trim().to_lowercase()),
    }
}

fn play(computer: bool) {
    println!("Welcome to Connect Four!");
    let mut game = Game::default();
    show(&game);
    while !game.is_over() {
        let Some(answer) = ask() else {
            println!("Bye!");
            return;
        };
        if answer == "undo" {
            game.undo();
            if computer {
                game.undo();
            }
            show(&game);
            continue;
        }
        let Ok(number) = answer.parse::<usize>() else {
            println!("Sorry, I did not get that.");
            continue;
        };
        if let Err(reason) = game.play(number) {
            println!("Oops, {reason}.");
            continue;
        }
        println!("Plop!");
        if computer {
            if let Some(reply) = game.best() {
                println!("I choose column {reply}");
                game.play(reply).expect("best gives a free column");
            }
        }
        show(&game);
    }
    println!("Thanks for playing!");
}

fn run(words: &[String]) -> Result<(), String> {
    let Some(command) = words.get(1) else {
        return Err(String::from("say replay, best or play"));
    };
    match (command.as_str(), words.get(2)) {
        ("replay", Some(moves)) => show(&load(moves)?),
        ("best", Some(moves)) => match load(moves)?.best() {
            Some(number) => println!("Try column {number}"),
            None => return Err(String::from("the game is over")),
        },
        ("replay" | "best", None) => return Err(String::from("the moves are missing")),
        ("play", None) => play(false),
        ("play", Some(option)) if option == "--computer" => play(true),
        _ => return Err(String::from("I do not know that command")),
    }
    Ok(())
}

fn main() -> ExitCode {
    let mut words = Vec::new();
    for word in std::env::args() {
        words.push(word);
    }
    if let Err(reason) = run(&words) {
        eprintln!("error: {reason}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
