//! Knows no formula: it fills a table of good moves, and moves at random where there is none.

use std::hash::{BuildHasher, RandomState};
use std::io::stdin;

fn good_moves() -> [Option<u8>; 100] {
    let mut good = [None; 100];
    for pile in 2..100u8 {
        let mut takes = (1..=3).filter(|&take| take < pile);
        good[usize::from(pile)] = takes.find(|take| good[usize::from(pile - take)].is_none());
    }
    good
}

fn any_move(pile: u8) -> u8 {
    RandomState::new().hash_one(pile) as u8 % pile.min(3) + 1
}

/// A bad answer gets no complaint. The program just reads on.
fn number(most: u8) -> Option<u8> {
    let lines = stdin().lines().map_while(Result::ok);
    let mut numbers = lines.filter_map(|line| line.trim().parse().ok());
    numbers.find(|number| (1..=most).contains(number))
}

fn play() -> Option<&'static str> {
    let good = good_moves();
    let mut pile = number(99)?;
    println!("{pile} left");
    loop {
        pile -= number(pile.min(3))?;
        println!("{pile} left");
        if pile == 0 {
            return Some("I win");
        }
        let take = good[usize::from(pile)].unwrap_or_else(|| any_move(pile));
        pile -= take;
        println!("I take {take}\n{pile} left");
        if pile == 0 {
            return Some("you win");
        }
    }
}

fn main() {
    if let Some(outcome) = play() {
        println!("{outcome}");
    }
}
