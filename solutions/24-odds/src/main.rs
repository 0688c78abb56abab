//! The exact odds. It is much quicker with `cargo run -- run 24 --release`.

use odds::{NAMES, Spot, by_name, stand_odds, win_chance};

fn main() {
    // A player with no cards wins only if the dealer goes bust.
    println!(
        "The dealer goes bust: {:.6}",
        stand_odds(Spot::fresh(&[], &[]))
    );
    println!("The chance of winning a round from a fresh deck:");
    // From a fresh deck, `counter` is the same as `optimal`.
    for name in NAMES.into_iter().filter(|&name| name != "counter") {
        if let Some(strategy) = by_name(name) {
            println!("  {name:15}{:.6}", win_chance(strategy));
        }
    }
}
