//! Buried discs. This game is yours: change it and play again.

use loops::{EMPTY, SIZE, count_in_column, count_marks, empty_board};
use tabletop::{mark, pick_square, roll, say, yes};
use types::{coordinates, square_number};

const DISCS: usize = 3;
const MISSES: usize = 12;

fn main() {
    play();
    while yes("Bury some more? ") {
        play();
    }
}

fn play() {
    let mut ground = [EMPTY; 64];
    while count_marks(ground, '●') < DISCS {
        ground[square_number(roll(SIZE), roll(SIZE))] = '●';
    }
    say(format!(
        "Find {DISCS} buried discs. Type a square, such as d3, to dig."
    ));
    say("A miss shows how many discs its row and its column have together.");

    let mut map = empty_board();
    let mut dug = [EMPTY; 64];
    let mut misses = MISSES;
    while misses > 0 && count_marks(dug, '●') < DISCS {
        say(format!("\n{map}"));
        let (x, y) = pick_square(&format!("Misses left: {misses}. Dig at: "));
        let number = square_number(x, y);
        if dug[number] != EMPTY {
            say("You have dug there already.");
        } else if ground[number] == '●' {
            say("A disc!");
            dug[number] = '●';
            map = mark(map, x, y, '●');
        } else {
            misses -= 1;
            dug[number] = 'x';
            map = mark(map, x, y, clue(ground, x, y));
        }
    }

    for number in 0..64 {
        if ground[number] == '●' && dug[number] == EMPTY {
            let (x, y) = coordinates(number);
            map = mark(map, x, y, '○');
        }
    }
    say(format!("\n{map}"));
    if misses > 0 {
        say(format!("You found them all! Misses left: {misses}."));
    } else {
        say("Your spade has broken. Each ○ is a disc that you did not find.");
    }
}

/// How many discs are in column `x` and in row `y`, found or not.
fn clue(ground: [char; 64], x: usize, y: usize) -> usize {
    let mut discs = count_in_column(ground, x, '●');
    for column in 1..=SIZE {
        if ground[square_number(column, y)] == '●' {
            discs += 1;
        }
    }
    discs
}
