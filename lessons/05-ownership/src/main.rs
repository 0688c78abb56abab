//! Beat the parrot, a game of memory. This game is yours: change it and play again.

use ownership::{player_name, record, swap_sides, take_back, transcript};
use tabletop::{ask, blank_board, clear, mark, roll, say, yes};
use turns::Disc;

const LIVES: usize = 2;
/// How many squares the parrot can remember.
const PARROT: usize = 4;
/// A square has room for one digit.
const LONGEST: usize = 9;

fn main() {
    let you = player_name(&ask("Your name: "), Disc::Black);
    say("Remember the numbered squares, and then type them in order, like this: d3 f5");

    let mut ranking = (String::from("The parrot"), you);
    let mut best = PARROT;
    loop {
        let score = play();
        say(format!(
            "Your longest list: {score}. The record was {best}."
        ));
        if best == PARROT && score > PARROT {
            ranking = swap_sides(ranking);
        }
        best = best.max(score);
        say(format!("First: {}. Second: {}.", ranking.0, ranking.1));
        if !yes("Try again? ") {
            break;
        }
    }
}

/// Plays until no life is left, and returns the length of the longest list that was repeated.
fn play() -> usize {
    let mut history = Vec::new();
    let (mut lives, mut longest) = (LIVES, 0);
    while lives > 0 && history.len() < LONGEST {
        add_square(&mut history);
        if is_repeated(&history) {
            say("Right!");
            longest = longest.max(history.len());
        } else {
            lives -= 1;
            say(format!(
                "It was {}. Lives left: {lives}.",
                transcript(&history)
            ));
            take_back(&mut history, 2);
        }
    }
    longest
}

/// `record` refuses a square that is in the list already, so this may take several tries.
fn add_square(history: &mut Vec<(usize, usize)>) {
    while !record(history, (roll(8), roll(8))) {}
}

fn is_repeated(history: &[(usize, usize)]) -> bool {
    let mut board = blank_board("abcdefgh");
    for (index, &(x, y)) in history.iter().enumerate() {
        board = mark(board, x, y, index + 1);
    }
    ask(&format!("\n{board}Press Enter to hide the board. "));
    clear();
    let mut typed = String::new();
    while typed.is_empty() {
        typed = ask("The squares were: ");
    }
    typed.to_lowercase().replace(' ', "") == transcript(history)
}
