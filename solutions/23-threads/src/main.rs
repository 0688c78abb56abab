//! Is each bot really better than the one before? Give it the number of rounds to play.

use std::env;

use bots::{NAMES, by_name};
use threads::{Plan, Tally, cores, simulate};

fn main() -> Result<(), &'static str> {
    let rounds = env::args()
        .nth(1)
        .map_or(Some(50_000), |text| text.replace('_', "").parse().ok());
    let rounds = rounds
        .filter(|&rounds| rounds >= 100)
        .ok_or("the rounds must be a whole number from 100")?;

    println!("Rounds won, out of {rounds}:");
    let mut previous: Option<(&str, Tally)> = None;
    for (seed, name) in (1..).zip(NAMES) {
        let plan = Plan {
            rounds,
            seed,
            table: false,
        };
        let new_strategy = || by_name(name).expect("it is one of the NAMES");
        let tally = simulate(plan, cores(), &new_strategy, |_, _| {});
        let verdict = match previous {
            Some((other, before)) if tally.clearly_beats(before) => {
                format!("  clearly beats {other}")
            }
            Some((other, before)) if before.clearly_beats(tally) => {
                format!("  clearly loses to {other}")
            }
            Some((other, _)) => format!("  too close to {other} to tell"),
            None => String::new(),
        };
        println!("  {name:10}{tally}{verdict}");
        previous = Some((name, tally));
    }
    Ok(())
}
