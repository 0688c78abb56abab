//! Shows what lesson 4 built. This program is yours: change it and run it again.

use turns::{Disc, announce_turns, mover_on_turn};

fn main() {
    for disc in [Disc::Black, Disc::White] {
        let against = disc.opponent().symbol();
        println!("{} plays {} against {against}", disc.name(), disc.symbol());
    }
    println!();
    println!("{}", announce_turns(Disc::Black, 4));
    println!("Turn 60 belongs to {}.", mover_on_turn(60).name());
}
