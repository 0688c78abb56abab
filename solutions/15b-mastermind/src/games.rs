//! The two conversations.

use std::io::{self, Write};

use crate::code::Code;
use crate::score::{Clue, Score};

const MOST_GUESSES: usize = 10;

/// The person guesses.
pub fn play(secret: Code) -> Result<(), io::Error> {
    println!("I have a code of four digits from 1 to 6.");
    for number in 1..=MOST_GUESSES {
        let Some(guess) = ask_for_guess()? else {
            return Ok(());
        };
        let score = Score::of(secret, guess);
        println!("{score}");
        if score.is_win() {
            println!("solved in {number}");
            return Ok(());
        }
    }
    println!("No guess is left: it was {secret}");
    Ok(())
}

/// The program guesses. It always tries a code that could still be the secret.
pub fn solve() -> Result<(), io::Error> {
    println!("Think of a code of four digits from 1 to 6.");
    let mut possible = Code::all();
    let mut guesses = 0;
    while let Some(&guess) = possible.first() {
        let Some(score) = ask_for_score(guess)? else {
            return Ok(());
        };
        guesses += 1;
        if score.is_win() {
            println!("solved in {guesses}");
            return Ok(());
        }
        let clue = Clue { guess, score };
        possible.retain(|&code| clue.fits(code));
    }
    println!("One of your answers was wrong: no code fits");
    Ok(())
}

fn ask_for_guess() -> Result<Option<Code>, io::Error> {
    while let Some(answer) = ask("Your guess: ")? {
        match answer.parse() {
            Ok(guess) => return Ok(Some(guess)),
            Err(cause) => println!("Try again: {cause}."),
        }
    }
    Ok(None)
}

fn ask_for_score(guess: Code) -> Result<Option<Score>, io::Error> {
    loop {
        println!("I guess {guess}");
        let Some(answer) = ask("Exact and near: ")? else {
            return Ok(None);
        };
        let (exact, near) = answer.split_once(' ').unwrap_or((&answer, ""));
        match Score::read(exact, near.trim()) {
            Ok(score) => return Ok(Some(score)),
            Err(cause) => println!("Try again: {cause}."),
        }
    }
}

/// One answer, trimmed. `None` at the end of input.
fn ask(prompt: &str) -> Result<Option<String>, io::Error> {
    print!("{prompt}");
    io::stdout().flush()?;
    let mut line = String::new();
    if io::stdin().read_line(&mut line)? == 0 {
        return Ok(None);
    }
    Ok(Some(line.trim().to_string()))
}
