//! Catch the fox. This game is yours: change it and play again.

// Lesson 7 has a shorter way to pass a `None` on, and clippy would suggest it.
#![allow(clippy::question_mark)]

use input_loop::{Console, ask_square, confirm};
use tabletop::{roll, say};

const GUESSES: usize = 3;

fn main() {
    let mut console = Console::terminal();
    let mut in_a_row = 0;
    loop {
        match hunt(&mut console) {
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
fn hunt(console: &mut Console) -> Option<bool> {
    let fox = (roll(8), roll(8));
    say(format!("A fox is hiding, and you have {GUESSES} guesses."));
    say("X is the column and Y is the row, each from 1 to 8.");
    for _ in 0..GUESSES {
        let guess = match ask_square(console) {
            Some(square) => square,
            None => return None,
        };
        if guess == fox {
            say("You caught it!");
            return Some(true);
        }
        let away = steps(guess, fox);
        say(format!(
            "Steps to the fox: {away}. It is on a square with a *."
        ));
        show_tracks(guess, away);
    }
    say(format!("It got away. It was at X {}, Y {}.", fox.0, fox.1));
    Some(false)
}

/// How far apart two squares are, for somebody who walks only along rows and columns.
fn steps(from: (usize, usize), to: (usize, usize)) -> usize {
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
}

fn show_tracks(guess: (usize, usize), away: usize) {
    say("  1 2 3 4 5 6 7 8");
    for y in 1..=8 {
        let mut row = format!("{y} ");
        for x in 1..=8 {
            if (x, y) == guess {
                row.push_str("● ");
            } else if steps(guess, (x, y)) == away {
                row.push_str("* ");
            } else {
                row.push('・');
            }
        }
        say(row);
    }
}
