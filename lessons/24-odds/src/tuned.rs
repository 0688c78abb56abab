//! Given: a faster `stand_odds`.
//!
//! Drawing 2, 3, 5 is exactly as likely as drawing 5, 3, 2, whatever cards are unseen. So the
//! dealer's possible hands are listed once, each with the number of orders in which it can come.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use cards::Total;

use crate::{Spot, Unseen};

/// The dealer draws fewer cards than this, even from a deck with any number of aces.
const ROW: usize = 14;

/// Some cards that take the dealer to 17 or more.
struct Ending {
    /// 0 for a bust.
    points: u32,
    orders: f64,
    cards: usize,
    /// Each value that is drawn, as an index into `ways`: its row, and how many times.
    factors: Vec<u8>,
}

/// See [`crate::stand_odds`].
pub fn stand_odds_tuned(spot: Spot) -> f64 {
    // `ways[value][n]`: in how many ways n cards of that value can be drawn, one after another.
    let falling = |count: f64| {
        let mut row = [1.0; ROW];
        for n in 1..ROW {
            row[n] = row[n - 1] * (count - (n - 1) as f64).max(0.0);
        }
        row
    };
    let counts = spot.unseen.counts().map(f64::from);
    let ways = counts.map(falling);
    let (ways, all_ways) = (ways.as_flattened(), falling(counts.iter().sum()));

    let mut by_length = [0.0; ROW];
    let beaten = |ending: &&Ending| ending.points == 0 || ending.points < spot.hand.points();
    for ending in endings(spot.dealer).iter().take_while(beaten) {
        let factors = ending.factors.iter().map(|&at| ways[usize::from(at)]);
        by_length[ending.cards] += ending.orders * factors.product::<f64>();
    }
    let possible = by_length
        .into_iter()
        .zip(all_ways)
        .filter(|&(_, all)| all > 0.0);
    possible.map(|(ways, all)| ways / all).sum()
}

/// Sorted by points, so that the ones that the player beats come first.
fn endings(dealer: Total) -> &'static [Ending] {
    static LISTS: [[OnceLock<Vec<Ending>>; 23]; 2] = [const { [const { OnceLock::new() }; 23] }; 2];
    LISTS[usize::from(dealer.has_ace)][dealer.low.min(22) as usize].get_or_init(|| {
        let mut found = BTreeMap::new();
        // Drawing one more card from every unfinished hand, with equal hands merged at each step.
        let mut open = BTreeMap::from([([0_u8; 10], (dealer, 1.0))]);
        while !open.is_empty() {
            for (drawn, (total, orders)) in std::mem::take(&mut open) {
                if total.points() >= 17 {
                    found.insert(
                        (if total.is_bust() { 0 } else { total.points() }, drawn),
                        orders,
                    );
                    continue;
                }
                for (slot, (card, ..)) in Unseen::full().draws().enumerate() {
                    let mut drawn = drawn;
                    drawn[slot] += 1;
                    open.entry(drawn).or_insert((total + card, 0.0)).1 += orders;
                }
            }
        }
        found
            .into_iter()
            .map(|((points, drawn), orders)| ending(points, drawn, orders))
            .collect()
    })
}

fn ending(points: u32, drawn: [u8; 10], orders: f64) -> Ending {
    let factors = (0..).zip(drawn).filter(|&(_, count)| count > 0);
    Ending {
        points,
        orders,
        cards: drawn.iter().map(|&count| usize::from(count)).sum(),
        factors: factors
            .map(|(slot, count)| slot * ROW as u8 + count)
            .collect(),
    }
}
