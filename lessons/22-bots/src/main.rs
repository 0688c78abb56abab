//! Lets each of your bots play many rounds. Add a strategy of your own, and see how it does.

use bots::{NAMES, by_name, wins};

const ROUNDS: usize = 50_000;

fn main() {
    println!("Rounds won, out of {ROUNDS}:");
    for name in NAMES {
        if let Some(strategy) = by_name(name) {
            let won = wins(strategy, ROUNDS, 1);
            println!(
                "  {name:10}{won:6}  {:.1}%",
                100.0 * won as f64 / ROUNDS as f64
            );
        }
    }
}
