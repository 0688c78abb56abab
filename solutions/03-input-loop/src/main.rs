//! Catch the fox. This game is yours: change it and play again.

// Lesson 7 has a shorter way to pass a `None` on, and clippy would suggest it.
#![allow(clippy::question_mark)]

use input_loop::{Console, ask_square, confirm};
use tabletop::{blank_board, mark, roll, say};

const MOST_GUESSES: usize = 6;
const FEWEST_GUESSES: usize = 3;

fn main() {
    say("X is the column, and Y is the row. To stop, press Ctrl-C.");
    let mut console = Console::terminal();
    let mut in_a_row = 0;
    loop {
        let guesses = MOST_GUESSES.saturating_sub(in_a_row).max(FEWEST_GUESSES);
        match hunt(&mut console, guesses) {
            Some(true) => in_a_row += 1,
            Some(false) => in_a_row = 0,
            None => return,
        }
        say(format!("Foxes caught in a row: {in_a_row}"));
        if !confirm(&mut console, "Another fox? ") {
            return;
        }
    }
}

/// Whether the fox was caught, or `None` if the input ended.
fn hunt(console: &mut Console, guesses: usize) -> Option<bool> {
    let fox = (roll(8), roll(8));
    let mut map = blank_board("12345678");
    say(format!("A fox is hiding, and you have {guesses} guesses."));
    for _ in 0..guesses {
        let guess = match ask_square(console) {
            Some(square) => square,
            None => return None,
        };
        if guess == fox {
            say("You caught it!");
            return Some(true);
        }
        let away = steps(guess, fox);
        map = mark(map, guess.0, guess.1, away);
        say(format!("Steps to the fox, straight or slanting: {away}"));
        say(&map);
    }
    say("It got away! It was on the F.");
    say(mark(map, fox.0, fox.1, 'F'));
    Some(false)
}

/// How far apart two squares are, for somebody who can step in all eight directions.
fn steps(from: (usize, usize), to: (usize, usize)) -> usize {
    from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
}
