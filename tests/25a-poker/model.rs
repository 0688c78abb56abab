//! Poker as the checks know it. A hand is text, and its worth is a list that compares as it should.

use kit::Dice;

pub const RANKS: &str = "23456789TJQKA";
pub const KINDS: [&str; 9] = [
    "high card",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
];

/// The index of the kind in `KINDS`, and then the ranks that break a tie. Seven cards give the
/// worth of their best five.
pub fn worth(hand: &str) -> Vec<usize> {
    let hand = hand.to_uppercase();
    let cards = Vec::from_iter(hand.split(' '));
    if cards.len() > 5 {
        let without = |out: usize| [&cards[..out], &cards[out + 1..]].concat().join(" ");
        let smaller = (0..cards.len()).map(|out| worth(&without(out)));
        return smaller.max().unwrap_or_default();
    }

    let held = |rank: usize| {
        cards
            .iter()
            .filter(|c| c[..1] == RANKS[rank..=rank])
            .count()
    };
    let with = |count| (0..13).rev().filter(move |&rank| held(rank) == count);
    let ranks = Vec::from_iter([4, 3, 2, 1].into_iter().flat_map(with));
    let is_flush = cards.iter().all(|card| card[1..] == cards[0][1..]);
    let straight = (3..13).find(|top| (0..5).all(|below| held((top + 13 - below) % 13) == 1));
    let kind = match (straight, is_flush, ranks.len(), held(ranks[0])) {
        (Some(top), true, ..) => return vec![8, top],
        (Some(top), false, ..) => return vec![4, top],
        (_, true, ..) => 5,
        (_, _, 2, 4) => 7,
        (_, _, 2, _) => 6,
        (_, _, 3, 3) => 3,
        (_, _, different, _) => 5 - different,
    };
    [vec![kind], ranks].concat()
}

pub fn kind(hand: &str) -> &'static str {
    KINDS[worth(hand)[0]]
}

/// So many different cards. They come from a few ranks and suits, so that every kind is common.
pub fn deal(dice: &mut Dice, count: usize) -> String {
    let (ranks, suits) = dice.pick(&[(13, 4), (13, 4), (3, 4), (4, 4), (7, 4), (7, 2), (8, 1)]);
    let (low, first) = (dice.roll(0..=12), dice.roll(0..=3));
    let mut cards = Vec::new();
    while cards.len() < count {
        let rank = (low + dice.roll(0..=ranks - 1)) % 13;
        let suit = (first + dice.roll(0..=suits - 1)) % 4;
        let card = [&RANKS[rank..=rank], &"CDHS"[suit..=suit]].concat();
        if !cards.contains(&card) {
            cards.push(card);
        }
    }
    cards.join(" ")
}

/// A seeded hand of `count` cards whose kind is `wanted`.
pub fn deal_kind(dice: &mut Dice, count: usize, wanted: &str) -> String {
    loop {
        let hand = deal(dice, count);
        if kind(&hand) == wanted {
            return hand;
        }
    }
}

/// The hands of each kind in a deck of the highest `ranks` ranks, by arithmetic. With no two in the
/// deck, an ace is never low.
pub fn counts(ranks: usize) -> [usize; 9] {
    let choose =
        |n: usize, k: usize| (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1));
    let (runs, others) = (ranks.saturating_sub(4), ranks - 1);
    let broken = choose(ranks, 5) - runs;
    [
        broken * 1020,
        ranks * 6 * choose(others, 3) * 64,
        choose(ranks, 2) * 36 * ranks.saturating_sub(2) * 4,
        ranks * 4 * choose(others, 2) * 16,
        runs * 1020,
        broken * 4,
        ranks * 4 * others * 6,
        ranks * others * 4,
        runs * 4,
    ]
}
