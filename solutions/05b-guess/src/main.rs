//! Guesses the number that you are thinking of.

use std::io::Write;

enum Answer {
    Higher,
    Lower,
    Yes,
}

fn main() {
    println!("Think of a whole number from 1 to 100.");

    // The answers so far allow every number from `low` to `high`, and no other.
    let mut low = 1;
    let mut high = 100;
    let mut guesses = 0;
    while low <= high {
        let guess = (low + high) / 2;
        guesses += 1;
        match ask_about(guess) {
            Some(Answer::Higher) => low = guess + 1,
            Some(Answer::Lower) => high = guess - 1,
            Some(Answer::Yes) => {
                println!("Got it in {guesses}!");
                return;
            }
            None => return,
        }
    }
    println!("No number fits your answers. That is impossible!");
}

/// Asks until the answer makes sense. Returns `None` if the input ends first.
fn ask_about(guess: usize) -> Option<Answer> {
    loop {
        println!("Is it {guess}?");
        match read_answer() {
            Some(typed) => match typed.trim().to_lowercase().as_str() {
                "higher" => return Some(Answer::Higher),
                "lower" => return Some(Answer::Lower),
                "yes" => return Some(Answer::Yes),
                _ => println!("Please type higher, lower or yes."),
            },
            None => return None,
        }
    }
}

/// Shows the prompt, and waits for one line. Returns `None` if none will come.
fn read_answer() -> Option<String> {
    print!("Your answer: ");
    // If this fails, the prompt only comes late, and the game can go on.
    let _ = std::io::stdout().flush();

    let mut line = String::new();
    match std::io::stdin().read_line(&mut line) {
        Ok(0) => None,
        Ok(_) => Some(line),
        Err(reason) => {
            println!("I cannot read that: {reason}");
            None
        }
    }
}
