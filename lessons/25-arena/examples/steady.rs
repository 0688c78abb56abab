//! A whole bot in one file. Build it with `rustc steady.rs`.
//!
//! It bets 10, and stands on 17, or on 12 against a weak card.

use std::error::Error;
use std::io;

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines = Vec::new();
    for line in io::stdin().lines() {
        let numbers: Result<Vec<u64>, _> = line?.split_whitespace().map(str::parse).collect();
        lines.push(numbers?);
    }
    let hand = lines.first().ok_or("there is no input")?;
    if hand.first() == Some(&0) {
        println!("10");
        return Ok(());
    }
    let low: u64 = hand.iter().map(|&card| card.min(10)).sum();
    let is_soft = hand.contains(&1) && low <= 11;
    let shown = lines.get(4).and_then(|dealer| dealer.first());
    let stands = match shown {
        _ if is_soft => low + 10 >= 18,
        Some(2..=6) => low >= 12,
        _ => low >= 17,
    };
    println!("{}", if stands { "STAND" } else { "HIT" });
    Ok(())
}
