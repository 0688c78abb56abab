//! What a hand is worth. Every comparison here is derived.

use std::fmt;

use crate::hands::each_hand;
use crate::{Card, Rank};

/// The kinds of hand, from the worst to the best.
#[allow(missing_docs, reason = "each name says it all")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
}

impl Kind {
    /// Every kind, in order.
    pub const ALL: [Self; 9] = [
        Self::HighCard,
        Self::Pair,
        Self::TwoPair,
        Self::ThreeOfAKind,
        Self::Straight,
        Self::Flush,
        Self::FullHouse,
        Self::FourOfAKind,
        Self::StraightFlush,
    ];
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::HighCard => "high card",
            Self::Pair => "pair",
            Self::TwoPair => "two pair",
            Self::ThreeOfAKind => "three of a kind",
            Self::Straight => "straight",
            Self::Flush => "flush",
            Self::FullHouse => "full house",
            Self::FourOfAKind => "four of a kind",
            Self::StraightFlush => "straight flush",
        })
    }
}

/// The worth of five cards. The greater wins, and equal strengths tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength {
    // The fields are compared in this order.
    kind: Kind,
    /// For each card, how many of the five have its rank, and that rank. The greatest is first.
    groups: [(usize, Rank); 5],
}

impl Strength {
    /// The strength of five different cards.
    pub fn of(hand: [Card; 5]) -> Self {
        let times = |rank| hand.iter().filter(|card| card.rank == rank).count();
        let mut groups = hand.map(|card| (times(card.rank), card.rank));
        groups.sort();
        groups.reverse();

        let [(most, top), (_, second), _, (fourth, _), (_, bottom)] = groups;
        let is_lowest_straight = most == 1 && top == Rank::ACE && second == Rank::FIVE;
        if is_lowest_straight {
            // Here the ace is low, so the five is the card to compare first.
            groups.rotate_left(1);
        }
        let is_straight = is_lowest_straight || (most == 1 && top.0 - bottom.0 == 4);
        let is_flush = hand.iter().all(|card| card.suit == hand[0].suit);
        // The fourth card is outside the largest group, unless that is a group of four.
        let kind = match (most, fourth) {
            (4, _) => Kind::FourOfAKind,
            (3, 2) => Kind::FullHouse,
            (3, _) => Kind::ThreeOfAKind,
            (2, 2) => Kind::TwoPair,
            (2, _) => Kind::Pair,
            _ if is_straight && is_flush => Kind::StraightFlush,
            _ if is_flush => Kind::Flush,
            _ if is_straight => Kind::Straight,
            _ => Kind::HighCard,
        };
        Self { kind, groups }
    }

    /// The strength of the best five among seven different cards.
    pub fn best_of(cards: [Card; 7]) -> Self {
        let mut best = Self::of([cards[0], cards[1], cards[2], cards[3], cards[4]]);
        for first in 0..cards.len() {
            each_hand(&cards, first, |hand| best = best.max(Self::of(hand)));
        }
        best
    }

    /// The kind of the hand, without the ranks that break a tie.
    pub fn kind(self) -> Kind {
        self.kind
    }
}
