//! How `blackjack simulate` grows with threads and with rounds, and how long the exact odds take.

use anyhow::Result;
use measure::{command, game, medians};

fn main() -> Result<()> {
    let blackjack = game("blackjack")?;
    let [one, two, tenth, odds] = medians(
        5,
        [
            "simulate basic --seed 1 --rounds 20000000 --threads 1",
            "simulate basic --seed 1 --rounds 20000000 --threads 2",
            "simulate basic --seed 1 --rounds 2000000 --threads 2",
            "odds optimal",
        ]
        .map(|words| command(&blackjack, words)),
    )?;
    println!(
        "20 million rounds: {:.2} s on one thread, {:.2} s on two, which is {:.2} times as fast",
        one.seconds,
        two.seconds,
        one.seconds / two.seconds
    );
    println!(
        "Ten times the rounds: {:.1} times the time ({:.2} s for a tenth), {:.2} times the memory ({:.1} MB)",
        two.seconds / tenth.seconds,
        tenth.seconds,
        two.bytes / tenth.bytes,
        two.bytes / 1e6
    );
    println!(
        "Exact odds of optimal: {:.3} s, which is {:.2} of the time of 2 million rounds on two threads",
        odds.seconds,
        odds.seconds / tenth.seconds
    );
    Ok(())
}
