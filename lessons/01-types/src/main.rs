//! Shows what lesson 1 built. This program is yours: change it and run it again.

use tabletop::say;
use types::{coordinates, greeting, score_line, share, square_number};

fn main() {
    // `say` prints one line, and paints the discs in it.
    say(greeting("Mika", '●'));
    say(score_line(2, 2));

    let number = square_number(4, 3);
    println!("You play in column 4, row 3. That is square {number}.");
    say(score_line(4, 1));
    println!("Your discs cover {}% of the board.", share(4));

    let (x, y) = coordinates(63);
    println!("The last square is in column {x}, row {y}.");
}
