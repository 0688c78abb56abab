//! Shows what lesson 5 built. This program is yours: change it and run it again.

use ownership::{player_name, record, square_name, swap_sides, take_back, transcript};
use turns::Disc;

fn main() {
    let black = player_name("  Mika ", Disc::Black);
    let white = player_name("", Disc::White);
    println!("{black} against {white}");

    let mut history = Vec::new();
    for (x, y) in [(4, 3), (3, 3), (4, 3), (3, 4), (5, 3)] {
        if !record(&mut history, (x, y)) {
            println!("{} has been played already.", square_name(x, y));
        }
    }
    println!("Moves: {}", transcript(&history));

    take_back(&mut history, 2);
    println!("After taking two back: {}", transcript(&history));

    let (first, second) = swap_sides((black, white));
    println!("Next game: {first} against {second}");
}
